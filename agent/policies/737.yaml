format: 1
method: rules
aircraft: '737'
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 21.3
relations:
  window_is:
    quantity: window_right_dps
    labels: [far_left, left, slightly_left, ahead, slightly_right, right, far_right]
    thresholds: [-2.6, -0.76, -0.19, 0.0, 0.19, 0.76, 2.6]
    graded: true
  window_lies:
    quantity: window_above_dps
    labels: [far_below, below, level, above, far_above]
    thresholds: [-1.5, -0.15, 0.0, 0.15, 1.5]
    graded: true
  window_drifts:
    quantity: window_right_dps
    labels: [left, not, right]
    thresholds: [-0.38, 0.0, 0.38]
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
    thresholds: [-14.0, 0.0, 14.0]
    graded: true
  climb_wanted_is:
    quantity: climb_deg_gap
    labels: [much_lower, lower, held, higher, much_higher]
    thresholds: [-7.6, -0.76, 0.0, 0.76, 7.6]
    graded: true
  path_wanted_is:
    quantity: climb_deg_gap
    labels: [lower, held, higher]
    thresholds: [-1.5, 0.0, 1.5]
    graded: true
  path_curves:
    quantity: lift_g
    labels: [down, not, up]
    thresholds: [-1.0, 0.0, 1.0]
    graded: true
  nose_moves:
    quantity: pitch_rate_dps
    labels: [down, not, up]
    thresholds: [-11.0, 0.0, 11.0]
    graded: true
  turn_is:
    quantity: turn_load_g
    labels: [none, medium, steep]
    thresholds: [0.0, 0.3, 1.5]
    graded: true
  speed_wanted_is:
    quantity: speed_excess_kt_gap
    labels: [slower, held, faster]
    thresholds: [-50.0, 0.0, 50.0]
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
style: {bank_deg: 47.0, climb_deg: 5.6, stick_travel_per_s: 0.48}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-54.0, 54.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 18.3
        - when: {window_is: slightly_right, window_comes: soon}
          then: 11.3
        - when: {window_is: slightly_right, window_comes: later}
          then: 11.8
        - when: {window_is: right, window_comes: now}
          then: 71.0
        - when: {window_is: right, window_comes: soon}
          then: 56.4
        - when: {window_is: right, window_comes: later}
          then: 48.0
        - when: {window_is: far_right, window_comes: now}
          then: 156.0
        - when: {window_is: far_right, window_comes: soon}
          then: 102.0
        - when: {window_is: far_right, window_comes: later}
          then: 90.9
        relative: false
      climb_deg:
        range: [-11.0, 11.0]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 2.12
        - when: {window_lies: above, window_comes: soon}
          then: 1.54
        - when: {window_lies: above, window_comes: later}
          then: 1.9
        - when: {window_lies: far_above, window_comes: now}
          then: 21.4
        - when: {window_lies: far_above, window_comes: soon}
          then: 18.3
        - when: {window_lies: far_above, window_comes: later}
          then: 19.5
        relative: true
      speed_excess_kt:
        range: [-17.0, 17.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-1.0, 1.0]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.198
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.982
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.214
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.913
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 3.89
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.87
        - when: {rolling: right, window_comes: now}
          then: -0.132
        - when: {rolling: right, window_comes: soon}
          then: -0.915
        - when: {rolling: right, window_comes: later}
          then: -0.0215
        - when: {nose_swings: right, window_comes: now}
          then: -0.114
        - when: {nose_swings: right, window_comes: soon}
          then: -1.24
        - when: {nose_swings: right, window_comes: later}
          then: -0.131
        - when: {ball_is: left}
          then: -0.0349
        trim:
        - when: {roll_wanted_is: right}
          then: 0.0096
      elevator:
        range: [-1.0, 1.0]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.0682
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0713
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0222
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.982
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -1.2
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.306
        - when: {path_curves: up, window_comes: now}
          then: 1.33
        - when: {path_curves: up, window_comes: soon}
          then: 0.229
        - when: {path_curves: up, window_comes: later}
          then: 0.0336
        - when: {nose_moves: up, window_comes: now}
          then: 0.132
        - when: {nose_moves: up, window_comes: soon}
          then: 1.52
        - when: {nose_moves: up, window_comes: later}
          then: 0.1
        - when: {turn_is: medium}
          then: -0.154
        - when: {turn_is: steep}
          then: -0.782
        trim:
        - when: {path_wanted_is: higher}
          then: -0.00505
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.62
        - when: {flying: uphill}
          then: 0.515
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.136
      rudder:
        range: [-0.14, 0.14]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: 0.0888
        - when: {nose_swings: right, window_comes: soon}
          then: 0.0295
        - when: {nose_swings: right, window_comes: later}
          then: 0.0432
        - when: {ball_is: left, window_comes: now}
          then: 0.174
        - when: {ball_is: left, window_comes: soon}
          then: 0.123
        - when: {ball_is: left, window_comes: later}
          then: 0.0471
        - when: {window_drifts: right, window_comes: now}
          then: 0.00815
        - when: {window_drifts: right, window_comes: soon}
          then: 0.00411
        - when: {window_drifts: right, window_comes: later}
          then: 0.0182
        trim: []
scores: {}
learning_curve:
- {flights: 0, median_miss_ft: 18.19, passed: 1.0}
- {flights: 16, median_miss_ft: 2.41, passed: 1.0}
- {flights: 80, median_miss_ft: 1.32, passed: 1.0}
- {flights: 144, median_miss_ft: 0.88, passed: 1.0}
- {flights: 192, median_miss_ft: 1.2, passed: 1.0}
