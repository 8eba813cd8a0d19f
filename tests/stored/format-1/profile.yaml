format: 1
name: c172p
model: c172p
cruise: {airspeed_kt: 95.0, alt_ft: 5000.0, throttle: 0.715, slope_deg: 2.0, turn_room: 1.0}
response: {roll_rate_dps: 61.6, roll_lag_s: 0.2, load_g: -3.38, load_lag_s: 0.3, side_g: 0.251, acceleration_kt_per_s: 4.05}
limits: {stall_kt: 47.0, stall_alpha_deg: 16.0, max_kt: 138.0, bank_deg: 65.0, max_load_g: 4.1, min_load_g: -1.0, climb_deg: 5.9, descent_deg: 6.3, ceiling_ft: 18000.0}
flightgear: {input: ctrls}
