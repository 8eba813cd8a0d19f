format: 1
name: J3Cub
model: J3Cub
cruise: {airspeed_kt: 60.0, alt_ft: 3000.0, throttle: 0.633, slope_deg: 1.5, turn_room: 1.0}
response: {roll_rate_dps: 70.4, roll_lag_s: 0.1, load_g: -0.83, load_lag_s: 0.3, side_g: 0.319, acceleration_kt_per_s: 2.66}
limits: {stall_kt: 30.0, stall_alpha_deg: 15.0, max_kt: 87.0, bank_deg: 53.0, max_load_g: 4.0, min_load_g: -1.0, climb_deg: 4.1, descent_deg: 3.9, ceiling_ft: 16000.0}
flightgear: {input: ctrls}
