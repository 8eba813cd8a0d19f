format: 1
name: '737'
model: '737'
cruise: {airspeed_kt: 250.0, alt_ft: 10000.0, throttle: 0.586, slope_deg: 2.0, turn_room: 1.0}
response: {roll_rate_dps: 35.6, roll_lag_s: 0.5, load_g: -2.18, load_lag_s: 1.1, side_g: 0.988, acceleration_kt_per_s: 4.66}
limits: {stall_kt: 151.0, stall_alpha_deg: 13.0, max_kt: 362.0, bank_deg: 59.0, max_load_g: 2.7, min_load_g: -1.0, climb_deg: 9.5, descent_deg: 4.6, ceiling_ft: 44000.0}
flightgear: {input: ctrls}
