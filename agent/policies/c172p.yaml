format: 1
method: rules
aircraft: c172p
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 17.1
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
    thresholds: [-25.0, 0.0, 25.0]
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
    thresholds: [-1.0, 0.0, 1.0]
    graded: true
  nose_moves:
    quantity: pitch_rate_dps
    labels: [down, not, up]
    thresholds: [-32.0, 0.0, 32.0]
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
style: {bank_deg: 30.0, climb_deg: 8.6, stick_travel_per_s: 0.34}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-60.0, 60.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 18.6
        - when: {window_is: slightly_right, window_comes: soon}
          then: 9.57
        - when: {window_is: slightly_right, window_comes: later}
          then: 13.7
        - when: {window_is: right, window_comes: now}
          then: 48.5
        - when: {window_is: right, window_comes: soon}
          then: 23.2
        - when: {window_is: right, window_comes: later}
          then: 30.7
        - when: {window_is: far_right, window_comes: now}
          then: 256.0
        - when: {window_is: far_right, window_comes: soon}
          then: 121.0
        - when: {window_is: far_right, window_comes: later}
          then: 162.0
        relative: false
      climb_deg:
        range: [-12.2, 12.2]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 4.22
        - when: {window_lies: above, window_comes: soon}
          then: 2.05
        - when: {window_lies: above, window_comes: later}
          then: 2.58
        - when: {window_lies: far_above, window_comes: now}
          then: 16.9
        - when: {window_lies: far_above, window_comes: soon}
          then: 8.81
        - when: {window_lies: far_above, window_comes: later}
          then: 11.7
        relative: true
      speed_excess_kt:
        range: [-20.0, 20.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-1.0, 1.0]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.913
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.558
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.169
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 3.89
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 2.85
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.734
        - when: {rolling: right, window_comes: now}
          then: -0.452
        - when: {rolling: right, window_comes: soon}
          then: -0.275
        - when: {rolling: right, window_comes: later}
          then: -0.054
        - when: {nose_swings: right, window_comes: now}
          then: -0.461
        - when: {nose_swings: right, window_comes: soon}
          then: -0.37
        - when: {nose_swings: right, window_comes: later}
          then: -0.103
        - when: {ball_is: left}
          then: -0.159
        trim:
        - when: {roll_wanted_is: right}
          then: 0.00247
      elevator:
        range: [-0.45, 0.45]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.132
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0678
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0857
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -1.19
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.6
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.831
        - when: {path_curves: up, window_comes: now}
          then: 0.236
        - when: {path_curves: up, window_comes: soon}
          then: 0.0184
        - when: {path_curves: up, window_comes: later}
          then: 0.000769
        - when: {nose_moves: up, window_comes: now}
          then: 0.603
        - when: {nose_moves: up, window_comes: soon}
          then: 0.133
        - when: {nose_moves: up, window_comes: later}
          then: 0.0919
        - when: {turn_is: medium}
          then: -0.075
        - when: {turn_is: steep}
          then: -0.384
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0121
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.05
        - when: {flying: uphill}
          then: 0.267
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.0517
      rudder:
        range: [-0.59, 0.59]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.199
        - when: {nose_swings: right, window_comes: soon}
          then: -0.173
        - when: {nose_swings: right, window_comes: later}
          then: 0.0294
        - when: {ball_is: left, window_comes: now}
          then: 0.0545
        - when: {ball_is: left, window_comes: soon}
          then: 0.0396
        - when: {ball_is: left, window_comes: later}
          then: -0.0172
        - when: {window_drifts: right, window_comes: now}
          then: -0.00772
        - when: {window_drifts: right, window_comes: soon}
          then: 0.017
        - when: {window_drifts: right, window_comes: later}
          then: 0.0203
        trim: []
scores: {}
learning_curve:
- {flights: 0, median_miss_ft: 6.36, passed: 1.0}
- {flights: 16, median_miss_ft: 0.66, passed: 1.0}
- {flights: 80, median_miss_ft: 0.74, passed: 1.0}
- {flights: 144, median_miss_ft: 0.38, passed: 1.0}
- {flights: 192, median_miss_ft: 0.42, passed: 1.0}
