format: 1
method: rules
aircraft: OV10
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
  banked:
    quantity: roll_deg
    labels: [left, not, right]
    thresholds: [-60.0, 0.0, 60.0]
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
  speed_is:
    quantity: speed_excess_kt
    labels: [low, right, high]
    thresholds: [-72.0, 0.0, 72.0]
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
style: {bank_deg: 47.0, climb_deg: 5.6, stick_travel_per_s: 0.18}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-54.0, 54.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 13.2
        - when: {window_is: slightly_right, window_comes: soon}
          then: 7.42
        - when: {window_is: slightly_right, window_comes: later}
          then: 11.8
        - when: {window_is: right, window_comes: now}
          then: 54.0
        - when: {window_is: right, window_comes: soon}
          then: 28.9
        - when: {window_is: right, window_comes: later}
          then: 38.5
        - when: {window_is: far_right, window_comes: now}
          then: 54.0
        - when: {window_is: far_right, window_comes: soon}
          then: 47.3
        - when: {window_is: far_right, window_comes: later}
          then: 54.0
        relative: false
      climb_deg:
        range: [-7.8, 7.8]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 4.72
        - when: {window_lies: above, window_comes: soon}
          then: 3.72
        - when: {window_lies: above, window_comes: later}
          then: 3.6
        - when: {window_lies: far_above, window_comes: now}
          then: 7.13
        - when: {window_lies: far_above, window_comes: soon}
          then: 7.8
        - when: {window_lies: far_above, window_comes: later}
          then: 7.8
        - when: {speed_is: high, window_comes: now}
          then: 0.672
        - when: {speed_is: high, window_comes: soon}
          then: 1.54
        - when: {speed_is: high, window_comes: later}
          then: 2.9
        relative: true
      speed_excess_kt:
        range: [-17.0, 17.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.62, 0.62]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.293
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.533
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.109
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.498
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.494
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.482
        - when: {rolling: right, window_comes: now}
          then: -0.693
        - when: {rolling: right, window_comes: soon}
          then: -0.653
        - when: {rolling: right, window_comes: later}
          then: -0.225
        - when: {nose_swings: right, window_comes: now}
          then: -0.0584
        - when: {nose_swings: right, window_comes: soon}
          then: -0.138
        - when: {nose_swings: right, window_comes: later}
          then: -0.186
        - when: {ball_is: left}
          then: -0.07
        - when: {banked: right}
          then: 0.0226
        trim:
        - when: {roll_wanted_is: right}
          then: 0.00178
      elevator:
        range: [-0.55, 0.55]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.109
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0518
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.022
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.55
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.382
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.171
        - when: {path_curves: up, window_comes: now}
          then: 1.26
        - when: {path_curves: up, window_comes: soon}
          then: 0.0857
        - when: {path_curves: up, window_comes: later}
          then: 0.0495
        - when: {nose_moves: up, window_comes: now}
          then: 0.739
        - when: {nose_moves: up, window_comes: soon}
          then: 0.466
        - when: {nose_moves: up, window_comes: later}
          then: 0.0397
        - when: {turn_is: medium}
          then: -0.0655
        - when: {turn_is: steep}
          then: -0.328
        trim:
        - when: {path_wanted_is: higher}
          then: -0.00296
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.14
        - when: {flying: uphill}
          then: 0.149
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.346
      rudder:
        range: [-0.3, 0.3]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.0735
        - when: {nose_swings: right, window_comes: soon}
          then: -0.779
        - when: {nose_swings: right, window_comes: later}
          then: -0.0493
        - when: {ball_is: left, window_comes: now}
          then: 0.178
        - when: {ball_is: left, window_comes: soon}
          then: 0.159
        - when: {ball_is: left, window_comes: later}
          then: 0.0316
        - when: {window_drifts: right, window_comes: now}
          then: 0.0333
        - when: {window_drifts: right, window_comes: soon}
          then: 0.00661
        - when: {window_drifts: right, window_comes: later}
          then: 0.0306
        trim: []
settings: {}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.773, p95_miss_ft: 4.071, max_bank_deg: 48.358, stick_travel_per_s: 0.12,
    rudder_travel_per_s: 0.02, guard_interventions: 0, crashes: 0}
learning_curve:
- {flights: 0, median_miss_ft: 18.91, passed: 0.857}
- {flights: 16, median_miss_ft: 8.94, passed: 1.0}
- {flights: 208, median_miss_ft: 0.99, passed: 1.0}
- {flights: 400, median_miss_ft: 2.09, passed: 1.0}
- {flights: 592, median_miss_ft: 0.76, passed: 1.0}
