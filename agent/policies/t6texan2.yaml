format: 1
method: rules
aircraft: t6texan2
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 17.2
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
        range: [-74.0, 74.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 18.1
        - when: {window_is: slightly_right, window_comes: soon}
          then: 8.86
        - when: {window_is: slightly_right, window_comes: later}
          then: 13.7
        - when: {window_is: slightly_right, window_comes: last}
          then: 9.77
        - when: {window_is: right, window_comes: now}
          then: 63.8
        - when: {window_is: right, window_comes: soon}
          then: 49.3
        - when: {window_is: right, window_comes: later}
          then: 80.7
        - when: {window_is: right, window_comes: last}
          then: 49.0
        - when: {window_is: far_right, window_comes: now}
          then: 285.0
        - when: {window_is: far_right, window_comes: soon}
          then: 173.0
        - when: {window_is: far_right, window_comes: later}
          then: 232.0
        - when: {window_is: far_right, window_comes: last}
          then: 128.0
        relative: false
      climb_deg:
        range: [-11.0, 11.0]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 1.75
        - when: {window_lies: above, window_comes: soon}
          then: 1.28
        - when: {window_lies: above, window_comes: later}
          then: 0.782
        - when: {window_lies: above, window_comes: last}
          then: 1.17
        - when: {window_lies: far_above, window_comes: now}
          then: 21.7
        - when: {window_lies: far_above, window_comes: soon}
          then: 15.3
        - when: {window_lies: far_above, window_comes: later}
          then: 11.4
        - when: {window_lies: far_above, window_comes: last}
          then: 13.5
        relative: true
      speed_excess_kt:
        range: [-10.0, 10.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.34, 0.34]
        rules:
        - when: {bank_wanted_is: right, window: near}
          then: 0.0349
        - when: {bank_wanted_is: right, window: far}
          then: 0.0384
        - when: {bank_wanted_is: far_right, window: near}
          then: 0.257
        - when: {bank_wanted_is: far_right, window: far}
          then: 0.276
        - when: {rolling: right, window: near}
          then: 0.0431
        - when: {rolling: right, window: far}
          then: 0.0392
        - when: {ball_is: left}
          then: -0.121
        trim:
        - when: {roll_wanted_is: right}
          then: 0.000709
      elevator:
        range: [-0.4, 0.4]
        rules:
        - when: {climb_wanted_is: higher, window: near}
          then: -0.0258
        - when: {climb_wanted_is: higher, window: far}
          then: -0.0354
        - when: {climb_wanted_is: much_higher, window: near}
          then: -0.276
        - when: {climb_wanted_is: much_higher, window: far}
          then: -0.281
        - when: {path_curves: up, window: near}
          then: 0.0664
        - when: {path_curves: up, window: far}
          then: 0.021
        - when: {nose_moves: up, window: near}
          then: 0.06
        - when: {nose_moves: up, window: far}
          then: 0.0982
        - when: {turn_is: medium}
          then: -0.036
        - when: {turn_is: steep}
          then: -0.264
        trim:
        - when: {path_wanted_is: higher}
          then: -0.00464
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 0.456
        - when: {flying: uphill}
          then: 0.141
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.00715
      rudder:
        range: [-0.013, 0.013]
        rules:
        - when: {nose_swings: right, window: near}
          then: -0.0222
        - when: {nose_swings: right, window: far}
          then: -0.0307
        - when: {ball_is: left, window: near}
          then: -0.000698
        - when: {ball_is: left, window: far}
          then: -0.00206
        - when: {window_drifts: right, window: near}
          then: -0.000356
        - when: {window_drifts: right, window: far}
          then: -4.92e-05
        trim: []
scores: {}
learning_curve: []
