format: 1
method: rules
aircraft: OV10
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
    thresholds: [-3.9, -1.1, -0.28, 0.0, 0.28, 1.1, 3.9]
    graded: true
  window_lies:
    quantity: window_above_dps
    labels: [far_below, below, level, above, far_above]
    thresholds: [-2.3, -0.23, 0.0, 0.23, 2.3]
    graded: true
  window_drifts:
    quantity: window_right_dps
    labels: [left, not, right]
    thresholds: [-0.56, 0.0, 0.56]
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
    thresholds: [-42.0, 0.0, 42.0]
    graded: true
  climb_wanted_is:
    quantity: climb_deg_gap
    labels: [much_lower, lower, held, higher, much_higher]
    thresholds: [-11.0, -1.1, 0.0, 1.1, 11.0]
    graded: true
  path_wanted_is:
    quantity: climb_deg_gap
    labels: [lower, held, higher]
    thresholds: [-2.3, 0.0, 2.3]
    graded: true
  path_curves:
    quantity: lift_g
    labels: [down, not, up]
    thresholds: [-1.0, 0.0, 1.0]
    graded: true
  nose_moves:
    quantity: pitch_rate_dps
    labels: [down, not, up]
    thresholds: [-17.0, 0.0, 17.0]
    graded: true
  turn_is:
    quantity: turn_load_g
    labels: [none, medium, steep]
    thresholds: [0.0, 0.3, 1.5]
    graded: true
  speed_wanted_is:
    quantity: speed_excess_kt_gap
    labels: [slower, held, faster]
    thresholds: [-36.0, 0.0, 36.0]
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
style: {bank_deg: 45.0, climb_deg: 5.7, stick_travel_per_s: 0.17}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-54.0, 54.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 16.9
        - when: {window_is: slightly_right, window_comes: soon}
          then: 10.6
        - when: {window_is: slightly_right, window_comes: later}
          then: 8.96
        - when: {window_is: right, window_comes: now}
          then: 56.6
        - when: {window_is: right, window_comes: soon}
          then: 35.6
        - when: {window_is: right, window_comes: later}
          then: 30.0
        - when: {window_is: far_right, window_comes: now}
          then: 168.0
        - when: {window_is: far_right, window_comes: soon}
          then: 106.0
        - when: {window_is: far_right, window_comes: later}
          then: 89.1
        relative: false
      climb_deg:
        range: [-7.8, 7.8]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 5.27
        - when: {window_lies: above, window_comes: soon}
          then: 2.63
        - when: {window_lies: above, window_comes: later}
          then: 2.46
        - when: {window_lies: far_above, window_comes: now}
          then: 51.2
        - when: {window_lies: far_above, window_comes: soon}
          then: 25.5
        - when: {window_lies: far_above, window_comes: later}
          then: 23.8
        relative: true
      speed_excess_kt:
        range: [-18.0, 18.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.63, 0.63]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.39
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.511
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.099
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 1.95
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 2.55
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.494
        - when: {rolling: right, window_comes: now}
          then: -0.7
        - when: {rolling: right, window_comes: soon}
          then: -0.592
        - when: {rolling: right, window_comes: later}
          then: -0.27
        - when: {nose_swings: right, window_comes: now}
          then: -0.0626
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0922
        - when: {nose_swings: right, window_comes: later}
          then: -0.139
        - when: {ball_is: left}
          then: -0.101
        trim:
        - when: {roll_wanted_is: right}
          then: 0.00377
      elevator:
        range: [-0.53, 0.53]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.0525
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0233
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0162
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.525
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.233
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.162
        - when: {path_curves: up, window_comes: now}
          then: 0.907
        - when: {path_curves: up, window_comes: soon}
          then: 0.0514
        - when: {path_curves: up, window_comes: later}
          then: 0.00137
        - when: {nose_moves: up, window_comes: now}
          then: 0.72
        - when: {nose_moves: up, window_comes: soon}
          then: 0.639
        - when: {nose_moves: up, window_comes: later}
          then: 0.0582
        - when: {turn_is: medium}
          then: -0.0662
        - when: {turn_is: steep}
          then: -0.331
        trim:
        - when: {path_wanted_is: higher}
          then: -0.00321
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.92
        - when: {flying: uphill}
          then: 0.729
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.137
      rudder:
        range: [-0.3, 0.3]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.0673
        - when: {nose_swings: right, window_comes: soon}
          then: -0.775
        - when: {nose_swings: right, window_comes: later}
          then: -0.0298
        - when: {ball_is: left, window_comes: now}
          then: 0.319
        - when: {ball_is: left, window_comes: soon}
          then: 0.153
        - when: {ball_is: left, window_comes: later}
          then: 0.0469
        - when: {window_drifts: right, window_comes: now}
          then: 0.0339
        - when: {window_drifts: right, window_comes: soon}
          then: 0.00562
        - when: {window_drifts: right, window_comes: later}
          then: 0.0303
        trim: []
scores: {}
learning_curve:
- {flights: 0, median_miss_ft: 6.93, passed: 1.0}
- {flights: 16, median_miss_ft: 1.7, passed: 1.0}
