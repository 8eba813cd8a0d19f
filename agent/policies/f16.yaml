format: 1
method: rules
aircraft: f16
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 31.2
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
style: {bank_deg: 52.0, climb_deg: 5.2, stick_travel_per_s: 0.12}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-60.0, 60.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 23.3
        - when: {window_is: slightly_right, window_comes: soon}
          then: 14.8
        - when: {window_is: slightly_right, window_comes: later}
          then: 12.4
        - when: {window_is: right, window_comes: now}
          then: 93.3
        - when: {window_is: right, window_comes: soon}
          then: 47.7
        - when: {window_is: right, window_comes: later}
          then: 43.5
        - when: {window_is: far_right, window_comes: now}
          then: 206.0
        - when: {window_is: far_right, window_comes: soon}
          then: 107.0
        - when: {window_is: far_right, window_comes: later}
          then: 112.0
        relative: false
      climb_deg:
        range: [-11.0, 11.0]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 0.953
        - when: {window_lies: above, window_comes: soon}
          then: 0.875
        - when: {window_lies: above, window_comes: later}
          then: 0.81
        - when: {window_lies: far_above, window_comes: now}
          then: 9.46
        - when: {window_lies: far_above, window_comes: soon}
          then: 8.07
        - when: {window_lies: far_above, window_comes: later}
          then: 7.53
        relative: true
      speed_excess_kt:
        range: [-27.0, 27.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.42, 0.42]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.0528
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.275
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.0695
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.294
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 1.35
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.334
        - when: {rolling: right, window_comes: now}
          then: -0.0316
        - when: {rolling: right, window_comes: soon}
          then: -0.256
        - when: {rolling: right, window_comes: later}
          then: -0.0605
        - when: {nose_swings: right, window_comes: now}
          then: -0.0119
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0315
        - when: {nose_swings: right, window_comes: later}
          then: 0.0601
        - when: {ball_is: left}
          then: -0.0832
        trim:
        - when: {roll_wanted_is: right}
          then: 0.000262
      elevator:
        range: [-0.41, 0.41]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.0348
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0377
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0205
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.376
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.38
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.218
        - when: {path_curves: up, window_comes: now}
          then: 0.301
        - when: {path_curves: up, window_comes: soon}
          then: 0.046
        - when: {path_curves: up, window_comes: later}
          then: 0.0121
        - when: {nose_moves: up, window_comes: now}
          then: 0.038
        - when: {nose_moves: up, window_comes: soon}
          then: 0.117
        - when: {nose_moves: up, window_comes: later}
          then: 0.01
        - when: {turn_is: medium}
          then: -0.0416
        - when: {turn_is: steep}
          then: -0.208
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0014
      throttle:
        range: [-0.56, 0.56]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.69
        - when: {flying: uphill}
          then: 0.137
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.0458
      rudder:
        range: [-0.68, 0.68]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: 0.516
        - when: {nose_swings: right, window_comes: soon}
          then: 0.371
        - when: {nose_swings: right, window_comes: later}
          then: 0.0296
        - when: {ball_is: left, window_comes: now}
          then: 0.0661
        - when: {ball_is: left, window_comes: soon}
          then: 0.0464
        - when: {ball_is: left, window_comes: later}
          then: -0.0193
        - when: {window_drifts: right, window_comes: now}
          then: 0.038
        - when: {window_drifts: right, window_comes: soon}
          then: 0.0313
        - when: {window_drifts: right, window_comes: later}
          then: 0.0674
        trim: []
scores: {}
learning_curve:
- {flights: 0, median_miss_ft: 16.08, passed: 0.929}
- {flights: 16, median_miss_ft: 1.64, passed: 1.0}
- {flights: 80, median_miss_ft: 1.26, passed: 1.0}
- {flights: 144, median_miss_ft: 1.25, passed: 1.0}
- {flights: 192, median_miss_ft: 1.38, passed: 1.0}
