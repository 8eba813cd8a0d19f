format: 1
method: rules
aircraft: c172p
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 17.1
seed: 0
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
  banked:
    quantity: roll_deg
    labels: [left, not, right]
    thresholds: [-60.0, 0.0, 60.0]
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
  speed_is:
    quantity: speed_excess_kt
    labels: [low, right, high]
    thresholds: [-38.0, 0.0, 38.0]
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
style: {bank_deg: 30.0, climb_deg: 8.6, stick_travel_per_s: 0.35}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-60.0, 60.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 17.3
        - when: {window_is: slightly_right, window_comes: soon}
          then: 10.9
        - when: {window_is: slightly_right, window_comes: later}
          then: 13.5
        - when: {window_is: right, window_comes: now}
          then: 47.2
        - when: {window_is: right, window_comes: soon}
          then: 24.0
        - when: {window_is: right, window_comes: later}
          then: 29.8
        - when: {window_is: far_right, window_comes: now}
          then: 46.3
        - when: {window_is: far_right, window_comes: soon}
          then: 48.7
        - when: {window_is: far_right, window_comes: later}
          then: 47.1
        relative: false
      climb_deg:
        range: [-12.2, 12.2]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 4.04
        - when: {window_lies: above, window_comes: soon}
          then: 1.89
        - when: {window_lies: above, window_comes: later}
          then: 3.15
        - when: {window_lies: far_above, window_comes: now}
          then: 12.2
        - when: {window_lies: far_above, window_comes: soon}
          then: 6.49
        - when: {window_lies: far_above, window_comes: later}
          then: 11.5
        - when: {speed_is: high, window_comes: now}
          then: 0.35
        - when: {speed_is: high, window_comes: soon}
          then: 1.04
        - when: {speed_is: high, window_comes: later}
          then: 2.07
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
          then: 0.734
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.528
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.138
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.841
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.832
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.58
        - when: {rolling: right, window_comes: now}
          then: -0.241
        - when: {rolling: right, window_comes: soon}
          then: -0.24
        - when: {rolling: right, window_comes: later}
          then: -0.0499
        - when: {nose_swings: right, window_comes: now}
          then: -0.268
        - when: {nose_swings: right, window_comes: soon}
          then: -0.195
        - when: {nose_swings: right, window_comes: later}
          then: -0.0393
        - when: {ball_is: left}
          then: -0.188
        - when: {banked: right}
          then: 0.05
        trim:
        - when: {roll_wanted_is: right}
          then: 0.000663
      elevator:
        range: [-0.46, 0.46]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.154
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.117
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0712
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.369
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.456
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.362
        - when: {path_curves: up, window_comes: now}
          then: 0.202
        - when: {path_curves: up, window_comes: soon}
          then: 0.036
        - when: {path_curves: up, window_comes: later}
          then: 0.0192
        - when: {nose_moves: up, window_comes: now}
          then: 0.514
        - when: {nose_moves: up, window_comes: soon}
          then: 0.134
        - when: {nose_moves: up, window_comes: later}
          then: 0.057
        - when: {turn_is: medium}
          then: -0.0677
        - when: {turn_is: steep}
          then: -0.286
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0162
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 0.841
        - when: {flying: uphill}
          then: 0.203
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.142
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.31
        - when: {nose_swings: right, window_comes: soon}
          then: -0.195
        - when: {nose_swings: right, window_comes: later}
          then: 0.00753
        - when: {ball_is: left, window_comes: now}
          then: 0.0189
        - when: {ball_is: left, window_comes: soon}
          then: 0.0465
        - when: {ball_is: left, window_comes: later}
          then: 0.00685
        - when: {window_drifts: right, window_comes: now}
          then: -0.0076
        - when: {window_drifts: right, window_comes: soon}
          then: 0.0182
        - when: {window_drifts: right, window_comes: later}
          then: 0.0226
        trim: []
settings: {}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.497, p95_miss_ft: 3.104, max_bank_deg: 31.86, stick_travel_per_s: 0.094,
    rudder_travel_per_s: 0.011, guard_interventions: 0, crashes: 0}
learning_curve:
- {flights: 0, median_miss_ft: 6.38, passed: 1.0}
- {flights: 16, median_miss_ft: 0.76, passed: 1.0}
- {flights: 208, median_miss_ft: 0.57, passed: 1.0}
- {flights: 400, median_miss_ft: 0.57, passed: 1.0}
- {flights: 592, median_miss_ft: 0.58, passed: 1.0}
