format: 1
method: rules
aircraft: c172p
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 2
  minutes: 4.7
- source: scripted
  pilot: instructor
  files: []
  flights: 12
  minutes: 125.4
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
    thresholds: [-16.0, 0.0, 16.0]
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
  speed_falls:
    quantity: speed_excess_kt
    labels: [short, not]
    thresholds: [-36.0, 0.0]
    graded: true
  stall_is:
    quantity: airspeed_kt
    labels: [near, far]
    thresholds: [52.0, 75.0]
    graded: true
  centre_line_is:
    quantity: centre_line_right_ft
    labels: [left, under, right]
    thresholds: [-240.0, 0.0, 240.0]
    graded: true
  centre_line_lies:
    quantity: centre_line_right_ft
    labels: [left, under, right]
    thresholds: [-40.0, 0.0, 40.0]
    graded: true
  track_runs:
    quantity: runway_track_deg
    labels: [left, straight, right]
    thresholds: [-45.0, 0.0, 45.0]
    graded: true
  nose_points:
    quantity: runway_nose_deg
    labels: [left, straight, right]
    thresholds: [-15.0, 0.0, 15.0]
    graded: true
  heading_wanted_is:
    quantity: runway_nose_deg_gap
    labels: [left, held, right]
    thresholds: [-15.0, 0.0, 15.0]
    graded: true
  nose_turns:
    quantity: heading_rate_dps
    labels: [left, not, right]
    thresholds: [-20.0, 0.0, 20.0]
    graded: true
  wings_lean:
    quantity: roll_deg
    labels: [left, not, right]
    thresholds: [-30.0, 0.0, 30.0]
    graded: true
  wings_wanted:
    quantity: roll_deg_gap
    labels: [left, held, right]
    thresholds: [-25.0, 0.0, 25.0]
    graded: true
  wing_trim_wanted:
    quantity: roll_deg_gap
    labels: [left, none, right]
    thresholds: [-3.0, 0.0, 3.0]
    graded: true
  wings_roll:
    quantity: roll_rate_dps
    labels: [left, not, right]
    thresholds: [-30.0, 0.0, 30.0]
    graded: true
  tail_swings:
    quantity: nose_swing_dps
    labels: [right, not, left]
    thresholds: [-15.0, 0.0, 15.0]
    graded: true
  glide_slope_is:
    quantity: glide_slope_above_ft
    labels: [below, here, above]
    thresholds: [-29.0, 0.0, 29.0]
    graded: true
  slope_is:
    quantity: slope_excess_deg
    labels: [steep, right, shallow]
    thresholds: [-4.0, 0.0, 4.0]
    graded: true
  slope_wanted_is:
    quantity: slope_excess_deg_gap
    labels: [lower, held, higher]
    thresholds: [-6.0, 0.0, 6.0]
    graded: true
  attitude_wanted_is:
    quantity: pitch_deg_gap
    labels: [lower, held, higher]
    thresholds: [-6.0, 0.0, 6.0]
    graded: true
  climb_out_wanted:
    quantity: climb_deg_gap
    labels: [lower, held, higher]
    thresholds: [-6.0, 0.0, 6.0]
    graded: true
  sink_wanted_is:
    quantity: climb_fpm_gap
    labels: [more, held, less]
    thresholds: [-570.0, 0.0, 570.0]
    graded: true
  nose_pitches:
    quantity: pitch_rate_dps
    labels: [down, not, up]
    thresholds: [-12.0, 0.0, 12.0]
    graded: true
  wing_lifts:
    quantity: lift_g
    labels: [less, evenly, more]
    thresholds: [-0.6, 0.0, 0.6]
    graded: true
  pace_wanted_is:
    quantity: spare_speed_kt_gap
    labels: [slower, held, faster]
    thresholds: [-17.0, 0.0, 17.0]
    graded: true
  airspeed_is:
    quantity: spare_speed_kt
    labels: [slow, right, brisk, fast, very_fast]
    thresholds: [-8.5, 0.0, 11.0, 23.0, 45.0]
    graded: true
  final_is:
    quantity: agl_ft
    labels: [short, long]
    thresholds: [300.0, 500.0]
    graded: true
  height_is:
    quantity: agl_ft
    labels: [low, safe]
    thresholds: [30.0, 80.0]
    graded: true
  wheels_are:
    quantity: agl_ft
    labels: [touching, close, near, clear]
    thresholds: [5.0, 7.9, 14.0, 24.0]
    graded: true
changes:
- leave: takeoff_roll
  enter: climb
  when:
  - {quantity: airspeed_kt, above: 55.9}
- leave: climb
  enter: en_route
  when:
  - {quantity: agl_ft, above: 400.0}
- leave: en_route
  enter: approach
  when:
  - {quantity: on_final, above: 0.5}
- leave: approach
  enter: flare
  when:
  - {quantity: agl_ft, below: 22.0}
- leave: flare
  enter: roll_out
  when:
  - {quantity: wheels_on_ground, above: 0.5}
- leave: approach
  enter: go_around
  when:
  - {quantity: agl_ft, below: 200.0}
  - {quantity: off_centre_ft, above: 69.0}
- leave: approach
  enter: go_around
  when:
  - {quantity: agl_ft, below: 200.0}
  - {quantity: off_slope_ft, above: 47.0}
- leave: approach
  enter: go_around
  when:
  - {quantity: agl_ft, below: 200.0}
  - {quantity: off_speed_kt, above: 12.0}
- leave: flare
  enter: go_around
  when:
  - {quantity: runway_remaining_ft, below: 460.0}
- leave: go_around
  enter: en_route
  when:
  - {quantity: agl_ft, above: 400.0}
drills_flown: 1184
style: {bank_deg: 33.0, climb_deg: 7.1, stick_travel_per_s: 0.35}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-60.0, 60.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 15.0
        - when: {window_is: slightly_right, window_comes: soon}
          then: 11.8
        - when: {window_is: slightly_right, window_comes: later}
          then: 6.96
        - when: {window_is: right, window_comes: now}
          then: 60.0
        - when: {window_is: right, window_comes: soon}
          then: 36.1
        - when: {window_is: right, window_comes: later}
          then: 28.3
        - when: {window_is: far_right, window_comes: now}
          then: 60.0
        - when: {window_is: far_right, window_comes: soon}
          then: 59.5
        - when: {window_is: far_right, window_comes: later}
          then: 60.0
        relative: false
      climb_deg:
        range: [-12.2, 12.2]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 3.95
        - when: {window_lies: above, window_comes: soon}
          then: 2.94
        - when: {window_lies: above, window_comes: later}
          then: 3.17
        - when: {window_lies: far_above, window_comes: now}
          then: 11.6
        - when: {window_lies: far_above, window_comes: soon}
          then: 9.76
        - when: {window_lies: far_above, window_comes: later}
          then: 11.9
        - when: {speed_is: high, window_comes: now}
          then: -1.95
        - when: {speed_is: high, window_comes: soon}
          then: -4.3
        - when: {speed_is: high, window_comes: later}
          then: 0.141
        - when: {speed_falls: short, stall_is: near}
          then: -35.9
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
          then: 0.709
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.55
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.181
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 1.0
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 1.0
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.811
        - when: {rolling: right, window_comes: now}
          then: -0.034
        - when: {rolling: right, window_comes: soon}
          then: -0.242
        - when: {rolling: right, window_comes: later}
          then: -0.0258
        - when: {nose_swings: right, window_comes: now}
          then: -0.0164
        - when: {nose_swings: right, window_comes: soon}
          then: -0.241
        - when: {nose_swings: right, window_comes: later}
          then: -0.0709
        - when: {ball_is: left}
          then: -0.125
        - when: {banked: right}
          then: 0.0381
        trim:
        - when: {roll_wanted_is: right}
          then: 0.00117
      elevator:
        range: [-0.4, 0.4]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.114
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0822
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0822
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.4
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.4
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.4
        - when: {path_curves: up, window_comes: now}
          then: 0.239
        - when: {path_curves: up, window_comes: soon}
          then: 0.023
        - when: {path_curves: up, window_comes: later}
          then: 0.0059
        - when: {nose_moves: up, window_comes: now}
          then: 0.22
        - when: {nose_moves: up, window_comes: soon}
          then: 0.0425
        - when: {nose_moves: up, window_comes: later}
          then: 0.0114
        - when: {turn_is: medium}
          then: -0.0731
        - when: {turn_is: steep}
          then: -0.378
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0177
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 0.742
        - when: {flying: uphill}
          then: 0.176
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.205
      rudder:
        range: [-0.51, 0.51]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.442
        - when: {nose_swings: right, window_comes: soon}
          then: -0.701
        - when: {nose_swings: right, window_comes: later}
          then: -0.0363
        - when: {ball_is: left, window_comes: now}
          then: 0.0219
        - when: {ball_is: left, window_comes: soon}
          then: 0.0435
        - when: {ball_is: left, window_comes: later}
          then: 0.0252
        - when: {window_drifts: right, window_comes: now}
          then: 0.0146
        - when: {window_drifts: right, window_comes: soon}
          then: -0.0209
        - when: {window_drifts: right, window_comes: later}
          then: 0.0944
        trim: []
  takeoff_roll:
    goals:
      runway_nose_deg:
        range: [-3.3, 3.0]
        rules:
        - when: {centre_line_lies: right}
          then: 32.0
        - when: {}
          then: 0.0835
        relative: false
    effects:
      aileron:
        range: [-0.6, 0.6]
        rules:
        - when: {wings_lean: right}
          then: -0.493
        - when: {}
          then: 0.016
        trim: []
      elevator:
        range: [-0.6, 0.6]
        rules:
        - when: {airspeed_is: slow}
          then: 0.00391
        - when: {airspeed_is: right}
          then: 0.0202
        - when: {airspeed_is: brisk}
          then: 0.0774
        - when: {airspeed_is: fast}
          then: 0.0745
        - when: {airspeed_is: very_fast}
          then: 0.09
        trim: []
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {heading_wanted_is: right}
          then: 1.96
        - when: {nose_turns: right}
          then: -0.658
        - when: {}
          then: -0.0166
        trim: []
  climb:
    goals:
      roll_deg:
        range: [-7.3, 7.4]
        rules:
        - when: {centre_line_is: right}
          then: 53.8
        - when: {track_runs: right}
          then: -94.0
        - when: {}
          then: 0.083
        relative: false
      climb_deg:
        range: [-3.2, 13.0]
        rules:
        - when: {airspeed_is: slow}
          then: 0.0809
        - when: {airspeed_is: right}
          then: 0.621
        - when: {airspeed_is: brisk}
          then: 3.74
        - when: {airspeed_is: fast}
          then: 11.1
        - when: {airspeed_is: very_fast}
          then: 17.8
        relative: false
    effects:
      aileron:
        range: [-0.6, 0.6]
        rules:
        - when: {wings_wanted: right}
          then: 1.25
        - when: {wings_roll: right}
          then: -0.299
        - when: {}
          then: -0.0231
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.0255
      elevator:
        range: [-0.6, 0.6]
        rules:
        - when: {climb_out_wanted: higher}
          then: -0.293
        - when: {nose_pitches: up}
          then: 0.113
        - when: {wing_lifts: more}
          then: -0.000869
        - when: {airspeed_is: slow}
          then: -0.165
        - when: {airspeed_is: right}
          then: -0.131
        - when: {airspeed_is: brisk}
          then: 0.00283
        - when: {airspeed_is: fast}
          then: -0.00186
        - when: {airspeed_is: very_fast}
          then: 0.0469
        trim:
        - when: {climb_out_wanted: higher}
          then: -0.0549
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {tail_swings: left}
          then: -0.21
        - when: {}
          then: 0.0331
        trim: []
      gear:
        range: [-1.0, 1.0]
        rules:
        - when: {height_is: low}
          then: 0.655
        - when: {height_is: safe}
          then: -0.365
        trim: []
  approach:
    goals:
      roll_deg:
        range: [-45.0, 32.0]
        rules:
        - when: {centre_line_is: right}
          then: 109.0
        - when: {track_runs: right}
          then: -117.0
        - when: {}
          then: 0.0175
        relative: false
      slope_excess_deg:
        range: [-10.0, 16.0]
        rules:
        - when: {glide_slope_is: above}
          then: 8.29
        - when: {}
          then: -0.0605
        relative: false
      spare_speed_kt:
        range: [-18.0, 38.0]
        rules:
        - when: {final_is: short}
          then: 0.395
        - when: {final_is: long}
          then: 13.1
        relative: false
    effects:
      aileron:
        range: [-1.0, 1.0]
        rules:
        - when: {wings_wanted: right}
          then: 1.89
        - when: {wings_roll: right}
          then: -0.479
        - when: {}
          then: 0.0873
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.0554
      elevator:
        range: [-1.0, 1.0]
        rules:
        - when: {slope_wanted_is: higher}
          then: -0.577
        - when: {nose_pitches: up}
          then: 0.186
        - when: {wing_lifts: more}
          then: 0.0637
        - when: {airspeed_is: slow}
          then: -0.162
        - when: {airspeed_is: right}
          then: -0.0183
        - when: {airspeed_is: brisk}
          then: 0.062
        - when: {airspeed_is: fast}
          then: 0.241
        - when: {airspeed_is: very_fast}
          then: 0.418
        trim:
        - when: {slope_wanted_is: higher}
          then: -0.0359
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {tail_swings: left}
          then: -0.218
        - when: {}
          then: 0.00815
        trim: []
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {pace_wanted_is: faster}
          then: 1.14
        - when: {slope_is: shallow}
          then: -0.0201
        - when: {}
          then: -0.0135
        trim:
        - when: {pace_wanted_is: faster}
          then: 0.0192
      flaps:
        range: [-1.0, 1.0]
        rules:
        - when: {airspeed_is: slow}
          then: 0.0663
        - when: {airspeed_is: right}
          then: 0.0678
        - when: {airspeed_is: brisk}
          then: 0.053
        - when: {airspeed_is: fast}
          then: -0.955
        - when: {airspeed_is: very_fast}
          then: -0.872
        trim: []
  flare:
    goals:
      roll_deg:
        range: [-5.7, 6.4]
        rules:
        - when: {centre_line_is: right}
          then: 98.0
        - when: {track_runs: right}
          then: -123.0
        - when: {}
          then: 0.735
        relative: false
      climb_fpm:
        range: [-670.0, 92.0]
        rules:
        - when: {wheels_are: touching}
          then: -37.1
        - when: {wheels_are: close}
          then: -77.9
        - when: {wheels_are: near}
          then: -280.0
        - when: {wheels_are: clear}
          then: -282.0
        relative: false
      pitch_deg:
        range: [-5.3, 9.1]
        rules:
        - when: {wheels_are: touching}
          then: 15.3
        - when: {wheels_are: close}
          then: 6.93
        - when: {wheels_are: near}
          then: 4.87
        - when: {wheels_are: clear}
          then: 2.45
        relative: false
    effects:
      aileron:
        range: [-0.6, 0.6]
        rules:
        - when: {wings_wanted: right}
          then: 2.37
        - when: {wings_roll: right}
          then: -0.635
        - when: {}
          then: -0.00765
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.0505
      elevator:
        range: [-0.81, 0.81]
        rules:
        - when: {sink_wanted_is: less}
          then: -0.576
        - when: {nose_pitches: up}
          then: 0.194
        - when: {wing_lifts: more}
          then: 0.0675
        - when: {attitude_wanted_is: higher}
          then: -0.354
        - when: {airspeed_is: slow}
          then: -0.156
        - when: {airspeed_is: right}
          then: 0.102
        - when: {airspeed_is: brisk}
          then: 0.411
        - when: {airspeed_is: fast}
          then: 0.387
        - when: {airspeed_is: very_fast}
          then: 0.527
        trim:
        - when: {sink_wanted_is: less}
          then: -0.0859
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {tail_swings: left}
          then: -0.277
        - when: {nose_points: right}
          then: -0.148
        - when: {}
          then: 0.00228
        trim: []
  roll_out:
    goals:
      runway_nose_deg:
        range: [-7.2, 6.4]
        rules:
        - when: {centre_line_lies: right}
          then: 3.77
        - when: {}
          then: -0.254
        relative: false
    effects:
      aileron:
        range: [-0.6, 0.6]
        rules:
        - when: {wings_lean: right}
          then: -2.82
        - when: {}
          then: 0.0944
        trim: []
      rudder:
        range: [-0.69, 0.69]
        rules:
        - when: {heading_wanted_is: right}
          then: 1.14
        - when: {nose_turns: right}
          then: -0.628
        - when: {}
          then: -0.0176
        trim: []
      brakes:
        range: [-1.0, 1.0]
        rules:
        - when: {airspeed_is: slow}
          then: 0.0389
        - when: {airspeed_is: right}
          then: -0.223
        - when: {airspeed_is: brisk}
          then: -0.169
        - when: {airspeed_is: fast}
          then: -0.252
        - when: {airspeed_is: very_fast}
          then: -0.224
        trim: []
  go_around:
    goals:
      roll_deg:
        range: [-15.0, 13.0]
        rules:
        - when: {centre_line_is: right}
          then: 70.7
        - when: {track_runs: right}
          then: -107.0
        - when: {}
          then: -0.905
        relative: false
      climb_deg:
        range: [-5.4, 10.0]
        rules:
        - when: {airspeed_is: slow}
          then: 5.23
        - when: {airspeed_is: right}
          then: 2.03
        - when: {airspeed_is: brisk}
          then: 3.51
        - when: {airspeed_is: fast}
          then: 9.27
        - when: {airspeed_is: very_fast}
          then: 7.13
        relative: false
    effects:
      aileron:
        range: [-0.85, 0.85]
        rules:
        - when: {wings_wanted: right}
          then: 1.83
        - when: {wings_roll: right}
          then: -0.418
        - when: {}
          then: 0.00407
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.0413
      elevator:
        range: [-0.69, 0.69]
        rules:
        - when: {climb_out_wanted: higher}
          then: -0.315
        - when: {nose_pitches: up}
          then: 0.157
        - when: {wing_lifts: more}
          then: -0.0285
        - when: {airspeed_is: slow}
          then: -0.355
        - when: {airspeed_is: right}
          then: -0.134
        - when: {airspeed_is: brisk}
          then: 0.0328
        - when: {airspeed_is: fast}
          then: 0.0547
        - when: {airspeed_is: very_fast}
          then: 0.074
        trim:
        - when: {climb_out_wanted: higher}
          then: -0.0622
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {tail_swings: left}
          then: 0.00748
        - when: {}
          then: 0.0181
        trim: []
      flaps:
        range: [-1.0, 1.0]
        rules:
        - when: {airspeed_is: slow}
          then: 0.11
        - when: {airspeed_is: right}
          then: 0.0756
        - when: {airspeed_is: brisk}
          then: 0.178
        - when: {airspeed_is: fast}
          then: -0.173
        - when: {airspeed_is: very_fast}
          then: -0.349
        trim: []
settings:
  en_route: {aileron: 0.052, elevator: 0.062, rudder: -0.002, throttle: 0.526, flaps: 0.0, gear: 0.0, brakes: 0.0}
  takeoff_roll: {aileron: 0.004, elevator: 0.002, rudder: 0.013, throttle: 1.0, flaps: 0.0, gear: 1.0, brakes: 0.0}
  climb: {aileron: 0.092, elevator: 0.098, rudder: 0.005, throttle: 1.0, flaps: 0.0, gear: 0.353, brakes: 0.0}
  approach: {aileron: 0.097, elevator: -0.167, rudder: -0.003, throttle: 0.519, flaps: 0.933, gear: 1.0, brakes: 0.0}
  flare: {aileron: 0.076, elevator: -0.175, rudder: -0.011, throttle: 0.0, flaps: 1.0, gear: 1.0, brakes: 0.0}
  roll_out: {aileron: 0.001, elevator: -0.213, rudder: 0.024, throttle: 0.0, flaps: 1.0, gear: 1.0, brakes: 0.54}
  go_around: {aileron: 0.134, elevator: 0.028, rudder: -0.009, throttle: 1.0, flaps: 0.26, gear: 0.0, brakes: 0.0}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.431, p95_miss_ft: 2.864, max_bank_deg: 33.513, stick_travel_per_s: 0.09,
    rudder_travel_per_s: 0.03, guard_interventions: 0, crashes: 0}
  circuit at Honolulu, paper weather: {flights: 6, windows: 54, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.724, p95_miss_ft: 3.318, max_bank_deg: 33.341, stick_travel_per_s: 0.128,
    rudder_travel_per_s: 0.029, guard_interventions: 0, crashes: 0, landed: 1.0, median_sink_fpm: 121.448}
learning_curve:
- {flights: 0, median_miss_ft: 4.38, passed: 1.0}
- {flights: 16, median_miss_ft: 0.66, passed: 1.0}
- {flights: 208, median_miss_ft: 0.64, passed: 1.0}
- {flights: 400, median_miss_ft: 0.71, passed: 1.0}
- {flights: 592, median_miss_ft: 0.55, passed: 1.0}
