format: 1
method: rules
aircraft: OV10
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 2
  minutes: 4.7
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
    thresholds: [-8.5, 0.0, 8.5]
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
  speed_falls:
    quantity: speed_excess_kt
    labels: [short, not]
    thresholds: [-45.0, 0.0]
    graded: true
  stall_is:
    quantity: airspeed_kt
    labels: [near, far]
    thresholds: [120.0, 170.0]
    graded: true
changes: []
style: {bank_deg: 50.0, climb_deg: 5.4, stick_travel_per_s: 0.18}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-54.0, 54.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 12.7
        - when: {window_is: slightly_right, window_comes: soon}
          then: 9.65
        - when: {window_is: slightly_right, window_comes: later}
          then: 8.63
        - when: {window_is: right, window_comes: now}
          then: 52.2
        - when: {window_is: right, window_comes: soon}
          then: 32.8
        - when: {window_is: right, window_comes: later}
          then: 37.6
        - when: {window_is: far_right, window_comes: now}
          then: 45.1
        - when: {window_is: far_right, window_comes: soon}
          then: 40.2
        - when: {window_is: far_right, window_comes: later}
          then: 54.0
        relative: false
      climb_deg:
        range: [-7.8, 7.8]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 6.5
        - when: {window_lies: above, window_comes: soon}
          then: 4.34
        - when: {window_lies: above, window_comes: later}
          then: 4.06
        - when: {window_lies: far_above, window_comes: now}
          then: 7.8
        - when: {window_lies: far_above, window_comes: soon}
          then: 7.8
        - when: {window_lies: far_above, window_comes: later}
          then: 7.8
        - when: {speed_is: high, window_comes: now}
          then: 2.72
        - when: {speed_is: high, window_comes: soon}
          then: 3.17
        - when: {speed_is: high, window_comes: later}
          then: 3.44
        - when: {speed_falls: short, stall_is: near}
          then: -16.8
        relative: true
      speed_excess_kt:
        range: [-17.0, 17.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.6, 0.6]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.097
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.461
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.0968
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.574
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.6
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.6
        - when: {rolling: right, window_comes: now}
          then: -0.257
        - when: {rolling: right, window_comes: soon}
          then: -0.978
        - when: {rolling: right, window_comes: later}
          then: -0.285
        - when: {nose_swings: right, window_comes: now}
          then: 0.0115
        - when: {nose_swings: right, window_comes: soon}
          then: -0.114
        - when: {nose_swings: right, window_comes: later}
          then: -0.0897
        - when: {ball_is: left}
          then: -0.055
        - when: {banked: right}
          then: 0.0237
        trim:
        - when: {roll_wanted_is: right}
          then: 0.000163
      elevator:
        range: [-0.62, 0.62]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.0519
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.03
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0195
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.615
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.287
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.209
        - when: {path_curves: up, window_comes: now}
          then: 1.11
        - when: {path_curves: up, window_comes: soon}
          then: 0.0587
        - when: {path_curves: up, window_comes: later}
          then: 0.0152
        - when: {nose_moves: up, window_comes: now}
          then: 0.285
        - when: {nose_moves: up, window_comes: soon}
          then: 0.29
        - when: {nose_moves: up, window_comes: later}
          then: 0.0257
        - when: {turn_is: medium}
          then: -0.0716
        - when: {turn_is: steep}
          then: -0.303
        trim:
        - when: {path_wanted_is: higher}
          then: -0.00214
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.85
        - when: {flying: uphill}
          then: 0.201
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.285
      rudder:
        range: [-0.26, 0.26]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.00538
        - when: {nose_swings: right, window_comes: soon}
          then: -0.336
        - when: {nose_swings: right, window_comes: later}
          then: -0.021
        - when: {ball_is: left, window_comes: now}
          then: 0.151
        - when: {ball_is: left, window_comes: soon}
          then: 0.0905
        - when: {ball_is: left, window_comes: later}
          then: 0.034
        - when: {window_drifts: right, window_comes: now}
          then: 0.0867
        - when: {window_drifts: right, window_comes: soon}
          then: 0.0216
        - when: {window_drifts: right, window_comes: later}
          then: 0.0312
        trim: []
settings: {}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.432, p95_miss_ft: 2.483, max_bank_deg: 46.299, stick_travel_per_s: 0.099,
    rudder_travel_per_s: 0.013, guard_interventions: 0, crashes: 0}
learning_curve:
- {flights: 0, median_miss_ft: 10.04, passed: 1.0}
- {flights: 16, median_miss_ft: 2.39, passed: 1.0}
- {flights: 208, median_miss_ft: 1.17, passed: 1.0}
- {flights: 400, median_miss_ft: 0.85, passed: 1.0}
- {flights: 592, median_miss_ft: 1.0, passed: 1.0}
