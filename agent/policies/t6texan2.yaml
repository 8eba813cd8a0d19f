format: 1
method: rules
aircraft: t6texan2
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 17.0
seed: 0
relations:
  window_is:
    quantity: window_right_dps
    labels: [far_left, left, slightly_left, ahead, slightly_right, right, far_right]
    thresholds: [-3.6, -1.0, -0.25, 0.0, 0.25, 1.0, 3.6]
    graded: true
  window_lies:
    quantity: window_above_dps
    labels: [far_below, below, level, above, far_above]
    thresholds: [-2.0, -0.2, 0.0, 0.2, 2.0]
    graded: true
  window_drifts:
    quantity: window_right_dps
    labels: [left, not, right]
    thresholds: [-0.51, 0.0, 0.51]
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
    thresholds: [-78.0, 0.0, 78.0]
    graded: true
  climb_wanted_is:
    quantity: climb_deg_gap
    labels: [much_lower, lower, held, higher, much_higher]
    thresholds: [-10.0, -1.0, 0.0, 1.0, 10.0]
    graded: true
  path_wanted_is:
    quantity: climb_deg_gap
    labels: [lower, held, higher]
    thresholds: [-2.0, 0.0, 2.0]
    graded: true
  path_curves:
    quantity: lift_g
    labels: [down, not, up]
    thresholds: [-1.0, 0.0, 1.0]
    graded: true
  nose_moves:
    quantity: pitch_rate_dps
    labels: [down, not, up]
    thresholds: [-15.0, 0.0, 15.0]
    graded: true
  turn_is:
    quantity: turn_load_g
    labels: [none, medium, steep]
    thresholds: [0.0, 0.3, 1.5]
    graded: true
  speed_wanted_is:
    quantity: speed_excess_kt_gap
    labels: [slower, held, faster]
    thresholds: [-40.0, 0.0, 40.0]
    graded: true
  speed_is:
    quantity: speed_excess_kt
    labels: [low, right, high]
    thresholds: [-80.0, 0.0, 80.0]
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
style: {bank_deg: 47.0, climb_deg: 6.4, stick_travel_per_s: 0.12}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-60.0, 60.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 15.9
        - when: {window_is: slightly_right, window_comes: soon}
          then: 9.76
        - when: {window_is: slightly_right, window_comes: later}
          then: 7.35
        - when: {window_is: right, window_comes: now}
          then: 60.0
        - when: {window_is: right, window_comes: soon}
          then: 60.0
        - when: {window_is: right, window_comes: later}
          then: 49.5
        - when: {window_is: far_right, window_comes: now}
          then: 60.0
        - when: {window_is: far_right, window_comes: soon}
          then: 59.4
        - when: {window_is: far_right, window_comes: later}
          then: 59.2
        relative: false
      climb_deg:
        range: [-11.0, 11.0]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 2.26
        - when: {window_lies: above, window_comes: soon}
          then: 1.19
        - when: {window_lies: above, window_comes: later}
          then: 1.94
        - when: {window_lies: far_above, window_comes: now}
          then: 11.0
        - when: {window_lies: far_above, window_comes: soon}
          then: 11.0
        - when: {window_lies: far_above, window_comes: later}
          then: 11.0
        - when: {speed_is: high, window_comes: now}
          then: 2.05
        - when: {speed_is: high, window_comes: soon}
          then: 2.08
        - when: {speed_is: high, window_comes: later}
          then: 1.55
        relative: true
      speed_excess_kt:
        range: [-11.0, 11.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.35, 0.35]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.261
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.0842
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.058
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.324
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.321
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.208
        - when: {rolling: right, window_comes: now}
          then: -0.676
        - when: {rolling: right, window_comes: soon}
          then: -0.26
        - when: {rolling: right, window_comes: later}
          then: -0.0252
        - when: {nose_swings: right, window_comes: now}
          then: -0.00982
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0261
        - when: {nose_swings: right, window_comes: later}
          then: -0.1
        - when: {ball_is: left}
          then: -0.0417
        - when: {banked: right}
          then: 0.013
        trim:
        - when: {roll_wanted_is: right}
          then: 0.000195
      elevator:
        range: [-0.47, 0.47]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.0344
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.019
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0241
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.47
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.281
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.401
        - when: {path_curves: up, window_comes: now}
          then: 0.126
        - when: {path_curves: up, window_comes: soon}
          then: -0.00161
        - when: {path_curves: up, window_comes: later}
          then: 0.022
        - when: {nose_moves: up, window_comes: now}
          then: 0.171
        - when: {nose_moves: up, window_comes: soon}
          then: 0.0354
        - when: {nose_moves: up, window_comes: later}
          then: 0.00846
        - when: {turn_is: medium}
          then: -0.0379
        - when: {turn_is: steep}
          then: -0.212
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0049
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 0.967
        - when: {flying: uphill}
          then: 0.147
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.326
      rudder:
        range: [-0.025, 0.025]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.0329
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0953
        - when: {nose_swings: right, window_comes: later}
          then: -0.0078
        - when: {ball_is: left, window_comes: now}
          then: -0.0012
        - when: {ball_is: left, window_comes: soon}
          then: 0.00189
        - when: {ball_is: left, window_comes: later}
          then: 0.000674
        - when: {window_drifts: right, window_comes: now}
          then: 0.000967
        - when: {window_drifts: right, window_comes: soon}
          then: 5.77e-05
        - when: {window_drifts: right, window_comes: later}
          then: 0.000859
        trim: []
settings: {}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.525, p95_miss_ft: 1.243, max_bank_deg: 57.163, stick_travel_per_s: 0.05,
    rudder_travel_per_s: 0.003, guard_interventions: 0, crashes: 0}
learning_curve:
- {flights: 0, median_miss_ft: 2.53, passed: 1.0}
- {flights: 16, median_miss_ft: 1.34, passed: 1.0}
- {flights: 208, median_miss_ft: 0.63, passed: 1.0}
- {flights: 400, median_miss_ft: 0.78, passed: 1.0}
- {flights: 592, median_miss_ft: 0.54, passed: 1.0}
