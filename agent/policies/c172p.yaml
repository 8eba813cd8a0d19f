format: 1
method: rules
aircraft: c172p
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 17.0
relations:
  window_is:
    quantity: window_right_dps
    labels: [far_left, left, slightly_left, ahead, slightly_right, right, far_right]
    thresholds: [-7.5, -2.1, -0.53, 0.0, 0.53, 2.1, 7.5]
    graded: true
  window_lies:
    quantity: window_above_dps
    labels: [far_below, below, level, above, far_above]
    thresholds: [-4.3, -0.43, 0.0, 0.43, 4.3]
    graded: true
  window_drifts:
    quantity: window_right_dps
    labels: [left, not, right]
    thresholds: [-1.1, 0.0, 1.1]
    graded: true
  window_comes:
    quantity: window_time_s
    labels: [now, soon, later, last]
    thresholds: [0.7, 2.5, 6.0, 15.0]
    graded: true
  window:
    quantity: window_time_s
    labels: [near, far]
    thresholds: [2.0, 6.0]
    graded: true
  bank_wanted_is:
    quantity: roll_deg_gap
    labels: [far_left, left, held, right, far_right]
    thresholds: [-60.0, -6.0, 0.0, 6.0, 60.0]
    graded: true
  roll_wanted_is:
    quantity: roll_deg_gap
    labels: [left, none, right]
    thresholds: [-3.0, 0.0, 3.0]
    graded: true
  rolling:
    quantity: roll_rate_dps
    labels: [left, not, right]
    thresholds: [-90.0, 0.0, 90.0]
    graded: true
  climb_wanted_is:
    quantity: climb_deg_gap
    labels: [much_lower, lower, held, higher, much_higher]
    thresholds: [-21.0, -2.1, 0.0, 2.1, 21.0]
    graded: true
  path_wanted_is:
    quantity: climb_deg_gap
    labels: [lower, held, higher]
    thresholds: [-4.3, 0.0, 4.3]
    graded: true
  path_curves:
    quantity: lift_g
    labels: [down, not, up]
    thresholds: [-2.0, 0.0, 2.0]
    graded: true
  nose_moves:
    quantity: pitch_rate_dps
    labels: [down, not, up]
    thresholds: [-25.0, 0.0, 25.0]
    graded: true
  turn_is:
    quantity: turn_load_g
    labels: [none, medium, steep]
    thresholds: [0.0, 0.3, 1.5]
    graded: true
  speed_wanted_is:
    quantity: speed_excess_kt_gap
    labels: [slower, held, faster]
    thresholds: [-19.0, 0.0, 19.0]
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
style: {bank_deg: 29.0, climb_deg: 8.6, stick_travel_per_s: 0.34}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-61.0, 61.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 8.46
        - when: {window_is: slightly_right, window_comes: soon}
          then: 13.3
        - when: {window_is: slightly_right, window_comes: later}
          then: 8.71
        - when: {window_is: slightly_right, window_comes: last}
          then: 8.01
        - when: {window_is: right, window_comes: now}
          then: 28.1
        - when: {window_is: right, window_comes: soon}
          then: 56.4
        - when: {window_is: right, window_comes: later}
          then: 60.8
        - when: {window_is: right, window_comes: last}
          then: 34.5
        - when: {window_is: far_right, window_comes: now}
          then: 75.2
        - when: {window_is: far_right, window_comes: soon}
          then: 98.8
        - when: {window_is: far_right, window_comes: later}
          then: 94.0
        - when: {window_is: far_right, window_comes: last}
          then: 74.6
        relative: false
      climb_deg:
        range: [-13.0, 13.0]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 5.07
        - when: {window_lies: above, window_comes: soon}
          then: 5.45
        - when: {window_lies: above, window_comes: later}
          then: 3.62
        - when: {window_lies: above, window_comes: last}
          then: 9.12
        - when: {window_lies: far_above, window_comes: now}
          then: 12.6
        - when: {window_lies: far_above, window_comes: soon}
          then: 14.9
        - when: {window_lies: far_above, window_comes: later}
          then: 14.5
        - when: {window_lies: far_above, window_comes: last}
          then: 14.3
        relative: true
      speed_excess_kt:
        range: [-14.0, 14.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-1.0, 1.0]
        rules:
        - when: {bank_wanted_is: right, window: near}
          then: 0.208
        - when: {bank_wanted_is: right, window: far}
          then: 0.11
        - when: {bank_wanted_is: far_right, window: near}
          then: 1.78
        - when: {bank_wanted_is: far_right, window: far}
          then: 1.06
        - when: {rolling: right, window: near}
          then: 0.00764
        - when: {rolling: right, window: far}
          then: 0.0814
        - when: {ball_is: left}
          then: -0.0731
        trim:
        - when: {roll_wanted_is: right}
          then: 0.00873
      elevator:
        range: [-0.43, 0.43]
        rules:
        - when: {climb_wanted_is: higher, window: near}
          then: -0.0442
        - when: {climb_wanted_is: higher, window: far}
          then: -0.0426
        - when: {climb_wanted_is: much_higher, window: near}
          then: -0.36
        - when: {climb_wanted_is: much_higher, window: far}
          then: -0.396
        - when: {path_curves: up, window: near}
          then: 0.0416
        - when: {path_curves: up, window: far}
          then: 0.00964
        - when: {nose_moves: up, window: near}
          then: 0.027
        - when: {nose_moves: up, window: far}
          then: 0.0483
        - when: {turn_is: medium}
          then: -0.0255
        - when: {turn_is: steep}
          then: -0.107
        trim:
        - when: {path_wanted_is: higher}
          then: -0.00596
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 0.18
        - when: {flying: uphill}
          then: 0.107
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.00277
      rudder:
        range: [-0.4, 0.4]
        rules:
        - when: {nose_swings: right, window: near}
          then: -0.199
        - when: {nose_swings: right, window: far}
          then: -0.474
        - when: {ball_is: left, window: near}
          then: -0.00252
        - when: {ball_is: left, window: far}
          then: 0.0283
        - when: {window_drifts: right, window: near}
          then: -0.0136
        - when: {window_drifts: right, window: far}
          then: 0.00371
        trim: []
scores: {}
learning_curve: []
