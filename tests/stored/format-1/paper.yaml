format: 1
method: paper
aircraft: c172p
teachers:
- source: policy
  pilot: rules
  files: [flight-0001.csv]
  flights: 1
  minutes: 0.6
relations:
  elevation_goal:
    quantity: window_above_dps
    labels: [far_down, well_down, down, slightly_down, barely_down, in_front, barely_up, slightly_up, up, well_up, far_up]
    thresholds: [-0.38, -0.25, -0.16, -0.089, -0.025, 0.025, 0.089, 0.16, 0.25, 0.38]
    graded: false
  orientation_goal:
    quantity: window_right_dps
    labels: [far_left, well_left, left, slightly_left, barely_left, in_front, barely_right, slightly_right, right, well_right, far_right]
    thresholds: [-3.2, -2.2, -1.7, -1.2, -0.44, 0.44, 1.2, 1.7, 2.2, 3.2]
    graded: false
  plane_rol:
    quantity: roll_deg
    labels: [far_left, well_left, left, slightly_left, barely_left, horizontal, barely_right, slightly_right, right, well_right, far_right]
    thresholds: [-39.0, -30.0, -25.0, -18.0, -7.2, 7.2, 18.0, 25.0, 30.0, 39.0]
    graded: false
  plane_rol_trend:
    quantity: roll_rate_dps
    labels: [dec, std, inc]
    thresholds: [-5.0, 5.0]
    graded: false
as_printed: false
mirrored: true
decision_s: 0.2
throttle: 0.83
tasks:
  aileron:
    relations: [orientation_goal, plane_rol, plane_rol_trend]
    stick:
      moves: {far_left: -0.4, well_left: -0.24, left: -0.14, slightly_left: -0.06, nil: 0.0, slightly_right: 0.06, right: 0.14, well_right: 0.24, far_right: 0.4}
      thresholds: [-0.32, -0.19, -0.1, -0.03, 0.03, 0.1, 0.19, 0.32]
      neutral: 0.0
      scale: 1.0
    r_actions:
    - when: [well_left, well_left, std]
      move: far_right
      seen: 1
      value: -3.1156
    - when: [well_left, left, std]
      move: slightly_left
      seen: 2
      value: -0.1134
    - when: [well_left, slightly_left, std]
      move: slightly_left
      seen: 1
      value: -0.0476
    - when: [left, well_left, dec]
      move: slightly_left
      seen: 2
      value: -0.0016
    - when: [left, well_left, std]
      move: slightly_left
      seen: 12
      value: -0.2456
    - when: [left, well_left, std]
      move: far_right
      seen: 1
      value: -5.031
    - when: [left, left, dec]
      move: slightly_left
      seen: 5
      value: -0.0243
    - when: [left, left, std]
      move: slightly_left
      seen: 7
      value: -0.2607
    - when: [left, left, std]
      move: nil
      seen: 7
      value: -0.0014
    - when: [left, left, std]
      move: far_right
      seen: 1
      value: -4.9642
    - when: [left, slightly_left, dec]
      move: well_left
      seen: 1
      value: -0.8593
    - when: [left, slightly_left, dec]
      move: left
      seen: 4
      value: -0.1438
    - when: [left, slightly_left, dec]
      move: nil
      seen: 6
      value: -0.5129
    - when: [left, slightly_left, dec]
      move: slightly_right
      seen: 1
      value: -1.5974
    - when: [left, slightly_left, std]
      move: left
      seen: 7
      value: -0.2102
    - when: [left, barely_left, dec]
      move: well_left
      seen: 6
      value: -0.1382
    - when: [left, barely_left, dec]
      move: nil
      seen: 2
      value: -1.6166
    - when: [left, barely_left, std]
      move: slightly_left
      seen: 4
      value: -0.0094
    - when: [slightly_left, left, dec]
      move: far_left
      seen: 1
      value: -1.968
    - when: [slightly_left, left, dec]
      move: well_left
      seen: 1
      value: -0.7313
    - when: [slightly_left, left, dec]
      move: left
      seen: 1
      value: -0.0945
    - when: [slightly_left, left, dec]
      move: slightly_left
      seen: 3
      value: -0.0577
    - when: [slightly_left, left, std]
      move: slightly_left
      seen: 1
      value: -0.5385
    - when: [slightly_left, left, std]
      move: nil
      seen: 24
      value: -0.0346
    - when: [slightly_left, left, std]
      move: slightly_right
      seen: 12
      value: -0.1308
    - when: [slightly_left, slightly_left, dec]
      move: well_left
      seen: 1
      value: -0.7169
    - when: [slightly_left, slightly_left, dec]
      move: left
      seen: 4
      value: -0.0894
    - when: [slightly_left, slightly_left, dec]
      move: nil
      seen: 1
      value: -0.6344
    - when: [slightly_left, slightly_left, std]
      move: nil
      seen: 12
      value: -0.1455
    - when: [slightly_left, slightly_left, std]
      move: slightly_right
      seen: 17
      value: -0.0277
    - when: [slightly_left, slightly_left, std]
      move: right
      seen: 5
      value: -0.5098
    - when: [slightly_left, barely_left, dec]
      move: left
      seen: 9
      value: -0.0322
    - when: [slightly_left, barely_left, dec]
      move: slightly_left
      seen: 7
      value: -0.1356
    - when: [slightly_left, barely_left, std]
      move: left
      seen: 2
      value: -0.4153
    - when: [slightly_left, barely_left, std]
      move: slightly_left
      seen: 4
      value: -0.0094
    - when: [slightly_left, barely_left, std]
      move: nil
      seen: 3
      value: -0.2034
    - when: [slightly_left, horizontal, dec]
      move: left
      seen: 5
      value: -0.027
    - when: [slightly_left, horizontal, std]
      move: left
      seen: 1
      value: -0.065
    - when: [barely_left, left, inc]
      move: nil
      seen: 1
      value: -1.2528
    - when: [barely_left, slightly_left, std]
      move: nil
      seen: 5
      value: -0.3794
    - when: [barely_left, slightly_left, std]
      move: slightly_right
      seen: 27
      value: -0.0047
    - when: [barely_left, slightly_left, std]
      move: right
      seen: 11
      value: -0.2299
    - when: [barely_left, slightly_left, inc]
      move: nil
      seen: 6
      value: -0.5468
    - when: [barely_left, barely_left, dec]
      move: left
      seen: 1
      value: -0.2095
    - when: [barely_left, barely_left, dec]
      move: slightly_left
      seen: 14
      value: -0.0081
    - when: [barely_left, barely_left, std]
      move: slightly_left
      seen: 1
      value: -0.3207
    - when: [barely_left, barely_left, std]
      move: nil
      seen: 22
      value: -0.0003
    - when: [barely_left, barely_left, std]
      move: slightly_right
      seen: 2
      value: -0.28
    - when: [barely_left, barely_left, inc]
      move: nil
      seen: 3
      value: -0.3548
    - when: [barely_left, horizontal, dec]
      move: well_left
      seen: 1
      value: -0.2785
    - when: [barely_left, horizontal, dec]
      move: left
      seen: 22
      value: -0.0004
    - when: [in_front, well_left, std]
      move: far_right
      seen: 1
      value: -0.7864
    - when: [in_front, left, inc]
      move: far_right
      seen: 3
      value: -0.2377
    - when: [in_front, slightly_left, std]
      move: slightly_right
      seen: 2
      value: -0.0962
    - when: [in_front, slightly_left, std]
      move: right
      seen: 1
      value: -0.0564
    - when: [in_front, slightly_left, inc]
      move: right
      seen: 6
      value: -0.1097
    - when: [in_front, slightly_left, inc]
      move: far_right
      seen: 2
      value: -0.584
    - when: [in_front, barely_left, std]
      move: slightly_left
      seen: 3
      value: -0.7824
    - when: [in_front, barely_left, std]
      move: nil
      seen: 2
      value: -0.1134
    - when: [in_front, barely_left, std]
      move: slightly_right
      seen: 7
      value: -0.0445
    - when: [in_front, barely_left, inc]
      move: right
      seen: 21
      value: -0.0
    - when: [in_front, horizontal, dec]
      move: well_left
      seen: 7
      value: -0.254
    - when: [in_front, horizontal, dec]
      move: left
      seen: 3
      value: -0.0019
    - when: [in_front, horizontal, std]
      move: well_left
      seen: 2
      value: -2.7
    - when: [in_front, horizontal, std]
      move: left
      seen: 4
      value: -1.2
    - when: [in_front, horizontal, std]
      move: slightly_left
      seen: 5
      value: -0.3
    - when: [in_front, horizontal, std]
      move: nil
      seen: 12
      value: -0.0
    - when: [in_front, horizontal, std]
      move: slightly_right
      seen: 5
      value: -0.3
    - when: [in_front, horizontal, std]
      move: right
      seen: 4
      value: -1.2
    - when: [in_front, horizontal, std]
      move: well_right
      seen: 2
      value: -2.7
    - when: [in_front, horizontal, inc]
      move: right
      seen: 3
      value: -0.0019
    - when: [in_front, horizontal, inc]
      move: well_right
      seen: 7
      value: -0.254
    - when: [in_front, barely_right, dec]
      move: left
      seen: 21
      value: -0.0
    - when: [in_front, barely_right, std]
      move: slightly_left
      seen: 7
      value: -0.0445
    - when: [in_front, barely_right, std]
      move: nil
      seen: 2
      value: -0.1134
    - when: [in_front, barely_right, std]
      move: slightly_right
      seen: 3
      value: -0.7824
    - when: [in_front, slightly_right, dec]
      move: far_left
      seen: 2
      value: -0.584
    - when: [in_front, slightly_right, dec]
      move: left
      seen: 6
      value: -0.1097
    - when: [in_front, slightly_right, std]
      move: left
      seen: 1
      value: -0.0564
    - when: [in_front, slightly_right, std]
      move: slightly_left
      seen: 2
      value: -0.0962
    - when: [in_front, right, dec]
      move: far_left
      seen: 3
      value: -0.2377
    - when: [in_front, well_right, std]
      move: far_left
      seen: 1
      value: -0.7864
    - when: [barely_right, horizontal, inc]
      move: right
      seen: 22
      value: -0.0004
    - when: [barely_right, horizontal, inc]
      move: well_right
      seen: 1
      value: -0.2785
    - when: [barely_right, barely_right, dec]
      move: nil
      seen: 3
      value: -0.3548
    - when: [barely_right, barely_right, std]
      move: slightly_left
      seen: 2
      value: -0.28
    - when: [barely_right, barely_right, std]
      move: nil
      seen: 22
      value: -0.0003
    - when: [barely_right, barely_right, std]
      move: slightly_right
      seen: 1
      value: -0.3207
    - when: [barely_right, barely_right, inc]
      move: slightly_right
      seen: 14
      value: -0.0081
    - when: [barely_right, barely_right, inc]
      move: right
      seen: 1
      value: -0.2095
    - when: [barely_right, slightly_right, dec]
      move: nil
      seen: 6
      value: -0.5468
    - when: [barely_right, slightly_right, std]
      move: left
      seen: 11
      value: -0.2299
    - when: [barely_right, slightly_right, std]
      move: slightly_left
      seen: 27
      value: -0.0047
    - when: [barely_right, slightly_right, std]
      move: nil
      seen: 5
      value: -0.3794
    - when: [barely_right, right, dec]
      move: nil
      seen: 1
      value: -1.2528
    - when: [slightly_right, horizontal, std]
      move: right
      seen: 1
      value: -0.065
    - when: [slightly_right, horizontal, inc]
      move: right
      seen: 5
      value: -0.027
    - when: [slightly_right, barely_right, std]
      move: nil
      seen: 3
      value: -0.2034
    - when: [slightly_right, barely_right, std]
      move: slightly_right
      seen: 4
      value: -0.0094
    - when: [slightly_right, barely_right, std]
      move: right
      seen: 2
      value: -0.4153
    - when: [slightly_right, barely_right, inc]
      move: slightly_right
      seen: 7
      value: -0.1356
    - when: [slightly_right, barely_right, inc]
      move: right
      seen: 9
      value: -0.0322
    - when: [slightly_right, slightly_right, std]
      move: left
      seen: 5
      value: -0.5098
    - when: [slightly_right, slightly_right, std]
      move: slightly_left
      seen: 17
      value: -0.0277
    - when: [slightly_right, slightly_right, std]
      move: nil
      seen: 12
      value: -0.1455
    - when: [slightly_right, slightly_right, inc]
      move: nil
      seen: 1
      value: -0.6344
    - when: [slightly_right, slightly_right, inc]
      move: right
      seen: 4
      value: -0.0894
    - when: [slightly_right, slightly_right, inc]
      move: well_right
      seen: 1
      value: -0.7169
    - when: [slightly_right, right, std]
      move: slightly_left
      seen: 12
      value: -0.1308
    - when: [slightly_right, right, std]
      move: nil
      seen: 24
      value: -0.0346
    - when: [slightly_right, right, std]
      move: slightly_right
      seen: 1
      value: -0.5385
    - when: [slightly_right, right, inc]
      move: slightly_right
      seen: 3
      value: -0.0577
    - when: [slightly_right, right, inc]
      move: right
      seen: 1
      value: -0.0945
    - when: [slightly_right, right, inc]
      move: well_right
      seen: 1
      value: -0.7313
    - when: [slightly_right, right, inc]
      move: far_right
      seen: 1
      value: -1.968
    - when: [right, barely_right, std]
      move: slightly_right
      seen: 4
      value: -0.0094
    - when: [right, barely_right, inc]
      move: nil
      seen: 2
      value: -1.6166
    - when: [right, barely_right, inc]
      move: well_right
      seen: 6
      value: -0.1382
    - when: [right, slightly_right, std]
      move: right
      seen: 7
      value: -0.2102
    - when: [right, slightly_right, inc]
      move: slightly_left
      seen: 1
      value: -1.5974
    - when: [right, slightly_right, inc]
      move: nil
      seen: 6
      value: -0.5129
    - when: [right, slightly_right, inc]
      move: right
      seen: 4
      value: -0.1438
    - when: [right, slightly_right, inc]
      move: well_right
      seen: 1
      value: -0.8593
    - when: [right, right, std]
      move: far_left
      seen: 1
      value: -4.9642
    - when: [right, right, std]
      move: nil
      seen: 7
      value: -0.0014
    - when: [right, right, std]
      move: slightly_right
      seen: 7
      value: -0.2607
    - when: [right, right, inc]
      move: slightly_right
      seen: 5
      value: -0.0243
    - when: [right, well_right, std]
      move: far_left
      seen: 1
      value: -5.031
    - when: [right, well_right, std]
      move: slightly_right
      seen: 12
      value: -0.2456
    - when: [right, well_right, inc]
      move: slightly_right
      seen: 2
      value: -0.0016
    - when: [well_right, slightly_right, std]
      move: slightly_right
      seen: 1
      value: -0.0476
    - when: [well_right, right, std]
      move: slightly_right
      seen: 2
      value: -0.1134
    - when: [well_right, well_right, std]
      move: far_left
      seen: 1
      value: -3.1156
  elevator:
    relations: [elevation_goal, plane_rol]
    stick:
      moves: {far_up: -0.13, well_up: -0.086, up: -0.052, slightly_up: -0.03, barely_up: -0.013, nil: 0.0, barely_down: 0.013, slightly_down: 0.03, down: 0.052, well_down: 0.086, far_down: 0.13}
      thresholds: [-0.108, -0.069, -0.041, -0.0215, -0.0065, 0.0065, 0.0215, 0.041, 0.069, 0.108]
      neutral: 0.0
      scale: 1.0
    r_actions:
    - when: [well_down, barely_left]
      move: down
      seen: 4
      value: -0.0105
    - when: [well_down, barely_right]
      move: down
      seen: 4
      value: -0.0105
    - when: [down, slightly_left]
      move: slightly_down
      seen: 2
      value: -0.1348
    - when: [down, barely_left]
      move: barely_up
      seen: 1
      value: -2.2361
    - when: [down, barely_left]
      move: nil
      seen: 4
      value: -0.898
    - when: [down, barely_left]
      move: slightly_down
      seen: 6
      value: -0.0218
    - when: [down, barely_left]
      move: down
      seen: 3
      value: -0.4838
    - when: [down, barely_right]
      move: barely_up
      seen: 1
      value: -2.2361
    - when: [down, barely_right]
      move: nil
      seen: 4
      value: -0.898
    - when: [down, barely_right]
      move: slightly_down
      seen: 6
      value: -0.0218
    - when: [down, barely_right]
      move: down
      seen: 3
      value: -0.4838
    - when: [down, slightly_right]
      move: slightly_down
      seen: 2
      value: -0.1348
    - when: [slightly_down, left]
      move: nil
      seen: 1
      value: -0.0608
    - when: [slightly_down, slightly_left]
      move: nil
      seen: 3
      value: -0.132
    - when: [slightly_down, slightly_left]
      move: barely_down
      seen: 7
      value: -0.034
    - when: [slightly_down, slightly_left]
      move: slightly_down
      seen: 2
      value: -0.5359
    - when: [slightly_down, barely_left]
      move: up
      seen: 1
      value: -4.4345
    - when: [slightly_down, barely_left]
      move: slightly_up
      seen: 2
      value: -2.4277
    - when: [slightly_down, barely_left]
      move: barely_up
      seen: 5
      value: -1.0209
    - when: [slightly_down, barely_left]
      move: nil
      seen: 1
      value: -0.214
    - when: [slightly_down, barely_left]
      move: barely_down
      seen: 4
      value: -0.0072
    - when: [slightly_down, barely_left]
      move: slightly_down
      seen: 7
      value: -0.4004
    - when: [slightly_down, barely_left]
      move: down
      seen: 2
      value: -1.3936
    - when: [slightly_down, horizontal]
      move: slightly_down
      seen: 4
      value: -0.0349
    - when: [slightly_down, horizontal]
      move: down
      seen: 10
      value: -0.1303
    - when: [slightly_down, barely_right]
      move: up
      seen: 1
      value: -4.4345
    - when: [slightly_down, barely_right]
      move: slightly_up
      seen: 2
      value: -2.4277
    - when: [slightly_down, barely_right]
      move: barely_up
      seen: 5
      value: -1.0209
    - when: [slightly_down, barely_right]
      move: nil
      seen: 1
      value: -0.214
    - when: [slightly_down, barely_right]
      move: barely_down
      seen: 4
      value: -0.0072
    - when: [slightly_down, barely_right]
      move: slightly_down
      seen: 7
      value: -0.4004
    - when: [slightly_down, barely_right]
      move: down
      seen: 2
      value: -1.3936
    - when: [slightly_down, slightly_right]
      move: nil
      seen: 3
      value: -0.132
    - when: [slightly_down, slightly_right]
      move: barely_down
      seen: 7
      value: -0.034
    - when: [slightly_down, slightly_right]
      move: slightly_down
      seen: 2
      value: -0.5359
    - when: [slightly_down, right]
      move: nil
      seen: 1
      value: -0.0608
    - when: [barely_down, well_left]
      move: up
      seen: 3
      value: -0.2072
    - when: [barely_down, left]
      move: up
      seen: 5
      value: -0.5009
    - when: [barely_down, left]
      move: barely_up
      seen: 5
      value: -0.1503
    - when: [barely_down, left]
      move: nil
      seen: 1
      value: -0.875
    - when: [barely_down, slightly_left]
      move: slightly_up
      seen: 5
      value: -0.2274
    - when: [barely_down, slightly_left]
      move: barely_up
      seen: 2
      value: -0.005
    - when: [barely_down, slightly_left]
      move: nil
      seen: 1
      value: -0.3826
    - when: [barely_down, barely_left]
      move: barely_down
      seen: 2
      value: -0.0076
    - when: [barely_down, barely_left]
      move: slightly_down
      seen: 2
      value: -0.4027
    - when: [barely_down, barely_left]
      move: down
      seen: 1
      value: -1.3979
    - when: [barely_down, horizontal]
      move: slightly_down
      seen: 2
      value: -0.2241
    - when: [barely_down, barely_right]
      move: barely_down
      seen: 2
      value: -0.0076
    - when: [barely_down, barely_right]
      move: slightly_down
      seen: 2
      value: -0.4027
    - when: [barely_down, barely_right]
      move: down
      seen: 1
      value: -1.3979
    - when: [barely_down, slightly_right]
      move: slightly_up
      seen: 5
      value: -0.2274
    - when: [barely_down, slightly_right]
      move: barely_up
      seen: 2
      value: -0.005
    - when: [barely_down, slightly_right]
      move: nil
      seen: 1
      value: -0.3826
    - when: [barely_down, right]
      move: up
      seen: 5
      value: -0.5009
    - when: [barely_down, right]
      move: barely_up
      seen: 5
      value: -0.1503
    - when: [barely_down, right]
      move: nil
      seen: 1
      value: -0.875
    - when: [barely_down, well_right]
      move: up
      seen: 3
      value: -0.2072
    - when: [in_front, well_left]
      move: slightly_up
      seen: 7
      value: -0.0004
    - when: [in_front, left]
      move: up
      seen: 1
      value: -0.763
    - when: [in_front, left]
      move: slightly_up
      seen: 1
      value: -0.1061
    - when: [in_front, left]
      move: barely_up
      seen: 11
      value: -0.0492
    - when: [in_front, slightly_left]
      move: slightly_up
      seen: 2
      value: -0.3508
    - when: [in_front, slightly_left]
      move: barely_up
      seen: 13
      value: -0.002
    - when: [in_front, slightly_left]
      move: nil
      seen: 5
      value: -0.2532
    - when: [in_front, barely_left]
      move: up
      seen: 1
      value: -2.6468
    - when: [in_front, barely_left]
      move: slightly_up
      seen: 3
      value: -1.1646
    - when: [in_front, barely_left]
      move: nil
      seen: 3
      value: -0.0003
    - when: [in_front, barely_left]
      move: barely_down
      seen: 6
      value: -0.3181
    - when: [in_front, barely_left]
      move: slightly_down
      seen: 2
      value: -1.2359
    - when: [in_front, horizontal]
      move: barely_up
      seen: 2
      value: -0.7735
    - when: [in_front, horizontal]
      move: nil
      seen: 12
      value: -0.1101
    - when: [in_front, horizontal]
      move: barely_down
      seen: 24
      value: -0.0466
    - when: [in_front, barely_right]
      move: up
      seen: 1
      value: -2.6468
    - when: [in_front, barely_right]
      move: slightly_up
      seen: 3
      value: -1.1646
    - when: [in_front, barely_right]
      move: nil
      seen: 3
      value: -0.0003
    - when: [in_front, barely_right]
      move: barely_down
      seen: 6
      value: -0.3181
    - when: [in_front, barely_right]
      move: slightly_down
      seen: 2
      value: -1.2359
    - when: [in_front, slightly_right]
      move: slightly_up
      seen: 2
      value: -0.3508
    - when: [in_front, slightly_right]
      move: barely_up
      seen: 13
      value: -0.002
    - when: [in_front, slightly_right]
      move: nil
      seen: 5
      value: -0.2532
    - when: [in_front, right]
      move: up
      seen: 1
      value: -0.763
    - when: [in_front, right]
      move: slightly_up
      seen: 1
      value: -0.1061
    - when: [in_front, right]
      move: barely_up
      seen: 11
      value: -0.0492
    - when: [in_front, well_right]
      move: slightly_up
      seen: 7
      value: -0.0004
    - when: [barely_up, well_left]
      move: slightly_up
      seen: 7
      value: -0.0286
    - when: [barely_up, left]
      move: up
      seen: 3
      value: -0.2662
    - when: [barely_up, left]
      move: slightly_up
      seen: 8
      value: -0.001
    - when: [barely_up, left]
      move: barely_up
      seen: 4
      value: -0.3358
    - when: [barely_up, slightly_left]
      move: up
      seen: 3
      value: -0.6691
    - when: [barely_up, slightly_left]
      move: slightly_up
      seen: 11
      value: -0.073
    - when: [barely_up, slightly_left]
      move: barely_up
      seen: 23
      value: -0.077
    - when: [barely_up, barely_left]
      move: up
      seen: 1
      value: -1.2409
    - when: [barely_up, barely_left]
      move: slightly_up
      seen: 6
      value: -0.3206
    - when: [barely_up, barely_left]
      move: barely_up
      seen: 1
      value: -0.0003
    - when: [barely_up, barely_left]
      move: nil
      seen: 8
      value: -0.2801
    - when: [barely_up, barely_left]
      move: barely_down
      seen: 1
      value: -1.1598
    - when: [barely_up, horizontal]
      move: slightly_up
      seen: 8
      value: -0.3175
    - when: [barely_up, horizontal]
      move: barely_up
      seen: 8
      value: -0.0002
    - when: [barely_up, horizontal]
      move: nil
      seen: 2
      value: -0.283
    - when: [barely_up, barely_right]
      move: up
      seen: 1
      value: -1.2409
    - when: [barely_up, barely_right]
      move: slightly_up
      seen: 6
      value: -0.3206
    - when: [barely_up, barely_right]
      move: barely_up
      seen: 1
      value: -0.0003
    - when: [barely_up, barely_right]
      move: nil
      seen: 8
      value: -0.2801
    - when: [barely_up, barely_right]
      move: barely_down
      seen: 1
      value: -1.1598
    - when: [barely_up, slightly_right]
      move: up
      seen: 3
      value: -0.6691
    - when: [barely_up, slightly_right]
      move: slightly_up
      seen: 11
      value: -0.073
    - when: [barely_up, slightly_right]
      move: barely_up
      seen: 23
      value: -0.077
    - when: [barely_up, right]
      move: up
      seen: 3
      value: -0.2662
    - when: [barely_up, right]
      move: slightly_up
      seen: 8
      value: -0.001
    - when: [barely_up, right]
      move: barely_up
      seen: 4
      value: -0.3358
    - when: [barely_up, well_right]
      move: slightly_up
      seen: 7
      value: -0.0286
    - when: [slightly_up, left]
      move: well_up
      seen: 1
      value: -0.3596
    - when: [slightly_up, left]
      move: up
      seen: 20
      value: -0.0027
    - when: [slightly_up, left]
      move: slightly_up
      seen: 3
      value: -0.2458
    - when: [slightly_up, slightly_left]
      move: up
      seen: 11
      value: -0.0927
    - when: [slightly_up, slightly_left]
      move: slightly_up
      seen: 9
      value: -0.0592
    - when: [slightly_up, slightly_left]
      move: barely_up
      seen: 1
      value: -0.6257
    - when: [slightly_up, barely_left]
      move: up
      seen: 3
      value: -0.605
    - when: [slightly_up, barely_left]
      move: slightly_up
      seen: 8
      value: -0.0529
    - when: [slightly_up, barely_left]
      move: barely_up
      seen: 8
      value: -0.1009
    - when: [slightly_up, barely_left]
      move: nil
      seen: 4
      value: -0.7488
    - when: [slightly_up, horizontal]
      move: slightly_up
      seen: 6
      value: -0.3876
    - when: [slightly_up, horizontal]
      move: nil
      seen: 14
      value: -0.2236
    - when: [slightly_up, barely_right]
      move: up
      seen: 3
      value: -0.605
    - when: [slightly_up, barely_right]
      move: slightly_up
      seen: 8
      value: -0.0529
    - when: [slightly_up, barely_right]
      move: barely_up
      seen: 8
      value: -0.1009
    - when: [slightly_up, barely_right]
      move: nil
      seen: 4
      value: -0.7488
    - when: [slightly_up, slightly_right]
      move: up
      seen: 11
      value: -0.0927
    - when: [slightly_up, slightly_right]
      move: slightly_up
      seen: 9
      value: -0.0592
    - when: [slightly_up, slightly_right]
      move: barely_up
      seen: 1
      value: -0.6257
    - when: [slightly_up, right]
      move: well_up
      seen: 1
      value: -0.3596
    - when: [slightly_up, right]
      move: up
      seen: 20
      value: -0.0027
    - when: [slightly_up, right]
      move: slightly_up
      seen: 3
      value: -0.2458
    - when: [up, left]
      move: well_up
      seen: 2
      value: -0.0959
    - when: [up, left]
      move: up
      seen: 3
      value: -0.0567
    - when: [up, slightly_left]
      move: well_up
      seen: 4
      value: -0.1825
    - when: [up, slightly_left]
      move: up
      seen: 7
      value: -0.0145
    - when: [up, slightly_left]
      move: slightly_up
      seen: 1
      value: -0.4466
    - when: [up, barely_left]
      move: well_up
      seen: 1
      value: -0.4548
    - when: [up, barely_left]
      move: up
      seen: 10
      value: -0.0161
    - when: [up, barely_left]
      move: barely_up
      seen: 2
      value: -0.9385
    - when: [up, horizontal]
      move: up
      seen: 4
      value: -0.3301
    - when: [up, horizontal]
      move: slightly_up
      seen: 2
      value: -0.0007
    - when: [up, horizontal]
      move: barely_up
      seen: 2
      value: -0.2713
    - when: [up, horizontal]
      move: slightly_down
      seen: 2
      value: -4.6831
    - when: [up, barely_right]
      move: well_up
      seen: 1
      value: -0.4548
    - when: [up, barely_right]
      move: up
      seen: 10
      value: -0.0161
    - when: [up, barely_right]
      move: barely_up
      seen: 2
      value: -0.9385
    - when: [up, slightly_right]
      move: well_up
      seen: 4
      value: -0.1825
    - when: [up, slightly_right]
      move: up
      seen: 7
      value: -0.0145
    - when: [up, slightly_right]
      move: slightly_up
      seen: 1
      value: -0.4466
    - when: [up, right]
      move: well_up
      seen: 2
      value: -0.0959
    - when: [up, right]
      move: up
      seen: 3
      value: -0.0567
    - when: [well_up, slightly_left]
      move: well_up
      seen: 7
      value: -0.018
    - when: [well_up, slightly_left]
      move: up
      seen: 1
      value: -0.171
    - when: [well_up, horizontal]
      move: up
      seen: 4
      value: -0.0259
    - when: [well_up, horizontal]
      move: slightly_up
      seen: 6
      value: -0.1497
    - when: [well_up, slightly_right]
      move: well_up
      seen: 7
      value: -0.018
    - when: [well_up, slightly_right]
      move: up
      seen: 1
      value: -0.171
scores: {}
learning_curve: []
