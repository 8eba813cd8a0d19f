format: 1
method: rules
aircraft: J3Cub
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 17.8
seed: 0
relations:
  window_is:
    quantity: window_right_dps
    labels: [far_left, left, slightly_left, ahead, slightly_right, right, far_right]
    thresholds: [-12.0, -3.5, -0.87, 0.0, 0.87, 3.5, 12.0]
    graded: true
  window_lies:
    quantity: window_above_dps
    labels: [far_below, below, level, above, far_above]
    thresholds: [-7.0, -0.7, 0.0, 0.7, 7.0]
    graded: true
  window_drifts:
    quantity: window_right_dps
    labels: [left, not, right]
    thresholds: [-1.7, 0.0, 1.7]
    graded: true
  window_comes:
    quantity: window_time_s
    labels: [now, soon, later]
    thresholds: [1.0, 2.7, 7.0]
    graded: true
  bank_wanted_is:
    quantity: roll_deg_gap
    labels: [far_left, left, held, right, far_right]
    thresholds: [-50.0, -10.0, 0.0, 10.0, 50.0]
    graded: true
  roll_wanted_is:
    quantity: roll_deg_gap
    labels: [left, none, right]
    thresholds: [-3.0, 0.0, 3.0]
    graded: true
  banked:
    quantity: roll_deg
    labels: [left, not, right]
    thresholds: [-60.0, 0.0, 60.0]
    graded: true
  rolling:
    quantity: roll_rate_dps
    labels: [left, not, right]
    thresholds: [-28.0, 0.0, 28.0]
    graded: true
  climb_wanted_is:
    quantity: climb_deg_gap
    labels: [much_lower, lower, held, higher, much_higher]
    thresholds: [-35.0, -3.5, 0.0, 3.5, 35.0]
    graded: true
  path_wanted_is:
    quantity: climb_deg_gap
    labels: [lower, held, higher]
    thresholds: [-7.0, 0.0, 7.0]
    graded: true
  path_curves:
    quantity: lift_g
    labels: [down, not, up]
    thresholds: [-1.0, 0.0, 1.0]
    graded: true
  nose_moves:
    quantity: pitch_rate_dps
    labels: [down, not, up]
    thresholds: [-52.0, 0.0, 52.0]
    graded: true
  turn_is:
    quantity: turn_load_g
    labels: [none, medium, steep]
    thresholds: [0.0, 0.3, 1.5]
    graded: true
  speed_wanted_is:
    quantity: speed_excess_kt_gap
    labels: [slower, held, faster]
    thresholds: [-12.0, 0.0, 12.0]
    graded: true
  speed_is:
    quantity: speed_excess_kt
    labels: [low, right, high]
    thresholds: [-24.0, 0.0, 24.0]
    graded: true
  flying:
    quantity: climb_deg
    labels: [downhill, level, uphill]
    thresholds: [-10.0, 0.0, 10.0]
    graded: true
  nose_swings:
    quantity: nose_swing_dps
    labels: [left, not, right]
    thresholds: [-15.0, 0.0, 15.0]
    graded: true
  ball_is:
    quantity: side_g
    labels: [right, centred, left]
    thresholds: [-0.5, 0.0, 0.5]
    graded: true
changes: []
style: {bank_deg: 26.0, climb_deg: 8.0, stick_travel_per_s: 0.59}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-48.0, 48.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 14.8
        - when: {window_is: slightly_right, window_comes: soon}
          then: 13.4
        - when: {window_is: slightly_right, window_comes: later}
          then: 9.65
        - when: {window_is: right, window_comes: now}
          then: 39.0
        - when: {window_is: right, window_comes: soon}
          then: 48.0
        - when: {window_is: right, window_comes: later}
          then: 32.3
        - when: {window_is: far_right, window_comes: now}
          then: 48.0
        - when: {window_is: far_right, window_comes: soon}
          then: 48.0
        - when: {window_is: far_right, window_comes: later}
          then: 48.0
        relative: false
      climb_deg:
        range: [-12.5, 12.5]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 7.12
        - when: {window_lies: above, window_comes: soon}
          then: 4.15
        - when: {window_lies: above, window_comes: later}
          then: 7.71
        - when: {window_lies: far_above, window_comes: now}
          then: 11.0
        - when: {window_lies: far_above, window_comes: soon}
          then: 12.5
        - when: {window_lies: far_above, window_comes: later}
          then: 12.5
        - when: {speed_is: high, window_comes: now}
          then: 0.473
        - when: {speed_is: high, window_comes: soon}
          then: 1.55
        - when: {speed_is: high, window_comes: later}
          then: 1.37
        relative: true
      speed_excess_kt:
        range: [-16.0, 16.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.95, 0.95]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.423
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.326
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.0956
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.558
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.63
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.496
        - when: {rolling: right, window_comes: now}
          then: -0.118
        - when: {rolling: right, window_comes: soon}
          then: -0.0871
        - when: {rolling: right, window_comes: later}
          then: 0.00371
        - when: {nose_swings: right, window_comes: now}
          then: -0.0288
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0385
        - when: {nose_swings: right, window_comes: later}
          then: -0.0403
        - when: {ball_is: left}
          then: -0.103
        - when: {banked: right}
          then: -0.0401
        trim:
        - when: {roll_wanted_is: right}
          then: -0.00052
      elevator:
        range: [-1.0, 1.0]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.56
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.225
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.133
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -1.0
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -1.0
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -1.0
        - when: {path_curves: up, window_comes: now}
          then: 0.731
        - when: {path_curves: up, window_comes: soon}
          then: 0.0546
        - when: {path_curves: up, window_comes: later}
          then: 0.0343
        - when: {nose_moves: up, window_comes: now}
          then: 2.36
        - when: {nose_moves: up, window_comes: soon}
          then: 0.701
        - when: {nose_moves: up, window_comes: later}
          then: 0.217
        - when: {turn_is: medium}
          then: -0.366
        - when: {turn_is: steep}
          then: -1.0
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0447
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 0.745
        - when: {flying: uphill}
          then: 0.092
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.0699
      rudder:
        range: [-0.47, 0.47]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.118
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0833
        - when: {nose_swings: right, window_comes: later}
          then: -0.02
        - when: {ball_is: left, window_comes: now}
          then: 0.299
        - when: {ball_is: left, window_comes: soon}
          then: 0.434
        - when: {ball_is: left, window_comes: later}
          then: 0.0437
        - when: {window_drifts: right, window_comes: now}
          then: -0.0188
        - when: {window_drifts: right, window_comes: soon}
          then: -0.0204
        - when: {window_drifts: right, window_comes: later}
          then: 0.00591
        trim: []
settings: {}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.739, p95_miss_ft: 5.495, max_bank_deg: 20.118, stick_travel_per_s: 0.186,
    rudder_travel_per_s: 0.016, guard_interventions: 0, crashes: 0}
learning_curve:
- {flights: 0, median_miss_ft: 6.03, passed: 1.0}
- {flights: 16, median_miss_ft: 1.61, passed: 1.0}
- {flights: 208, median_miss_ft: 0.66, passed: 1.0}
- {flights: 400, median_miss_ft: 0.68, passed: 1.0}
- {flights: 592, median_miss_ft: 0.78, passed: 1.0}
