format: 1
method: trees
aircraft: c172p
teachers:
- source: policy
  pilot: rules
  files: [flight-0001.csv]
  flights: 1
  minutes: 0.6
relations: {}
changes: []
stages:
  en_route:
    aileron:
    - when:
      - {quantity: roll_rate_dps, below: -9.808}
      then: -0.1283
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, below: -9.191}
      - {quantity: window_right_dps, below: -2.156}
      then: 0.0066
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, below: -9.191}
      - {quantity: window_right_dps, above: -2.156, below: -1.801}
      then: 0.0371
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, below: -9.191}
      - {quantity: window_right_dps, above: -1.801, below: -1.099}
      then: 0.0699
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, below: -9.191}
      - {quantity: window_right_dps, above: -1.099, below: -0.6803}
      then: 0.0894
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, below: -9.191}
      - {quantity: window_right_dps, above: -0.6803}
      then: 0.1276
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, above: -9.191, below: -6.328}
      - {quantity: window_right_dps, below: 0.9642}
      then: -0.0039
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, above: -6.328}
      - {quantity: window_right_dps, below: 0.1407}
      then: -0.1138
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, above: -6.328}
      - {quantity: window_right_dps, above: 0.1407, below: 0.9642}
      then: -0.0489
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, above: -9.191, below: 18.82}
      - {quantity: window_right_dps, above: 0.9642}
      then: 0.1209
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, above: 18.82, below: 25.41}
      - {quantity: window_right_dps, above: 0.9642, below: 1.192}
      then: 0.0304
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, above: 18.82, below: 25.41}
      - {quantity: window_right_dps, above: 1.192, below: 1.372}
      then: -0.0057
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, above: 18.82, below: 25.41}
      - {quantity: window_right_dps, above: 1.372}
      then: 0.0411
    - when:
      - {quantity: roll_rate_dps, above: -9.808, below: 4.939}
      - {quantity: roll_deg, above: 25.41}
      - {quantity: window_right_dps, above: 0.9642}
      then: -0.0528
    - when:
      - {quantity: roll_rate_dps, above: 4.939, below: 6.167}
      - {quantity: roll_deg, below: 15.71}
      then: 0.1298
    - when:
      - {quantity: roll_rate_dps, above: 6.167, below: 10.13}
      - {quantity: roll_deg, below: 15.71}
      then: 0.1938
    - when:
      - {quantity: roll_rate_dps, above: 4.939, below: 10.13}
      - {quantity: roll_deg, above: 15.71}
      then: 0.0321
    - when:
      - {quantity: roll_rate_dps, above: 10.13, below: 11.15}
      then: 0.2133
    - when:
      - {quantity: roll_rate_dps, above: 11.15}
      then: 0.2612
    elevator:
    - when:
      - {quantity: climb_deg, below: -2.415}
      - {quantity: window_above_dps, below: 0.1139}
      then: -0.0689
    - when:
      - {quantity: climb_deg, above: -2.415, below: -0.1743}
      - {quantity: window_above_dps, below: 0.1139}
      - {quantity: turn_load_g, below: 0.02451}
      then: -0.0533
    - when:
      - {quantity: climb_deg, above: -2.415, below: -0.1743}
      - {quantity: window_above_dps, below: 0.1139}
      - {quantity: turn_load_g, above: 0.02451, below: 0.05785}
      then: -0.0665
    - when:
      - {quantity: climb_deg, above: -2.415, below: -1.393}
      - {quantity: window_above_dps, below: 0.1139}
      - {quantity: turn_load_g, above: 0.05785}
      then: -0.0541
    - when:
      - {quantity: climb_deg, above: -1.393, below: -0.1743}
      - {quantity: window_above_dps, below: 0.1139}
      - {quantity: turn_load_g, above: 0.05785}
      then: -0.0474
    - when:
      - {quantity: climb_deg, below: -0.1743}
      - {quantity: window_above_dps, above: 0.1139}
      - {quantity: turn_load_g, below: 0.04256}
      then: -0.0609
    - when:
      - {quantity: climb_deg, below: -0.1743}
      - {quantity: window_above_dps, above: 0.1139, below: 0.1794}
      - {quantity: turn_load_g, above: 0.04256}
      then: -0.0744
    - when:
      - {quantity: climb_deg, below: -0.1743}
      - {quantity: window_above_dps, above: 0.1794}
      - {quantity: turn_load_g, above: 0.04256}
      then: -0.089
    - when:
      - {quantity: climb_deg, above: -0.1743, below: 1.01}
      - {quantity: turn_load_g, below: 0.03473}
      then: -0.0237
    - when:
      - {quantity: climb_deg, above: 1.01, below: 2.04}
      - {quantity: turn_load_g, below: 0.03473}
      then: -0.0029
    - when:
      - {quantity: climb_deg, above: 2.04, below: 2.378}
      - {quantity: turn_load_g, below: 0.03473}
      then: -0.0131
    - when:
      - {quantity: climb_deg, above: 2.378, below: 2.765}
      - {quantity: turn_load_g, below: 0.03473}
      then: 0.0115
    - when:
      - {quantity: climb_deg, above: 2.765}
      - {quantity: turn_load_g, below: 0.03473}
      then: 0.0016
    - when:
      - {quantity: climb_deg, above: -0.1743, below: 1.522}
      - {quantity: turn_load_g, above: 0.03473, below: 0.1086}
      - {quantity: window_above_dps, below: -0.1426}
      then: -0.0214
    - when:
      - {quantity: climb_deg, above: -0.1743, below: 0.4036}
      - {quantity: turn_load_g, above: 0.03473, below: 0.1086}
      - {quantity: window_above_dps, above: -0.1426, below: 0.06779}
      then: -0.031
    - when:
      - {quantity: climb_deg, above: 0.4036, below: 1.23}
      - {quantity: turn_load_g, above: 0.03473, below: 0.1086}
      - {quantity: window_above_dps, above: -0.1426, below: 0.06779}
      then: -0.0454
    - when:
      - {quantity: climb_deg, above: 1.23, below: 1.522}
      - {quantity: turn_load_g, above: 0.03473, below: 0.1086}
      - {quantity: window_above_dps, above: -0.1426, below: 0.06779}
      then: -0.0341
    - when:
      - {quantity: climb_deg, above: -0.1743, below: 1.522}
      - {quantity: turn_load_g, above: 0.03473, below: 0.1086}
      - {quantity: window_above_dps, above: 0.06779}
      then: -0.0309
    - when:
      - {quantity: climb_deg, above: 1.522}
      - {quantity: turn_load_g, above: 0.03473, below: 0.07614}
      then: -0.0138
    - when:
      - {quantity: climb_deg, above: 1.522}
      - {quantity: turn_load_g, above: 0.07614, below: 0.1086}
      then: -0.0306
    - when:
      - {quantity: climb_deg, above: -0.1743}
      - {quantity: turn_load_g, above: 0.1086}
      then: -0.0615
    rudder:
    - when:
      - {quantity: nose_swing_dps, below: -4.987}
      then: -0.0158
    - when:
      - {quantity: nose_swing_dps, above: -4.987, below: -3.849}
      then: 0.0075
    - when:
      - {quantity: nose_swing_dps, above: -3.849, below: -2.978}
      then: 0.0261
    - when:
      - {quantity: nose_swing_dps, above: -2.978, below: -2.229}
      then: -0.0063
    - when:
      - {quantity: nose_swing_dps, above: -2.229, below: -1.59}
      then: -0.0115
    - when:
      - {quantity: nose_swing_dps, above: -1.59, below: -1.1}
      then: 0.0167
    - when:
      - {quantity: nose_swing_dps, above: -1.1, below: -0.8703}
      then: 0.0222
    - when:
      - {quantity: nose_swing_dps, above: -0.8703, below: -0.4533}
      then: 0.006
    - when:
      - {quantity: nose_swing_dps, above: -0.4533, below: -0.1795}
      then: 0.0128
    - when:
      - {quantity: nose_swing_dps, above: -0.1795, below: 0.1041}
      then: -0.0014
    - when:
      - {quantity: nose_swing_dps, above: 0.1041, below: 0.6753}
      then: 0.0157
    - when:
      - {quantity: nose_swing_dps, above: 0.6753, below: 1.206}
      then: 0.0087
    - when:
      - {quantity: nose_swing_dps, above: 1.206, below: 1.736}
      then: 0.017
    - when:
      - {quantity: nose_swing_dps, above: 1.736, below: 2.204}
      then: -0.0064
    - when:
      - {quantity: nose_swing_dps, above: 2.204, below: 2.848}
      then: 0.0197
    - when:
      - {quantity: nose_swing_dps, above: 2.848, below: 3.676}
      then: 0.0065
    - when:
      - {quantity: nose_swing_dps, above: 3.676, below: 4.349}
      then: 0.0
    - when:
      - {quantity: nose_swing_dps, above: 4.349, below: 5.16}
      then: 0.0186
    - when:
      - {quantity: nose_swing_dps, above: 5.16}
      then: 0.0065
    throttle:
    - when:
      - {quantity: climb_deg, below: -1.299}
      - {quantity: speed_excess_kt, below: -0.7605}
      then: 0.6474
    - when:
      - {quantity: climb_deg, below: -3.656}
      - {quantity: speed_excess_kt, above: -0.7605}
      then: 0.5209
    - when:
      - {quantity: climb_deg, above: -3.656, below: -1.299}
      - {quantity: speed_excess_kt, above: -0.7605, below: 1.278}
      then: 0.6147
    - when:
      - {quantity: climb_deg, above: -3.656, below: -1.299}
      - {quantity: speed_excess_kt, above: 1.278}
      then: 0.5643
    - when:
      - {quantity: climb_deg, above: -1.299, below: 0.6876}
      - {quantity: speed_excess_kt, below: -1.766}
      then: 0.8053
    - when:
      - {quantity: climb_deg, above: -1.299, below: 0.6876}
      - {quantity: speed_excess_kt, above: -1.766, below: -1.518}
      then: 0.7806
    - when:
      - {quantity: climb_deg, above: -1.299, below: -0.2655}
      - {quantity: speed_excess_kt, above: -1.518, below: 1.163}
      then: 0.6995
    - when:
      - {quantity: climb_deg, above: -0.2655, below: 0.6876}
      - {quantity: speed_excess_kt, above: -1.518, below: -0.6763}
      then: 0.7296
    - when:
      - {quantity: climb_deg, above: -0.2655, below: 0.1435}
      - {quantity: speed_excess_kt, above: -0.6763, below: 1.163}
      then: 0.7312
    - when:
      - {quantity: climb_deg, above: 0.1435, below: 0.6876}
      - {quantity: speed_excess_kt, above: -0.6763, below: 1.163}
      then: 0.7597
    - when:
      - {quantity: climb_deg, above: 0.6876, below: 1.981}
      - {quantity: speed_excess_kt, below: -1.895}
      then: 0.8472
    - when:
      - {quantity: climb_deg, above: 0.6876, below: 1.981}
      - {quantity: speed_excess_kt, above: -1.895, below: -0.6122}
      then: 0.7721
    - when:
      - {quantity: climb_deg, above: 0.6876, below: 1.981}
      - {quantity: speed_excess_kt, above: -0.6122, below: 0.5603}
      then: 0.8719
    - when:
      - {quantity: climb_deg, above: 0.6876, below: 1.981}
      - {quantity: speed_excess_kt, above: 0.5603, below: 1.163}
      then: 0.7589
    - when:
      - {quantity: climb_deg, above: 1.981, below: 2.684}
      - {quantity: speed_excess_kt, below: 1.163}
      then: 0.7269
    - when:
      - {quantity: climb_deg, above: 2.684}
      - {quantity: speed_excess_kt, below: 1.163}
      then: 0.8205
    - when:
      - {quantity: climb_deg, above: -1.299, below: 1.811}
      - {quantity: speed_excess_kt, above: 1.163, below: 4.241}
      then: 0.6229
    - when:
      - {quantity: climb_deg, above: -1.299, below: 1.811}
      - {quantity: speed_excess_kt, above: 4.241}
      then: 0.6046
    - when:
      - {quantity: climb_deg, above: 1.811}
      - {quantity: speed_excess_kt, above: 1.163}
      then: 0.6597
    flaps:
    - when: []
      then: 0.0
    gear:
    - when: []
      then: 0.0
    brakes:
    - when: []
      then: 0.0
level: {aileron: 0.0575, elevator: -0.0408, rudder: 0.0067}
scores: {}
learning_curve: []
