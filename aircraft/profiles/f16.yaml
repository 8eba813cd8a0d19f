format: 1
name: f16
model: f16
cruise: {airspeed_kt: 350.0, alt_ft: 12000.0, throttle: 0.291, slope_deg: 4.0, turn_room: 1.0}
response: {roll_rate_dps: 160.6, roll_lag_s: 0.2, load_g: -7.57, load_lag_s: 0.6, side_g: 0.121, acceleration_kt_per_s: 22.62}
limits: {stall_kt: 131.0, stall_alpha_deg: 18.0, max_kt: 508.0, bank_deg: 65.0, max_load_g: 6.0, min_load_g: -1.0, climb_deg: 20.0, descent_deg: 10.8, ceiling_ft: 50000.0}
flightgear: {input: ctrls}
