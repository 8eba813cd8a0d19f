format: 1
method: rules
aircraft: J3Cub
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 17.4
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
style: {bank_deg: 24.0, climb_deg: 8.2, stick_travel_per_s: 0.58}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-48.0, 48.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 17.9
        - when: {window_is: slightly_right, window_comes: soon}
          then: 11.5
        - when: {window_is: slightly_right, window_comes: later}
          then: 9.29
        - when: {window_is: right, window_comes: now}
          then: 69.8
        - when: {window_is: right, window_comes: soon}
          then: 45.1
        - when: {window_is: right, window_comes: later}
          then: 36.3
        - when: {window_is: far_right, window_comes: now}
          then: 238.0
        - when: {window_is: far_right, window_comes: soon}
          then: 154.0
        - when: {window_is: far_right, window_comes: later}
          then: 124.0
        relative: false
      climb_deg:
        range: [-12.5, 12.5]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 7.39
        - when: {window_lies: above, window_comes: soon}
          then: 4.14
        - when: {window_lies: above, window_comes: later}
          then: 6.02
        - when: {window_lies: far_above, window_comes: now}
          then: 23.7
        - when: {window_lies: far_above, window_comes: soon}
          then: 13.3
        - when: {window_lies: far_above, window_comes: later}
          then: 19.3
        relative: true
      speed_excess_kt:
        range: [-15.0, 15.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.96, 0.96]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.652
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.528
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.175
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 3.26
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 2.63
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.872
        - when: {rolling: right, window_comes: now}
          then: -0.272
        - when: {rolling: right, window_comes: soon}
          then: -0.204
        - when: {rolling: right, window_comes: later}
          then: -0.0335
        - when: {nose_swings: right, window_comes: now}
          then: -0.0402
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0619
        - when: {nose_swings: right, window_comes: later}
          then: -0.028
        - when: {ball_is: left}
          then: -0.111
        trim:
        - when: {roll_wanted_is: right}
          then: 0.00225
      elevator:
        range: [-1.0, 1.0]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.324
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.186
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.143
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -3.24
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -1.86
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -1.43
        - when: {path_curves: up, window_comes: now}
          then: 0.746
        - when: {path_curves: up, window_comes: soon}
          then: 0.0384
        - when: {path_curves: up, window_comes: later}
          then: 0.0193
        - when: {nose_moves: up, window_comes: now}
          then: 2.16
        - when: {nose_moves: up, window_comes: soon}
          then: 0.57
        - when: {nose_moves: up, window_comes: later}
          then: 0.226
        - when: {turn_is: medium}
          then: -0.337
        - when: {turn_is: steep}
          then: -1.68
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0775
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 0.864
        - when: {flying: uphill}
          then: 0.115
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.0373
      rudder:
        range: [-0.46, 0.46]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.114
        - when: {nose_swings: right, window_comes: soon}
          then: -0.117
        - when: {nose_swings: right, window_comes: later}
          then: -0.0245
        - when: {ball_is: left, window_comes: now}
          then: 0.251
        - when: {ball_is: left, window_comes: soon}
          then: 0.226
        - when: {ball_is: left, window_comes: later}
          then: 0.0736
        - when: {window_drifts: right, window_comes: now}
          then: 0.0138
        - when: {window_drifts: right, window_comes: soon}
          then: 0.0192
        - when: {window_drifts: right, window_comes: later}
          then: 0.0591
        trim: []
scores: {}
learning_curve:
- {flights: 0, median_miss_ft: 5.93, passed: 1.0}
- {flights: 16, median_miss_ft: 0.86, passed: 1.0}
