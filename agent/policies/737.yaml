format: 1
method: rules
aircraft: '737'
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 21.1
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
changes: []
style: {bank_deg: 49.0, climb_deg: 6.2, stick_travel_per_s: 0.49}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-54.0, 54.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 16.8
        - when: {window_is: slightly_right, window_comes: soon}
          then: 10.9
        - when: {window_is: slightly_right, window_comes: later}
          then: 12.7
        - when: {window_is: right, window_comes: now}
          then: 54.0
        - when: {window_is: right, window_comes: soon}
          then: 42.4
        - when: {window_is: right, window_comes: later}
          then: 49.0
        - when: {window_is: far_right, window_comes: now}
          then: 54.0
        - when: {window_is: far_right, window_comes: soon}
          then: 54.0
        - when: {window_is: far_right, window_comes: later}
          then: 54.0
        relative: false
      climb_deg:
        range: [-13.7, 13.7]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 1.24
        - when: {window_lies: above, window_comes: soon}
          then: 0.896
        - when: {window_lies: above, window_comes: later}
          then: 1.36
        - when: {window_lies: far_above, window_comes: now}
          then: 8.22
        - when: {window_lies: far_above, window_comes: soon}
          then: 6.38
        - when: {window_lies: far_above, window_comes: later}
          then: 8.08
        - when: {speed_is: high, window_comes: now}
          then: 0.345
        - when: {speed_is: high, window_comes: soon}
          then: 0.661
        - when: {speed_is: high, window_comes: later}
          then: -0.00858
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
          then: 0.272
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 1.36
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.26
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 1.0
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.85
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.854
        - when: {rolling: right, window_comes: now}
          then: -0.237
        - when: {rolling: right, window_comes: soon}
          then: -0.918
        - when: {rolling: right, window_comes: later}
          then: -0.176
        - when: {nose_swings: right, window_comes: now}
          then: -0.0767
        - when: {nose_swings: right, window_comes: soon}
          then: -1.6
        - when: {nose_swings: right, window_comes: later}
          then: -0.116
        - when: {ball_is: left}
          then: -0.0405
        - when: {banked: right}
          then: 0.114
        trim:
        - when: {roll_wanted_is: right}
          then: 0.0052
      elevator:
        range: [-1.0, 1.0]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.12
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.177
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0582
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -1.0
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -1.0
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.592
        - when: {path_curves: up, window_comes: now}
          then: 1.27
        - when: {path_curves: up, window_comes: soon}
          then: 0.231
        - when: {path_curves: up, window_comes: later}
          then: -0.0134
        - when: {nose_moves: up, window_comes: now}
          then: 0.0984
        - when: {nose_moves: up, window_comes: soon}
          then: 1.45
        - when: {nose_moves: up, window_comes: later}
          then: 0.127
        - when: {turn_is: medium}
          then: -0.182
        - when: {turn_is: steep}
          then: -0.831
        trim:
        - when: {path_wanted_is: higher}
          then: -0.00347
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.57
        - when: {flying: uphill}
          then: 0.299
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.173
      rudder:
        range: [-0.14, 0.14]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: 0.0787
        - when: {nose_swings: right, window_comes: soon}
          then: 0.00942
        - when: {nose_swings: right, window_comes: later}
          then: 0.011
        - when: {ball_is: left, window_comes: now}
          then: 0.0741
        - when: {ball_is: left, window_comes: soon}
          then: 0.069
        - when: {ball_is: left, window_comes: later}
          then: 0.00959
        - when: {window_drifts: right, window_comes: now}
          then: 0.0109
        - when: {window_drifts: right, window_comes: soon}
          then: -0.00194
        - when: {window_drifts: right, window_comes: later}
          then: 0.0155
        trim: []
settings: {}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 1.049, p95_miss_ft: 2.587, max_bank_deg: 56.487, stick_travel_per_s: 0.112,
    rudder_travel_per_s: 0.002, guard_interventions: 0, crashes: 0}
learning_curve:
- {flights: 0, median_miss_ft: 14.19, passed: 0.643}
- {flights: 16, median_miss_ft: 4.89, passed: 0.714}
- {flights: 208, median_miss_ft: 1.38, passed: 1.0}
- {flights: 400, median_miss_ft: 1.74, passed: 1.0}
- {flights: 592, median_miss_ft: 2.19, passed: 1.0}
