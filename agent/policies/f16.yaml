format: 1
method: rules
aircraft: f16
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 30.4
seed: 0
relations:
  window_is:
    quantity: window_right_dps
    labels: [far_left, left, slightly_left, ahead, slightly_right, right, far_right]
    thresholds: [-1.9, -0.53, -0.13, 0.0, 0.13, 0.53, 1.9]
    graded: true
  window_lies:
    quantity: window_above_dps
    labels: [far_below, below, level, above, far_above]
    thresholds: [-1.1, -0.11, 0.0, 0.11, 1.1]
    graded: true
  window_drifts:
    quantity: window_right_dps
    labels: [left, not, right]
    thresholds: [-0.26, 0.0, 0.26]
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
    thresholds: [-64.0, 0.0, 64.0]
    graded: true
  climb_wanted_is:
    quantity: climb_deg_gap
    labels: [much_lower, lower, held, higher, much_higher]
    thresholds: [-5.3, -0.53, 0.0, 0.53, 5.3]
    graded: true
  path_wanted_is:
    quantity: climb_deg_gap
    labels: [lower, held, higher]
    thresholds: [-1.1, 0.0, 1.1]
    graded: true
  path_curves:
    quantity: lift_g
    labels: [down, not, up]
    thresholds: [-1.0, 0.0, 1.0]
    graded: true
  nose_moves:
    quantity: pitch_rate_dps
    labels: [down, not, up]
    thresholds: [-7.9, 0.0, 7.9]
    graded: true
  turn_is:
    quantity: turn_load_g
    labels: [none, medium, steep]
    thresholds: [0.0, 0.3, 1.5]
    graded: true
  speed_wanted_is:
    quantity: speed_excess_kt_gap
    labels: [slower, held, faster]
    thresholds: [-70.0, 0.0, 70.0]
    graded: true
  speed_is:
    quantity: speed_excess_kt
    labels: [low, right, high]
    thresholds: [-140.0, 0.0, 140.0]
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
style: {bank_deg: 53.0, climb_deg: 5.8, stick_travel_per_s: 0.13}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-60.0, 60.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 18.6
        - when: {window_is: slightly_right, window_comes: soon}
          then: 8.2
        - when: {window_is: slightly_right, window_comes: later}
          then: 12.1
        - when: {window_is: right, window_comes: now}
          then: 60.0
        - when: {window_is: right, window_comes: soon}
          then: 41.8
        - when: {window_is: right, window_comes: later}
          then: 49.0
        - when: {window_is: far_right, window_comes: now}
          then: 54.6
        - when: {window_is: far_right, window_comes: soon}
          then: 42.4
        - when: {window_is: far_right, window_comes: later}
          then: 57.6
        relative: false
      climb_deg:
        range: [-23.8, 23.8]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 1.4
        - when: {window_lies: above, window_comes: soon}
          then: 0.653
        - when: {window_lies: above, window_comes: later}
          then: 1.84
        - when: {window_lies: far_above, window_comes: now}
          then: 11.0
        - when: {window_lies: far_above, window_comes: soon}
          then: 6.76
        - when: {window_lies: far_above, window_comes: later}
          then: 11.0
        - when: {speed_is: high, window_comes: now}
          then: 0.645
        - when: {speed_is: high, window_comes: soon}
          then: 0.845
        - when: {speed_is: high, window_comes: later}
          then: 0.257
        relative: true
      speed_excess_kt:
        range: [-28.0, 28.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.4, 0.4]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.0357
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.291
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.0639
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.129
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.294
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.228
        - when: {rolling: right, window_comes: now}
          then: -0.0128
        - when: {rolling: right, window_comes: soon}
          then: -0.153
        - when: {rolling: right, window_comes: later}
          then: -0.0478
        - when: {nose_swings: right, window_comes: now}
          then: -0.0263
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0551
        - when: {nose_swings: right, window_comes: later}
          then: 0.0137
        - when: {ball_is: left}
          then: -0.0741
        - when: {banked: right}
          then: 0.0344
        trim:
        - when: {roll_wanted_is: right}
          then: 0.000309
      elevator:
        range: [-0.47, 0.47]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.044
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0414
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0133
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.378
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.346
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.197
        - when: {path_curves: up, window_comes: now}
          then: 0.386
        - when: {path_curves: up, window_comes: soon}
          then: 0.0337
        - when: {path_curves: up, window_comes: later}
          then: 0.0136
        - when: {nose_moves: up, window_comes: now}
          then: 0.0276
        - when: {nose_moves: up, window_comes: soon}
          then: 0.0493
        - when: {nose_moves: up, window_comes: later}
          then: 3.15e-05
        - when: {turn_is: medium}
          then: -0.0328
        - when: {turn_is: steep}
          then: -0.192
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0013
      throttle:
        range: [-0.56, 0.56]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.59
        - when: {flying: uphill}
          then: 0.101
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.0524
      rudder:
        range: [-0.68, 0.68]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: 0.483
        - when: {nose_swings: right, window_comes: soon}
          then: 0.252
        - when: {nose_swings: right, window_comes: later}
          then: 0.0138
        - when: {ball_is: left, window_comes: now}
          then: 0.0527
        - when: {ball_is: left, window_comes: soon}
          then: 0.0618
        - when: {ball_is: left, window_comes: later}
          then: -0.00114
        - when: {window_drifts: right, window_comes: now}
          then: 0.018
        - when: {window_drifts: right, window_comes: soon}
          then: 0.0146
        - when: {window_drifts: right, window_comes: later}
          then: 0.0197
        trim: []
settings: {}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.439, p95_miss_ft: 1.048, max_bank_deg: 64.938, stick_travel_per_s: 0.036,
    rudder_travel_per_s: 0.002, guard_interventions: 0, crashes: 0}
learning_curve:
- {flights: 0, median_miss_ft: 58.55, passed: 0.643}
- {flights: 16, median_miss_ft: 1.41, passed: 1.0}
- {flights: 208, median_miss_ft: 1.91, passed: 1.0}
- {flights: 400, median_miss_ft: 1.19, passed: 1.0}
- {flights: 592, median_miss_ft: 1.19, passed: 1.0}
