format: 1
method: rules
aircraft: '737'
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 2
  minutes: 5.9
seed: 0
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
  banked:
    quantity: roll_deg
    labels: [left, not, right]
    thresholds: [-60.0, 0.0, 60.0]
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
    thresholds: [-5.7, 0.0, 5.7]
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
  speed_is:
    quantity: speed_excess_kt
    labels: [low, right, high]
    thresholds: [-100.0, 0.0, 100.0]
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
    thresholds: [-61.0, 0.0]
    graded: true
  stall_is:
    quantity: airspeed_kt
    labels: [near, far]
    thresholds: [170.0, 240.0]
    graded: true
changes: []
style: {bank_deg: 49.0, climb_deg: 6.1, stick_travel_per_s: 0.5}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-54.0, 54.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 13.8
        - when: {window_is: slightly_right, window_comes: soon}
          then: 11.7
        - when: {window_is: slightly_right, window_comes: later}
          then: 14.1
        - when: {window_is: right, window_comes: now}
          then: 34.8
        - when: {window_is: right, window_comes: soon}
          then: 32.6
        - when: {window_is: right, window_comes: later}
          then: 44.5
        - when: {window_is: far_right, window_comes: now}
          then: 53.8
        - when: {window_is: far_right, window_comes: soon}
          then: 53.7
        - when: {window_is: far_right, window_comes: later}
          then: 54.0
        relative: false
      climb_deg:
        range: [-13.7, 13.7]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 3.17
        - when: {window_lies: above, window_comes: soon}
          then: 1.42
        - when: {window_lies: above, window_comes: later}
          then: 2.66
        - when: {window_lies: far_above, window_comes: now}
          then: 13.7
        - when: {window_lies: far_above, window_comes: soon}
          then: 13.7
        - when: {window_lies: far_above, window_comes: later}
          then: 13.7
        - when: {speed_is: high, window_comes: now}
          then: 0.0856
        - when: {speed_is: high, window_comes: soon}
          then: -0.259
        - when: {speed_is: high, window_comes: later}
          then: -0.887
        - when: {speed_falls: short, stall_is: near}
          then: -57.1
        relative: true
      speed_excess_kt:
        range: [-11.0, 11.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-1.0, 1.0]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.167
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.949
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.262
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.645
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 1.0
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 1.0
        - when: {rolling: right, window_comes: now}
          then: -0.322
        - when: {rolling: right, window_comes: soon}
          then: -0.612
        - when: {rolling: right, window_comes: later}
          then: -0.131
        - when: {nose_swings: right, window_comes: now}
          then: -0.148
        - when: {nose_swings: right, window_comes: soon}
          then: -1.59
        - when: {nose_swings: right, window_comes: later}
          then: -0.154
        - when: {ball_is: left}
          then: 0.0115
        - when: {banked: right}
          then: 0.114
        trim:
        - when: {roll_wanted_is: right}
          then: 0.000867
      elevator:
        range: [-0.86, 0.86]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.0574
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0769
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0304
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.596
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.766
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.33
        - when: {path_curves: up, window_comes: now}
          then: 0.992
        - when: {path_curves: up, window_comes: soon}
          then: 0.177
        - when: {path_curves: up, window_comes: later}
          then: -0.0067
        - when: {nose_moves: up, window_comes: now}
          then: 0.00641
        - when: {nose_moves: up, window_comes: soon}
          then: 0.771
        - when: {nose_moves: up, window_comes: later}
          then: 0.052
        - when: {turn_is: medium}
          then: -0.146
        - when: {turn_is: steep}
          then: -0.641
        trim:
        - when: {path_wanted_is: higher}
          then: -0.00609
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 2.03
        - when: {flying: uphill}
          then: 0.145
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.0679
      rudder:
        range: [-0.12, 0.12]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: 0.237
        - when: {nose_swings: right, window_comes: soon}
          then: 0.0228
        - when: {nose_swings: right, window_comes: later}
          then: 0.0416
        - when: {ball_is: left, window_comes: now}
          then: 0.164
        - when: {ball_is: left, window_comes: soon}
          then: 0.168
        - when: {ball_is: left, window_comes: later}
          then: 0.0546
        - when: {window_drifts: right, window_comes: now}
          then: 0.0193
        - when: {window_drifts: right, window_comes: soon}
          then: -0.0252
        - when: {window_drifts: right, window_comes: later}
          then: 0.0195
        trim: []
settings: {}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.986, p95_miss_ft: 3.037, max_bank_deg: 53.689, stick_travel_per_s: 0.096,
    rudder_travel_per_s: 0.005, guard_interventions: 0, crashes: 0}
learning_curve:
- {flights: 0, median_miss_ft: 7.39, passed: 1.0}
- {flights: 16, median_miss_ft: 1.92, passed: 1.0}
- {flights: 208, median_miss_ft: 2.21, passed: 1.0}
- {flights: 400, median_miss_ft: 1.87, passed: 1.0}
- {flights: 592, median_miss_ft: 2.15, passed: 1.0}
