format: 1
name: Île tour
window_ft: 80.0
start: {lat: 20.0, lon: -150.0, alt_ft: 5000.0, heading_deg: 45.0, airspeed_kt: 95.0}
waypoints:
- {lat: 20.00282484, lon: -149.99178888, alt_ft: 5080.0, name: first}
- {lat: 20.00915189, lon: -149.98617158, alt_ft: 5000.0, airspeed_kt: 90.0}
follow_legs: true
max_bank_deg: 35.0
landing: {lat: 20.2, lon: -149.5, alt_ft: 10.0, heading_deg: 90.0, length_ft: 6000.0, width_ft: 150.0, circuit: right, airport: TEST, name: 09}
