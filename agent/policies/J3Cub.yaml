format: 1
method: rules
aircraft: J3Cub
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 2
  minutes: 4.6
seed: 0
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
  banked:
    quantity: roll_deg
    labels: [left, not, right]
    thresholds: [-60.0, 0.0, 60.0]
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
    thresholds: [-26.0, 0.0, 26.0]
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
  speed_is:
    quantity: speed_excess_kt
    labels: [low, right, high]
    thresholds: [-24.0, 0.0, 24.0]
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
  speed_falls:
    quantity: speed_excess_kt
    labels: [short, not]
    thresholds: [-22.0, 0.0]
    graded: true
  stall_is:
    quantity: airspeed_kt
    labels: [near, far]
    thresholds: [33.0, 48.0]
    graded: true
changes: []
style: {bank_deg: 19.0, climb_deg: 8.6, stick_travel_per_s: 0.6}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-48.0, 48.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 17.0
        - when: {window_is: slightly_right, window_comes: soon}
          then: 12.3
        - when: {window_is: slightly_right, window_comes: later}
          then: 7.54
        - when: {window_is: right, window_comes: now}
          then: 48.0
        - when: {window_is: right, window_comes: soon}
          then: 41.6
        - when: {window_is: right, window_comes: later}
          then: 28.6
        - when: {window_is: far_right, window_comes: now}
          then: 48.0
        - when: {window_is: far_right, window_comes: soon}
          then: 48.0
        - when: {window_is: far_right, window_comes: later}
          then: 48.0
        relative: false
      climb_deg:
        range: [-12.5, 12.5]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 12.8
        - when: {window_lies: above, window_comes: soon}
          then: 5.43
        - when: {window_lies: above, window_comes: later}
          then: 8.6
        - when: {window_lies: far_above, window_comes: now}
          then: 11.6
        - when: {window_lies: far_above, window_comes: soon}
          then: 8.22
        - when: {window_lies: far_above, window_comes: later}
          then: 11.8
        - when: {speed_is: high, window_comes: now}
          then: 1.34
        - when: {speed_is: high, window_comes: soon}
          then: 1.7
        - when: {speed_is: high, window_comes: later}
          then: 1.8
        - when: {speed_falls: short, stall_is: near}
          then: -24.9
        relative: true
      speed_excess_kt:
        range: [-16.0, 16.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.95, 0.95]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.561
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.532
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.148
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.765
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.836
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.697
        - when: {rolling: right, window_comes: now}
          then: -0.177
        - when: {rolling: right, window_comes: soon}
          then: -0.285
        - when: {rolling: right, window_comes: later}
          then: -0.0252
        - when: {nose_swings: right, window_comes: now}
          then: -0.142
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0516
        - when: {nose_swings: right, window_comes: later}
          then: -0.0344
        - when: {ball_is: left}
          then: -0.073
        - when: {banked: right}
          then: -0.00359
        trim:
        - when: {roll_wanted_is: right}
          then: 0.0024
      elevator:
        range: [-1.0, 1.0]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.271
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.2
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.161
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -1.0
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -1.0
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -1.0
        - when: {path_curves: up, window_comes: now}
          then: 0.439
        - when: {path_curves: up, window_comes: soon}
          then: 0.0669
        - when: {path_curves: up, window_comes: later}
          then: 0.0213
        - when: {nose_moves: up, window_comes: now}
          then: 0.929
        - when: {nose_moves: up, window_comes: soon}
          then: 0.193
        - when: {nose_moves: up, window_comes: later}
          then: 0.0844
        - when: {turn_is: medium}
          then: -0.433
        - when: {turn_is: steep}
          then: -1.0
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0668
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.03
        - when: {flying: uphill}
          then: 0.0814
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.105
      rudder:
        range: [-0.43, 0.43]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.0601
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0587
        - when: {nose_swings: right, window_comes: later}
          then: -0.0226
        - when: {ball_is: left, window_comes: now}
          then: 0.152
        - when: {ball_is: left, window_comes: soon}
          then: 0.197
        - when: {ball_is: left, window_comes: later}
          then: 0.0973
        - when: {window_drifts: right, window_comes: now}
          then: 0.0405
        - when: {window_drifts: right, window_comes: soon}
          then: 0.0283
        - when: {window_drifts: right, window_comes: later}
          then: 0.0281
        trim: []
settings: {}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 1.538, p95_miss_ft: 6.37, max_bank_deg: 19.346, stick_travel_per_s: 0.18, rudder_travel_per_s: 0.016,
    guard_interventions: 0, crashes: 0}
learning_curve:
- {flights: 0, median_miss_ft: 4.35, passed: 1.0}
- {flights: 16, median_miss_ft: 1.66, passed: 1.0}
- {flights: 208, median_miss_ft: 1.06, passed: 1.0}
- {flights: 400, median_miss_ft: 0.71, passed: 1.0}
- {flights: 592, median_miss_ft: 0.67, passed: 1.0}
