name: four goals, new manoeuvres
window_ft: 100
start: {lat: 20.0, lon: -150.0, alt_ft: 5000, heading_deg: 0}
waypoints:
- {lat: 20.0179632, lon: -149.9866148, alt_ft: 5000}
- {lat: 20.0368617, lon: -150.0034921, alt_ft: 5700}
- {lat: 20.0557581, lon: -149.9999455, alt_ft: 5700}
- {lat: 20.0557581, lon: -149.9707646, alt_ft: 4800}
