# With runways and no waypoints, the windows are laid out to suit the aircraft.
name: circuit at Honolulu
max_bank_deg: 40
takeoff: &reef_runway
  airport: PHNL
  name: 08R
  lat: 21.306803
  lon: -157.945801
  alt_ft: 5.8
  heading_deg: 90
  length_ft: 12000
  width_ft: 200
  circuit: right  # over the sea
landing: *reef_runway
