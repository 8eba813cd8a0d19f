format: 1
name: t6texan2
model: t6texan2
cruise: {airspeed_kt: 200.0, alt_ft: 5000.0, throttle: 0.63, slope_deg: 4.0, turn_room: 1.0}
response: {roll_rate_dps: 193.8, roll_lag_s: 0.3, load_g: -7.31, load_lag_s: 0.4, side_g: 5.322, acceleration_kt_per_s: 4.76}
limits: {stall_kt: 83.0, stall_alpha_deg: 16.0, max_kt: 290.0, bank_deg: 65.0, max_load_g: 5.8, min_load_g: -1.0, climb_deg: 8.8, descent_deg: 5.5, ceiling_ft: 30000.0}
flightgear: {input: ctrls}
