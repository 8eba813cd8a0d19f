name: eight goals, left turns only
window_ft: 100
start: {lat: 20.0, lon: -150.0, alt_ft: 5000, heading_deg: 0}
waypoints:
- {lat: 20.0191879, lon: -150.0, alt_ft: 5200}
- {lat: 20.038179, lon: -150.0116696, alt_ft: 5600}
- {lat: 20.0403292, lon: -150.0378295, alt_ft: 5900}
- {lat: 20.0262335, lon: -150.0557109, alt_ft: 5700}
- {lat: 19.9992386, lon: -150.0506446, alt_ft: 5700}
- {lat: 19.9856707, lon: -150.036206, alt_ft: 5300}
- {lat: 19.9878208, lon: -150.0100548, alt_ft: 5000}
- {lat: 20.003327, lon: -149.9935548, alt_ft: 5100}
