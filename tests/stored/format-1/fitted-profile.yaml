format: 1
name: fg-cessna
cruise: {airspeed_kt: 95.0, alt_ft: 5000.0, throttle: 0.679, slope_deg: 1.2, turn_room: 1.0}
response: {roll_rate_dps: 72.7, roll_lag_s: 0.3, load_g: -3.18, load_lag_s: 0.2, side_g: 0.328, acceleration_kt_per_s: 4.31}
limits: {stall_kt: 44.0, stall_alpha_deg: 14.0, max_kt: 138.0, bank_deg: 65.0, max_load_g: 4.7, min_load_g: -1.0, climb_deg: 4.7, descent_deg: 8.3}
flightgear: {aircraft: cessna, input: generic}
flight_model:
  delay_s: 0.0
  engine_lag_s: 1.5
  equations:
    forward_g: {constant: -0.20287, alpha: -0.16453, alpha_squared: 7.2449, pitch_rate: -0.044976, weight: 0.0064752, elevator: -0.087738, power: 0.31169, power_by_speed: 0.041311}
    upward_g: {constant: 0.81279, alpha: 19.891, alpha_squared: 13.222, pitch_rate: 0.24215, weight: -0.13157, elevator: 1.5792, power: 0.04494, power_by_speed: 0.037936}
    seat_upward_g: {constant: 0.81107, alpha: 14.571, alpha_squared: 4.858, pitch_rate: 0.019281, weight: -0.014583, elevator: 0.3089, power: -0.0074838, power_by_speed: 0.00053284}
    pitching: {constant: 0.78056, alpha: -36.642, alpha_squared: -58.322, pitch_rate: -4.8157, weight: 0.095457, elevator: -10.989, power: -0.46294, power_by_speed: -0.036446}
    sideways_g: {constant: -0.00076246, sideslip: -0.85397, roll_rate: 0.085126, yaw_rate: -0.048044, aileron: -0.14172, rudder: -0.13872, power: 0.0062896, alpha: 0.10866}
    seat_sideways_g: {constant: -0.0029299, sideslip: -0.92763, roll_rate: 0.018265, yaw_rate: -0.04113, aileron: -0.047713, rudder: -0.13411, power: 0.002941, alpha: 0.083366}
    rolling: {constant: -0.13823, sideslip: -7.8693, roll_rate: -3.6319, yaw_rate: 0.42506, aileron: 5.0401, rudder: -0.67058, power: -0.13898, alpha: -0.2061}
    yawing: {constant: 0.0070191, sideslip: 2.9869, roll_rate: -0.68084, yaw_rate: -0.29077, aileron: 0.46467, rudder: 1.1192, power: -0.039547, alpha: -0.18356}
  explained: {forward_g: 0.918, upward_g: 0.958, seat_upward_g: 1.0, pitching: 0.78, sideways_g: 0.801, seat_sideways_g: 0.749, rolling: 0.722, yawing: 0.845}
