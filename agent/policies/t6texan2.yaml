format: 1
method: rules
aircraft: t6texan2
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 17.3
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
style: {bank_deg: 48.0, climb_deg: 6.0, stick_travel_per_s: 0.12}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-60.0, 60.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 20.2
        - when: {window_is: slightly_right, window_comes: soon}
          then: 13.5
        - when: {window_is: slightly_right, window_comes: later}
          then: 11.3
        - when: {window_is: right, window_comes: now}
          then: 71.9
        - when: {window_is: right, window_comes: soon}
          then: 42.8
        - when: {window_is: right, window_comes: later}
          then: 40.1
        - when: {window_is: far_right, window_comes: now}
          then: 228.0
        - when: {window_is: far_right, window_comes: soon}
          then: 126.0
        - when: {window_is: far_right, window_comes: later}
          then: 112.0
        relative: false
      climb_deg:
        range: [-11.0, 11.0]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 1.9
        - when: {window_lies: above, window_comes: soon}
          then: 1.27
        - when: {window_lies: above, window_comes: later}
          then: 1.46
        - when: {window_lies: far_above, window_comes: now}
          then: 16.8
        - when: {window_lies: far_above, window_comes: soon}
          then: 11.1
        - when: {window_lies: far_above, window_comes: later}
          then: 11.5
        relative: true
      speed_excess_kt:
        range: [-12.0, 12.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.34, 0.34]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.231
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.0678
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.0523
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 1.08
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.356
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.234
        - when: {rolling: right, window_comes: now}
          then: -0.713
        - when: {rolling: right, window_comes: soon}
          then: -0.456
        - when: {rolling: right, window_comes: later}
          then: -0.0262
        - when: {nose_swings: right, window_comes: now}
          then: -0.0098
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0354
        - when: {nose_swings: right, window_comes: later}
          then: -0.138
        - when: {ball_is: left}
          then: -0.0846
        trim:
        - when: {roll_wanted_is: right}
          then: 0.000155
      elevator:
        range: [-0.38, 0.38]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.0502
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0252
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0354
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.473
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.243
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.364
        - when: {path_curves: up, window_comes: now}
          then: 0.125
        - when: {path_curves: up, window_comes: soon}
          then: 0.00697
        - when: {path_curves: up, window_comes: later}
          then: 0.00839
        - when: {nose_moves: up, window_comes: now}
          then: 0.179
        - when: {nose_moves: up, window_comes: soon}
          then: 0.026
        - when: {nose_moves: up, window_comes: later}
          then: 0.0223
        - when: {turn_is: medium}
          then: -0.0392
        - when: {turn_is: steep}
          then: -0.217
        trim:
        - when: {path_wanted_is: higher}
          then: -0.00807
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.7
        - when: {flying: uphill}
          then: 0.262
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.318
      rudder:
        range: [-0.026, 0.026]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.0117
        - when: {nose_swings: right, window_comes: soon}
          then: -0.106
        - when: {nose_swings: right, window_comes: later}
          then: -0.00495
        - when: {ball_is: left, window_comes: now}
          then: -0.000957
        - when: {ball_is: left, window_comes: soon}
          then: 0.000541
        - when: {ball_is: left, window_comes: later}
          then: 0.000297
        - when: {window_drifts: right, window_comes: now}
          then: 0.00156
        - when: {window_drifts: right, window_comes: soon}
          then: 0.000266
        - when: {window_drifts: right, window_comes: later}
          then: 0.00239
        trim: []
scores: {}
learning_curve:
- {flights: 0, median_miss_ft: 5.46, passed: 1.0}
- {flights: 16, median_miss_ft: 0.92, passed: 1.0}
- {flights: 80, median_miss_ft: 1.37, passed: 1.0}
- {flights: 144, median_miss_ft: 0.44, passed: 1.0}
- {flights: 192, median_miss_ft: 0.5, passed: 1.0}
