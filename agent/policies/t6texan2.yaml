format: 1
method: rules
aircraft: t6texan2
teachers:
- source: scripted
  pilot: instructor
  files: []
  flights: 5
  minutes: 17.0
- source: scripted
  pilot: instructor
  files: []
  flights: 12
  minutes: 109.1
seed: 0
relations:
  window_is:
    quantity: window_right_dps
    labels: [far_left, left, slightly_left, ahead, slightly_right, right, far_right]
    thresholds: [-3.6, -1.0, -0.25, 0.0, 0.25, 1.0, 3.6]
    graded: true
  window_lies:
    quantity: window_above_dps
    labels: [far_below, below, level, above, far_above]
    thresholds: [-2.0, -0.2, 0.0, 0.2, 2.0]
    graded: true
  window_drifts:
    quantity: window_right_dps
    labels: [left, not, right]
    thresholds: [-0.51, 0.0, 0.51]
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
    thresholds: [-78.0, 0.0, 78.0]
    graded: true
  climb_wanted_is:
    quantity: climb_deg_gap
    labels: [much_lower, lower, held, higher, much_higher]
    thresholds: [-10.0, -1.0, 0.0, 1.0, 10.0]
    graded: true
  path_wanted_is:
    quantity: climb_deg_gap
    labels: [lower, held, higher]
    thresholds: [-2.0, 0.0, 2.0]
    graded: true
  path_curves:
    quantity: lift_g
    labels: [down, not, up]
    thresholds: [-1.0, 0.0, 1.0]
    graded: true
  nose_moves:
    quantity: pitch_rate_dps
    labels: [down, not, up]
    thresholds: [-15.0, 0.0, 15.0]
    graded: true
  turn_is:
    quantity: turn_load_g
    labels: [none, medium, steep]
    thresholds: [0.0, 0.3, 1.5]
    graded: true
  speed_wanted_is:
    quantity: speed_excess_kt_gap
    labels: [slower, held, faster]
    thresholds: [-40.0, 0.0, 40.0]
    graded: true
  speed_is:
    quantity: speed_excess_kt
    labels: [low, right, high]
    thresholds: [-80.0, 0.0, 80.0]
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
  centre_line_is:
    quantity: centre_line_right_ft
    labels: [left, under, right]
    thresholds: [-420.0, 0.0, 420.0]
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
    thresholds: [-50.0, 0.0, 50.0]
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
  climb_out_wanted:
    quantity: climb_deg_gap
    labels: [lower, held, higher]
    thresholds: [-6.0, 0.0, 6.0]
    graded: true
  sink_wanted_is:
    quantity: climb_fpm_gap
    labels: [more, held, less]
    thresholds: [-1000.0, 0.0, 1000.0]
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
    thresholds: [-30.0, 0.0, 30.0]
    graded: true
  airspeed_is:
    quantity: spare_speed_kt
    labels: [slow, right, brisk, fast, very_fast]
    thresholds: [-15.0, 0.0, 20.0, 40.0, 80.0]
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
    thresholds: [5.0, 10.0, 20.0, 39.0]
    graded: true
changes:
- leave: takeoff_roll
  enter: climb
  when:
  - {quantity: airspeed_kt, above: 115.0}
- leave: climb
  enter: en_route
  when:
  - {quantity: agl_ft, above: 399.0}
- leave: en_route
  enter: approach
  when:
  - {quantity: on_final, above: 0.5}
- leave: approach
  enter: flare
  when:
  - {quantity: agl_ft, below: 39.2}
- leave: flare
  enter: roll_out
  when:
  - {quantity: wheels_on_ground, above: 0.5}
- leave: approach
  enter: go_around
  when:
  - {quantity: agl_ft, below: 200.0}
  - {quantity: off_centre_ft, above: 70.0}
- leave: approach
  enter: go_around
  when:
  - {quantity: agl_ft, below: 200.0}
  - {quantity: off_slope_ft, above: 49.0}
- leave: approach
  enter: go_around
  when:
  - {quantity: agl_ft, below: 200.0}
  - {quantity: off_speed_kt, above: 21.0}
- leave: flare
  enter: go_around
  when:
  - {quantity: runway_remaining_ft, below: 1600.0}
- leave: go_around
  enter: en_route
  when:
  - {quantity: agl_ft, above: 399.0}
drills_flown: 1184
style: {bank_deg: 47.0, climb_deg: 6.4, stick_travel_per_s: 0.12}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-60.0, 60.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 15.9
        - when: {window_is: slightly_right, window_comes: soon}
          then: 9.76
        - when: {window_is: slightly_right, window_comes: later}
          then: 7.35
        - when: {window_is: right, window_comes: now}
          then: 60.0
        - when: {window_is: right, window_comes: soon}
          then: 60.0
        - when: {window_is: right, window_comes: later}
          then: 49.5
        - when: {window_is: far_right, window_comes: now}
          then: 60.0
        - when: {window_is: far_right, window_comes: soon}
          then: 59.4
        - when: {window_is: far_right, window_comes: later}
          then: 59.2
        relative: false
      climb_deg:
        range: [-13.4, 13.4]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 2.26
        - when: {window_lies: above, window_comes: soon}
          then: 1.19
        - when: {window_lies: above, window_comes: later}
          then: 1.94
        - when: {window_lies: far_above, window_comes: now}
          then: 11.0
        - when: {window_lies: far_above, window_comes: soon}
          then: 11.0
        - when: {window_lies: far_above, window_comes: later}
          then: 11.0
        - when: {speed_is: high, window_comes: now}
          then: 2.05
        - when: {speed_is: high, window_comes: soon}
          then: 2.08
        - when: {speed_is: high, window_comes: later}
          then: 1.55
        relative: true
      speed_excess_kt:
        range: [-11.0, 11.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.35, 0.35]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.261
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.0842
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.058
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.324
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.321
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.208
        - when: {rolling: right, window_comes: now}
          then: -0.676
        - when: {rolling: right, window_comes: soon}
          then: -0.26
        - when: {rolling: right, window_comes: later}
          then: -0.0252
        - when: {nose_swings: right, window_comes: now}
          then: -0.00982
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0261
        - when: {nose_swings: right, window_comes: later}
          then: -0.1
        - when: {ball_is: left}
          then: -0.0417
        - when: {banked: right}
          then: 0.013
        trim:
        - when: {roll_wanted_is: right}
          then: 0.000195
      elevator:
        range: [-0.47, 0.47]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.0344
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.019
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0241
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.47
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.281
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.401
        - when: {path_curves: up, window_comes: now}
          then: 0.126
        - when: {path_curves: up, window_comes: soon}
          then: -0.00161
        - when: {path_curves: up, window_comes: later}
          then: 0.022
        - when: {nose_moves: up, window_comes: now}
          then: 0.171
        - when: {nose_moves: up, window_comes: soon}
          then: 0.0354
        - when: {nose_moves: up, window_comes: later}
          then: 0.00846
        - when: {turn_is: medium}
          then: -0.0379
        - when: {turn_is: steep}
          then: -0.212
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0049
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 0.967
        - when: {flying: uphill}
          then: 0.147
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.326
      rudder:
        range: [-0.025, 0.025]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.0329
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0953
        - when: {nose_swings: right, window_comes: later}
          then: -0.0078
        - when: {ball_is: left, window_comes: now}
          then: -0.0012
        - when: {ball_is: left, window_comes: soon}
          then: 0.00189
        - when: {ball_is: left, window_comes: later}
          then: 0.000674
        - when: {window_drifts: right, window_comes: now}
          then: 0.000967
        - when: {window_drifts: right, window_comes: soon}
          then: 5.77e-05
        - when: {window_drifts: right, window_comes: later}
          then: 0.000859
        trim: []
  takeoff_roll:
    goals:
      runway_nose_deg:
        range: [-3.4, 2.9]
        rules:
        - when: {centre_line_lies: right}
          then: 22.1
        - when: {}
          then: 0.104
        relative: false
    effects:
      aileron:
        range: [-0.3, 0.3]
        rules:
        - when: {wings_lean: right}
          then: -0.177
        - when: {}
          then: 0.00191
        trim: []
      elevator:
        range: [-0.3, 0.3]
        rules:
        - when: {airspeed_is: slow}
          then: 0.0199
        - when: {airspeed_is: right}
          then: -0.00224
        - when: {airspeed_is: brisk}
          then: -0.156
        - when: {airspeed_is: fast}
          then: -0.15
        - when: {airspeed_is: very_fast}
          then: -0.154
        trim: []
      rudder:
        range: [-0.3, 0.3]
        rules:
        - when: {heading_wanted_is: right}
          then: 0.729
        - when: {nose_turns: right}
          then: -0.494
        - when: {}
          then: -0.00717
        trim: []
  climb:
    goals:
      roll_deg:
        range: [-15.0, 14.0]
        rules:
        - when: {centre_line_is: right}
          then: 17.6
        - when: {track_runs: right}
          then: -141.0
        - when: {}
          then: -0.261
        relative: false
      climb_deg:
        range: [-1.9, 14.0]
        rules:
        - when: {airspeed_is: slow}
          then: -3.84
        - when: {airspeed_is: right}
          then: -3.24
        - when: {airspeed_is: brisk}
          then: 4.86
        - when: {airspeed_is: fast}
          then: 13.4
        - when: {airspeed_is: very_fast}
          then: 14.0
        relative: false
    effects:
      aileron:
        range: [-0.3, 0.3]
        rules:
        - when: {wings_wanted: right}
          then: 0.583
        - when: {wings_roll: right}
          then: -0.17
        - when: {}
          then: 0.0118
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.00794
      elevator:
        range: [-0.48, 0.48]
        rules:
        - when: {climb_out_wanted: higher}
          then: -0.49
        - when: {nose_pitches: up}
          then: 0.181
        - when: {wing_lifts: more}
          then: 0.106
        - when: {airspeed_is: slow}
          then: -0.26
        - when: {airspeed_is: right}
          then: -0.268
        - when: {airspeed_is: brisk}
          then: 0.0191
        - when: {airspeed_is: fast}
          then: 0.00019
        - when: {airspeed_is: very_fast}
          then: 0.0181
        trim:
        - when: {climb_out_wanted: higher}
          then: -0.0382
      rudder:
        range: [-0.3, 0.3]
        rules:
        - when: {tail_swings: left}
          then: 0.0297
        - when: {}
          then: -0.000875
        trim: []
      gear:
        range: [-1.0, 1.0]
        rules:
        - when: {height_is: low}
          then: 0.643
        - when: {height_is: safe}
          then: -0.372
        trim: []
  approach:
    goals:
      roll_deg:
        range: [-37.0, 42.0]
        rules:
        - when: {centre_line_is: right}
          then: 170.0
        - when: {track_runs: right}
          then: -217.0
        - when: {}
          then: -0.521
        relative: false
      slope_excess_deg:
        range: [-11.0, 17.0]
        rules:
        - when: {glide_slope_is: above}
          then: 13.1
        - when: {}
          then: 0.0368
        relative: false
      spare_speed_kt:
        range: [-16.0, 48.0]
        rules:
        - when: {final_is: short}
          then: 0.0389
        - when: {final_is: long}
          then: 35.4
        relative: false
    effects:
      aileron:
        range: [-1.0, 1.0]
        rules:
        - when: {wings_wanted: right}
          then: 0.954
        - when: {wings_roll: right}
          then: -0.354
        - when: {}
          then: 0.0123
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.00861
      elevator:
        range: [-0.93, 0.93]
        rules:
        - when: {slope_wanted_is: higher}
          then: -0.556
        - when: {nose_pitches: up}
          then: 0.154
        - when: {wing_lifts: more}
          then: 0.0887
        - when: {airspeed_is: slow}
          then: -0.253
        - when: {airspeed_is: right}
          then: -0.0445
        - when: {airspeed_is: brisk}
          then: 0.103
        - when: {airspeed_is: fast}
          then: 0.0947
        - when: {airspeed_is: very_fast}
          then: 0.0957
        trim:
        - when: {slope_wanted_is: higher}
          then: -0.0373
      rudder:
        range: [-0.3, 0.3]
        rules:
        - when: {tail_swings: left}
          then: -0.0995
        - when: {}
          then: 0.000157
        trim: []
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {pace_wanted_is: faster}
          then: 2.37
        - when: {slope_is: shallow}
          then: -0.0225
        - when: {}
          then: 0.043
        trim:
        - when: {pace_wanted_is: faster}
          then: 0.0895
      flaps:
        range: [-1.0, 1.0]
        rules:
        - when: {airspeed_is: slow}
          then: 0.12
        - when: {airspeed_is: right}
          then: 0.131
        - when: {airspeed_is: brisk}
          then: 0.113
        - when: {airspeed_is: fast}
          then: -0.887
        - when: {airspeed_is: very_fast}
          then: -0.886
        trim: []
  flare:
    goals:
      roll_deg:
        range: [-10.0, 11.0]
        rules:
        - when: {centre_line_is: right}
          then: 72.2
        - when: {track_runs: right}
          then: -201.0
        - when: {}
          then: 0.123
        relative: false
      climb_fpm:
        range: [-760.0, 52.0]
        rules:
        - when: {wheels_are: touching}
          then: -164.0
        - when: {wheels_are: close}
          then: -130.0
        - when: {wheels_are: near}
          then: -359.0
        - when: {wheels_are: clear}
          then: -809.0
        relative: false
    effects:
      aileron:
        range: [-0.3, 0.3]
        rules:
        - when: {wings_wanted: right}
          then: 1.09
        - when: {wings_roll: right}
          then: -0.352
        - when: {}
          then: -5.43e-05
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.00877
      elevator:
        range: [-0.33, 0.33]
        rules:
        - when: {sink_wanted_is: less}
          then: -0.987
        - when: {nose_pitches: up}
          then: 0.358
        - when: {wing_lifts: more}
          then: 0.286
        - when: {airspeed_is: slow}
          then: -0.174
        - when: {airspeed_is: right}
          then: 0.0836
        - when: {airspeed_is: brisk}
          then: 0.0964
        - when: {airspeed_is: fast}
          then: 0.113
        - when: {airspeed_is: very_fast}
          then: 0.11
        trim:
        - when: {sink_wanted_is: less}
          then: -0.192
      rudder:
        range: [-0.3, 0.3]
        rules:
        - when: {tail_swings: left}
          then: -0.0389
        - when: {nose_points: right}
          then: 0.0144
        - when: {}
          then: 0.00459
        trim: []
  roll_out:
    goals:
      runway_nose_deg:
        range: [-8.0, 8.5]
        rules:
        - when: {centre_line_lies: right}
          then: 32.9
        - when: {}
          then: -0.127
        relative: false
    effects:
      aileron:
        range: [-0.55, 0.55]
        rules:
        - when: {wings_lean: right}
          then: -1.29
        - when: {}
          then: -0.012
        trim: []
      rudder:
        range: [-0.72, 0.72]
        rules:
        - when: {heading_wanted_is: right}
          then: 1.56
        - when: {nose_turns: right}
          then: -0.477
        - when: {}
          then: 0.0343
        trim: []
      brakes:
        range: [-1.0, 1.0]
        rules:
        - when: {airspeed_is: slow}
          then: 0.000334
        - when: {airspeed_is: right}
          then: -0.366
        - when: {airspeed_is: brisk}
          then: -0.366
        - when: {airspeed_is: fast}
          then: -0.366
        - when: {airspeed_is: very_fast}
          then: -0.366
        trim: []
  go_around:
    goals:
      roll_deg:
        range: [-15.0, 14.0]
        rules:
        - when: {centre_line_is: right}
          then: 33.2
        - when: {track_runs: right}
          then: -125.0
        - when: {}
          then: 0.543
        relative: false
      climb_deg:
        range: [-5.8, 16.0]
        rules:
        - when: {airspeed_is: slow}
          then: 2.2
        - when: {airspeed_is: right}
          then: 4.19
        - when: {airspeed_is: brisk}
          then: 3.81
        - when: {airspeed_is: fast}
          then: 11.0
        - when: {airspeed_is: very_fast}
          then: 9.65
        relative: false
    effects:
      aileron:
        range: [-0.3, 0.3]
        rules:
        - when: {wings_wanted: right}
          then: 0.477
        - when: {wings_roll: right}
          then: -0.194
        - when: {}
          then: -0.00537
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.00704
      elevator:
        range: [-0.61, 0.61]
        rules:
        - when: {climb_out_wanted: higher}
          then: -0.326
        - when: {nose_pitches: up}
          then: 0.2
        - when: {wing_lifts: more}
          then: 0.094
        - when: {airspeed_is: slow}
          then: -0.0535
        - when: {airspeed_is: right}
          then: -0.0892
        - when: {airspeed_is: brisk}
          then: -0.000328
        - when: {airspeed_is: fast}
          then: 0.00407
        - when: {airspeed_is: very_fast}
          then: 0.127
        trim:
        - when: {climb_out_wanted: higher}
          then: -0.0433
      rudder:
        range: [-0.3, 0.3]
        rules:
        - when: {tail_swings: left}
          then: 0.0355
        - when: {}
          then: 0.000722
        trim: []
      flaps:
        range: [-1.0, 1.0]
        rules:
        - when: {airspeed_is: slow}
          then: 0.304
        - when: {airspeed_is: right}
          then: 0.368
        - when: {airspeed_is: brisk}
          then: 0.0348
        - when: {airspeed_is: fast}
          then: -0.0545
        - when: {airspeed_is: very_fast}
          then: -0.015
        trim: []
      gear:
        range: [-1.0, 1.0]
        rules:
        - when: {height_is: low}
          then: 0.702
        - when: {height_is: safe}
          then: -0.313
        trim: []
settings:
  en_route: {aileron: 0.004, elevator: -0.066, rudder: 0.0, throttle: 0.382, flaps: 0.0, gear: 0.0, brakes: 0.0}
  takeoff_roll: {aileron: 0.002, elevator: -0.015, rudder: 0.001, throttle: 1.0, flaps: 0.0, gear: 1.0, brakes: 0.0}
  climb: {aileron: 0.006, elevator: -0.081, rudder: 0.001, throttle: 1.0, flaps: 0.0, gear: 0.372, brakes: 0.0}
  approach: {aileron: 0.009, elevator: -0.175, rudder: 0.003, throttle: 0.353, flaps: 0.873, gear: 1.0, brakes: 0.0}
  flare: {aileron: -0.004, elevator: -0.34, rudder: 0.002, throttle: 0.0, flaps: 1.0, gear: 1.0, brakes: 0.0}
  roll_out: {aileron: 0.001, elevator: -0.257, rudder: 0.0, throttle: 0.0, flaps: 1.0, gear: 1.0, brakes: 0.558}
  go_around: {aileron: 0.006, elevator: -0.079, rudder: 0.001, throttle: 1.0, flaps: 0.045, gear: 0.313, brakes: 0.0}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.525, p95_miss_ft: 1.243, max_bank_deg: 57.163, stick_travel_per_s: 0.05,
    rudder_travel_per_s: 0.003, guard_interventions: 0, crashes: 0}
  circuit at Honolulu, paper weather: {flights: 6, windows: 48, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.904, p95_miss_ft: 2.352, max_bank_deg: 38.897, stick_travel_per_s: 0.07,
    rudder_travel_per_s: 0.004, guard_interventions: 0, crashes: 0, landed: 1.0, median_sink_fpm: 103.133}
learning_curve:
- {flights: 0, median_miss_ft: 2.53, passed: 1.0}
- {flights: 16, median_miss_ft: 1.34, passed: 1.0}
- {flights: 208, median_miss_ft: 0.63, passed: 1.0}
- {flights: 400, median_miss_ft: 0.78, passed: 1.0}
- {flights: 592, median_miss_ft: 0.54, passed: 1.0}
