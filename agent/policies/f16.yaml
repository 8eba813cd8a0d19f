format: 1
method: rules
aircraft: f16
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 2
  minutes: 8.6
seed: 0
relations:
  window_is:
    quantity: window_right_dps
    labels: [far_left, left, slightly_left, ahead, slightly_right, right, far_right]
    thresholds: [-1.9, -0.53, -0.13, 0.0, 0.13, 0.53, 1.9]
    graded: true
  window_lies:
    quantity: window_above_dps
    labels: [far_below, below, level, above, far_above]
    thresholds: [-1.1, -0.11, 0.0, 0.11, 1.1]
    graded: true
  window_drifts:
    quantity: window_right_dps
    labels: [left, not, right]
    thresholds: [-0.26, 0.0, 0.26]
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
    thresholds: [-64.0, 0.0, 64.0]
    graded: true
  climb_wanted_is:
    quantity: climb_deg_gap
    labels: [much_lower, lower, held, higher, much_higher]
    thresholds: [-5.3, -0.53, 0.0, 0.53, 5.3]
    graded: true
  path_wanted_is:
    quantity: climb_deg_gap
    labels: [lower, held, higher]
    thresholds: [-1.1, 0.0, 1.1]
    graded: true
  path_curves:
    quantity: lift_g
    labels: [down, not, up]
    thresholds: [-1.0, 0.0, 1.0]
    graded: true
  nose_moves:
    quantity: pitch_rate_dps
    labels: [down, not, up]
    thresholds: [-4.0, 0.0, 4.0]
    graded: true
  turn_is:
    quantity: turn_load_g
    labels: [none, medium, steep]
    thresholds: [0.0, 0.3, 1.5]
    graded: true
  speed_wanted_is:
    quantity: speed_excess_kt_gap
    labels: [slower, held, faster]
    thresholds: [-70.0, 0.0, 70.0]
    graded: true
  speed_is:
    quantity: speed_excess_kt
    labels: [low, right, high]
    thresholds: [-140.0, 0.0, 140.0]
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
style: {bank_deg: 49.0, climb_deg: 7.7, stick_travel_per_s: 0.13}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-60.0, 60.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 14.9
        - when: {window_is: slightly_right, window_comes: soon}
          then: 10.4
        - when: {window_is: slightly_right, window_comes: later}
          then: 12.4
        - when: {window_is: right, window_comes: now}
          then: 60.0
        - when: {window_is: right, window_comes: soon}
          then: 45.7
        - when: {window_is: right, window_comes: later}
          then: 46.0
        - when: {window_is: far_right, window_comes: now}
          then: 35.9
        - when: {window_is: far_right, window_comes: soon}
          then: 37.9
        - when: {window_is: far_right, window_comes: later}
          then: 60.0
        relative: false
      climb_deg:
        range: [-23.8, 23.8]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 0.683
        - when: {window_lies: above, window_comes: soon}
          then: 0.631
        - when: {window_lies: above, window_comes: later}
          then: 1.13
        - when: {window_lies: far_above, window_comes: now}
          then: 7.61
        - when: {window_lies: far_above, window_comes: soon}
          then: 6.58
        - when: {window_lies: far_above, window_comes: later}
          then: 10.8
        - when: {speed_is: high, window_comes: now}
          then: -1.61
        - when: {speed_is: high, window_comes: soon}
          then: -0.512
        - when: {speed_is: high, window_comes: later}
          then: -0.665
        relative: true
      speed_excess_kt:
        range: [-24.0, 24.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.42, 0.42]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.0636
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.269
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.0727
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.283
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.404
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.292
        - when: {rolling: right, window_comes: now}
          then: -0.0227
        - when: {rolling: right, window_comes: soon}
          then: -0.25
        - when: {rolling: right, window_comes: later}
          then: -0.0451
        - when: {nose_swings: right, window_comes: now}
          then: -0.164
        - when: {nose_swings: right, window_comes: soon}
          then: -0.426
        - when: {nose_swings: right, window_comes: later}
          then: 0.0163
        - when: {ball_is: left}
          then: -0.0551
        - when: {banked: right}
          then: 0.0205
        trim:
        - when: {roll_wanted_is: right}
          then: 0.000234
      elevator:
        range: [-0.39, 0.39]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.0554
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0444
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0197
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.39
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.39
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.16
        - when: {path_curves: up, window_comes: now}
          then: 0.284
        - when: {path_curves: up, window_comes: soon}
          then: 0.0209
        - when: {path_curves: up, window_comes: later}
          then: 0.0289
        - when: {nose_moves: up, window_comes: now}
          then: -0.0153
        - when: {nose_moves: up, window_comes: soon}
          then: 0.0213
        - when: {nose_moves: up, window_comes: later}
          then: 0.0129
        - when: {turn_is: medium}
          then: -0.0393
        - when: {turn_is: steep}
          then: -0.231
        trim:
        - when: {path_wanted_is: higher}
          then: -0.00208
      throttle:
        range: [-0.55, 0.55]
        rules:
        - when: {speed_wanted_is: faster}
          then: 1.61
        - when: {flying: uphill}
          then: 0.131
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.18
      rudder:
        range: [-0.61, 0.61]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: 0.525
        - when: {nose_swings: right, window_comes: soon}
          then: 0.284
        - when: {nose_swings: right, window_comes: later}
          then: 0.0223
        - when: {ball_is: left, window_comes: now}
          then: 9.38e-05
        - when: {ball_is: left, window_comes: soon}
          then: 0.00383
        - when: {ball_is: left, window_comes: later}
          then: -0.0274
        - when: {window_drifts: right, window_comes: now}
          then: 0.116
        - when: {window_drifts: right, window_comes: soon}
          then: 0.0291
        - when: {window_drifts: right, window_comes: later}
          then: 0.064
        trim: []
settings: {}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.524, p95_miss_ft: 1.126, max_bank_deg: 59.278, stick_travel_per_s: 0.029,
    rudder_travel_per_s: 0.006, guard_interventions: 0, crashes: 0}
learning_curve:
- {flights: 0, median_miss_ft: 9.8, passed: 1.0}
- {flights: 16, median_miss_ft: 1.96, passed: 1.0}
- {flights: 208, median_miss_ft: 1.88, passed: 1.0}
- {flights: 400, median_miss_ft: 1.56, passed: 1.0}
- {flights: 592, median_miss_ft: 1.86, passed: 1.0}
