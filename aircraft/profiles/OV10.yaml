format: 1
name: OV10
model: OV10
cruise: {airspeed_kt: 180.0, alt_ft: 5000.0, throttle: 0.82, slope_deg: 2.0, turn_room: 1.0}
response: {roll_rate_dps: 104.6, roll_lag_s: 0.6, load_g: -5.26, load_lag_s: 1.0, side_g: 0.449, acceleration_kt_per_s: 4.41}
limits: {stall_kt: 108.0, stall_alpha_deg: 13.0, max_kt: 261.0, bank_deg: 59.0, max_load_g: 2.8, min_load_g: -1.0, climb_deg: 2.8, descent_deg: 10.5, ceiling_ft: 16000.0}
flightgear: {input: ctrls}
