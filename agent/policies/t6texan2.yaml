format: 1
method: rules
aircraft: t6texan2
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
    thresholds: [-7.6, 0.0, 7.6]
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
  speed_falls:
    quantity: speed_excess_kt
    labels: [short, not]
    thresholds: [-96.0, 0.0]
    graded: true
  stall_is:
    quantity: airspeed_kt
    labels: [near, far]
    thresholds: [91.0, 130.0]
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
drills_flown: 2400
style: {bank_deg: 46.0, climb_deg: 7.4, stick_travel_per_s: 0.12}
stages:
  en_route:
    goals:
      roll_deg:
        range: [-60.0, 60.0]
        rules:
        - when: {window_is: slightly_right, window_comes: now}
          then: 13.2
        - when: {window_is: slightly_right, window_comes: soon}
          then: 10.5
        - when: {window_is: slightly_right, window_comes: later}
          then: 10.9
        - when: {window_is: right, window_comes: now}
          then: 45.7
        - when: {window_is: right, window_comes: soon}
          then: 37.9
        - when: {window_is: right, window_comes: later}
          then: 40.6
        - when: {window_is: far_right, window_comes: now}
          then: 60.0
        - when: {window_is: far_right, window_comes: soon}
          then: 60.0
        - when: {window_is: far_right, window_comes: later}
          then: 60.0
        relative: false
      climb_deg:
        range: [-13.4, 13.4]
        rules:
        - when: {window_lies: above, window_comes: now}
          then: 2.17
        - when: {window_lies: above, window_comes: soon}
          then: 1.29
        - when: {window_lies: above, window_comes: later}
          then: 1.12
        - when: {window_lies: far_above, window_comes: now}
          then: 13.4
        - when: {window_lies: far_above, window_comes: soon}
          then: 11.4
        - when: {window_lies: far_above, window_comes: later}
          then: 10.3
        - when: {speed_is: high, window_comes: now}
          then: 0.28
        - when: {speed_is: high, window_comes: soon}
          then: 0.799
        - when: {speed_is: high, window_comes: later}
          then: -0.116
        - when: {speed_falls: short, stall_is: near}
          then: -24.0
        relative: true
      speed_excess_kt:
        range: [-11.0, 11.0]
        rules: []
        relative: false
    effects:
      aileron:
        range: [-0.34, 0.34]
        rules:
        - when: {bank_wanted_is: right, window_comes: now}
          then: 0.249
        - when: {bank_wanted_is: right, window_comes: soon}
          then: 0.212
        - when: {bank_wanted_is: right, window_comes: later}
          then: 0.0486
        - when: {bank_wanted_is: far_right, window_comes: now}
          then: 0.34
        - when: {bank_wanted_is: far_right, window_comes: soon}
          then: 0.34
        - when: {bank_wanted_is: far_right, window_comes: later}
          then: 0.298
        - when: {rolling: right, window_comes: now}
          then: -0.581
        - when: {rolling: right, window_comes: soon}
          then: -0.656
        - when: {rolling: right, window_comes: later}
          then: -0.0744
        - when: {nose_swings: right, window_comes: now}
          then: -0.0341
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0146
        - when: {nose_swings: right, window_comes: later}
          then: -0.0574
        - when: {ball_is: left}
          then: -0.0268
        - when: {banked: right}
          then: 0.015
        trim:
        - when: {roll_wanted_is: right}
          then: -3.54e-05
      elevator:
        range: [-0.56, 0.56]
        rules:
        - when: {climb_wanted_is: higher, window_comes: now}
          then: -0.0391
        - when: {climb_wanted_is: higher, window_comes: soon}
          then: -0.0339
        - when: {climb_wanted_is: higher, window_comes: later}
          then: -0.0401
        - when: {climb_wanted_is: much_higher, window_comes: now}
          then: -0.301
        - when: {climb_wanted_is: much_higher, window_comes: soon}
          then: -0.309
        - when: {climb_wanted_is: much_higher, window_comes: later}
          then: -0.392
        - when: {path_curves: up, window_comes: now}
          then: 0.0769
        - when: {path_curves: up, window_comes: soon}
          then: -0.0132
        - when: {path_curves: up, window_comes: later}
          then: 0.00408
        - when: {nose_moves: up, window_comes: now}
          then: 0.068
        - when: {nose_moves: up, window_comes: soon}
          then: 0.0177
        - when: {nose_moves: up, window_comes: later}
          then: 0.0139
        - when: {turn_is: medium}
          then: -0.0518
        - when: {turn_is: steep}
          then: -0.232
        trim:
        - when: {path_wanted_is: higher}
          then: -0.0064
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {speed_wanted_is: faster}
          then: 0.946
        - when: {flying: uphill}
          then: 0.0469
        trim:
        - when: {speed_wanted_is: faster}
          then: 0.234
      rudder:
        range: [-0.023, 0.023]
        rules:
        - when: {nose_swings: right, window_comes: now}
          then: -0.011
        - when: {nose_swings: right, window_comes: soon}
          then: -0.0337
        - when: {nose_swings: right, window_comes: later}
          then: -0.00711
        - when: {ball_is: left, window_comes: now}
          then: -0.00234
        - when: {ball_is: left, window_comes: soon}
          then: 0.000729
        - when: {ball_is: left, window_comes: later}
          then: -8.81e-06
        - when: {window_drifts: right, window_comes: now}
          then: 0.00777
        - when: {window_drifts: right, window_comes: soon}
          then: 6.24e-05
        - when: {window_drifts: right, window_comes: later}
          then: 0.00185
        trim: []
  takeoff_roll:
    goals:
      runway_nose_deg:
        range: [-3.4, 2.9]
        rules:
        - when: {centre_line_lies: right}
          then: 32.4
        - when: {}
          then: 0.0105
        relative: false
    effects:
      aileron:
        range: [-0.6, 0.6]
        rules:
        - when: {wings_lean: right}
          then: -0.218
        - when: {}
          then: 0.0143
        trim: []
      elevator:
        range: [-0.6, 0.6]
        rules:
        - when: {airspeed_is: slow}
          then: 0.00862
        - when: {airspeed_is: right}
          then: -0.042
        - when: {airspeed_is: brisk}
          then: -0.232
        - when: {airspeed_is: fast}
          then: -0.23
        - when: {airspeed_is: very_fast}
          then: -0.241
        trim: []
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {heading_wanted_is: right}
          then: 1.21
        - when: {nose_turns: right}
          then: -0.79
        - when: {}
          then: 0.00378
        trim: []
  climb:
    goals:
      roll_deg:
        range: [-15.0, 14.0]
        rules:
        - when: {centre_line_is: right}
          then: 48.7
        - when: {track_runs: right}
          then: -133.0
        - when: {}
          then: 0.0399
        relative: false
      climb_deg:
        range: [-1.9, 14.0]
        rules:
        - when: {airspeed_is: slow}
          then: -3.63
        - when: {airspeed_is: right}
          then: -3.48
        - when: {airspeed_is: brisk}
          then: 6.11
        - when: {airspeed_is: fast}
          then: 12.4
        - when: {airspeed_is: very_fast}
          then: 22.6
        relative: false
    effects:
      aileron:
        range: [-0.6, 0.6]
        rules:
        - when: {wings_wanted: right}
          then: 0.716
        - when: {wings_roll: right}
          then: -0.249
        - when: {}
          then: 0.0128
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.00446
      elevator:
        range: [-0.6, 0.6]
        rules:
        - when: {climb_out_wanted: higher}
          then: -0.453
        - when: {nose_pitches: up}
          then: 0.191
        - when: {wing_lifts: more}
          then: 0.128
        - when: {airspeed_is: slow}
          then: -0.232
        - when: {airspeed_is: right}
          then: -0.271
        - when: {airspeed_is: brisk}
          then: 0.0156
        - when: {airspeed_is: fast}
          then: -0.00221
        - when: {airspeed_is: very_fast}
          then: 0.0193
        trim:
        - when: {climb_out_wanted: higher}
          then: -0.0348
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {tail_swings: left}
          then: 0.0391
        - when: {}
          then: -0.00429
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
          then: 230.0
        - when: {track_runs: right}
          then: -255.0
        - when: {}
          then: 0.0234
        relative: false
      slope_excess_deg:
        range: [-11.0, 17.0]
        rules:
        - when: {glide_slope_is: above}
          then: 14.0
        - when: {}
          then: 0.199
        relative: false
      spare_speed_kt:
        range: [-16.0, 48.0]
        rules:
        - when: {final_is: short}
          then: 0.485
        - when: {final_is: long}
          then: 31.5
        relative: false
    effects:
      aileron:
        range: [-1.0, 1.0]
        rules:
        - when: {wings_wanted: right}
          then: 0.873
        - when: {wings_roll: right}
          then: -0.342
        - when: {}
          then: -0.0137
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.0161
      elevator:
        range: [-0.93, 0.93]
        rules:
        - when: {slope_wanted_is: higher}
          then: -0.508
        - when: {nose_pitches: up}
          then: 0.121
        - when: {wing_lifts: more}
          then: 0.113
        - when: {airspeed_is: slow}
          then: -0.171
        - when: {airspeed_is: right}
          then: -0.0342
        - when: {airspeed_is: brisk}
          then: 0.0865
        - when: {airspeed_is: fast}
          then: 0.116
        - when: {airspeed_is: very_fast}
          then: 0.222
        trim:
        - when: {slope_wanted_is: higher}
          then: -0.0562
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {tail_swings: left}
          then: -0.119
        - when: {}
          then: 0.00166
        trim: []
      throttle:
        range: [-1.0, 1.0]
        rules:
        - when: {pace_wanted_is: faster}
          then: 1.59
        - when: {slope_is: shallow}
          then: 0.0274
        - when: {}
          then: 0.0764
        trim:
        - when: {pace_wanted_is: faster}
          then: 0.0302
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
          then: 86.6
        - when: {track_runs: right}
          then: -209.0
        - when: {}
          then: -0.233
        relative: false
      climb_fpm:
        range: [-760.0, 52.0]
        rules:
        - when: {wheels_are: touching}
          then: -225.0
        - when: {wheels_are: close}
          then: -171.0
        - when: {wheels_are: near}
          then: -422.0
        - when: {wheels_are: clear}
          then: -587.0
        relative: false
      pitch_deg:
        range: [0.047, 11.0]
        rules:
        - when: {wheels_are: touching}
          then: 6.34
        - when: {wheels_are: close}
          then: 7.39
        - when: {wheels_are: near}
          then: 5.09
        - when: {wheels_are: clear}
          then: 1.79
        relative: false
    effects:
      aileron:
        range: [-0.6, 0.6]
        rules:
        - when: {wings_wanted: right}
          then: 1.79
        - when: {wings_roll: right}
          then: -0.66
        - when: {}
          then: 0.049
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.024
      elevator:
        range: [-0.6, 0.6]
        rules:
        - when: {sink_wanted_is: less}
          then: -1.4
        - when: {nose_pitches: up}
          then: 0.408
        - when: {wing_lifts: more}
          then: 0.318
        - when: {attitude_wanted_is: higher}
          then: -0.237
        - when: {airspeed_is: slow}
          then: -0.127
        - when: {airspeed_is: right}
          then: 0.203
        - when: {airspeed_is: brisk}
          then: 0.304
        - when: {airspeed_is: fast}
          then: 0.19
        - when: {airspeed_is: very_fast}
          then: 0.143
        trim:
        - when: {sink_wanted_is: less}
          then: -0.611
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {tail_swings: left}
          then: -0.342
        - when: {nose_points: right}
          then: -0.00141
        - when: {}
          then: -0.00989
        trim: []
  roll_out:
    goals:
      runway_nose_deg:
        range: [-8.0, 8.5]
        rules:
        - when: {centre_line_lies: right}
          then: 36.2
        - when: {}
          then: -0.103
        relative: false
    effects:
      aileron:
        range: [-0.6, 0.6]
        rules:
        - when: {wings_lean: right}
          then: -0.698
        - when: {}
          then: -0.113
        trim: []
      rudder:
        range: [-0.72, 0.72]
        rules:
        - when: {heading_wanted_is: right}
          then: 1.59
        - when: {nose_turns: right}
          then: -0.706
        - when: {}
          then: 0.0292
        trim: []
      brakes:
        range: [-1.0, 1.0]
        rules:
        - when: {airspeed_is: slow}
          then: 0.00675
        - when: {airspeed_is: right}
          then: -0.196
        - when: {airspeed_is: brisk}
          then: -0.28
        - when: {airspeed_is: fast}
          then: -0.485
        - when: {airspeed_is: very_fast}
          then: -0.389
        trim: []
  go_around:
    goals:
      roll_deg:
        range: [-15.0, 14.0]
        rules:
        - when: {centre_line_is: right}
          then: 36.7
        - when: {track_runs: right}
          then: -98.3
        - when: {}
          then: 0.251
        relative: false
      climb_deg:
        range: [-5.8, 16.0]
        rules:
        - when: {airspeed_is: slow}
          then: 2.54
        - when: {airspeed_is: right}
          then: 4.44
        - when: {airspeed_is: brisk}
          then: 4.58
        - when: {airspeed_is: fast}
          then: 11.1
        - when: {airspeed_is: very_fast}
          then: 10.5
        relative: false
    effects:
      aileron:
        range: [-0.6, 0.6]
        rules:
        - when: {wings_wanted: right}
          then: 0.737
        - when: {wings_roll: right}
          then: -0.227
        - when: {}
          then: 0.0152
        trim:
        - when: {wing_trim_wanted: right}
          then: 0.00514
      elevator:
        range: [-0.61, 0.61]
        rules:
        - when: {climb_out_wanted: higher}
          then: -0.347
        - when: {nose_pitches: up}
          then: 0.121
        - when: {wing_lifts: more}
          then: 0.105
        - when: {airspeed_is: slow}
          then: -0.0524
        - when: {airspeed_is: right}
          then: -0.0805
        - when: {airspeed_is: brisk}
          then: -0.0031
        - when: {airspeed_is: fast}
          then: 0.00717
        - when: {airspeed_is: very_fast}
          then: 0.177
        trim:
        - when: {climb_out_wanted: higher}
          then: -0.0282
      rudder:
        range: [-0.6, 0.6]
        rules:
        - when: {tail_swings: left}
          then: 0.0475
        - when: {}
          then: -0.00846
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
  flare: {aileron: -0.004, elevator: -0.279, rudder: 0.002, throttle: 0.0, flaps: 1.0, gear: 1.0, brakes: 0.0}
  roll_out: {aileron: 0.001, elevator: -0.257, rudder: 0.0, throttle: 0.0, flaps: 1.0, gear: 1.0, brakes: 0.558}
  go_around: {aileron: 0.006, elevator: -0.079, rudder: 0.001, throttle: 1.0, flaps: 0.045, gear: 0.313, brakes: 0.0}
scores:
  random courses, paper weather: {flights: 6, windows: 36, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 0.538, p95_miss_ft: 1.475, max_bank_deg: 51.917, stick_travel_per_s: 0.044,
    rudder_travel_per_s: 0.002, guard_interventions: 0, crashes: 0}
  circuit at Honolulu, paper weather: {flights: 6, windows: 48, passed: 1.0, within_100_ft: 1.0, within_10_ft: 1.0, median_miss_ft: 1.024, p95_miss_ft: 2.43, max_bank_deg: 39.539, stick_travel_per_s: 0.066,
    rudder_travel_per_s: 0.005, guard_interventions: 0, crashes: 0, landed: 1.0, median_sink_fpm: 152.393}
learning_curve:
- {flights: 0, median_miss_ft: 4.61, passed: 1.0}
- {flights: 16, median_miss_ft: 0.73, passed: 1.0}
- {flights: 208, median_miss_ft: 0.83, passed: 1.0}
- {flights: 400, median_miss_ft: 0.55, passed: 1.0}
- {flights: 592, median_miss_ft: 0.64, passed: 1.0}
