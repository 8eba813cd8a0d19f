"""Percentages of goals passed, from Tables 2 to 5 of Morales and Sammut (ICML 2004)."""

# Gusts in ft/s, and the tolerance in feet.
CONDITIONS = ((0, 100), (0, 200), (5, 100), (5, 200), (10, 100), (10, 200))

# Tables 2 and 4: a row for each goal, and a column for each condition.
BY_GOAL = {
    "eight-goals": (
        (0, 100, 31, 75, 49, 89),
        (100, 100, 16, 41, 26, 46),
        (0, 100, 53, 62, 51, 70),
        (0, 0, 23, 35, 27, 46),
        (0, 100, 57, 91, 59, 95),
        (0, 0, 16, 33, 24, 47),
        (100, 100, 47, 74, 33, 66),
        (0, 100, 35, 58, 45, 61),
    ),
    "four-goals": (
        (0, 100, 66, 99, 74, 100),
        (100, 100, 17, 39, 29, 44),
        (100, 100, 38, 70, 46, 70),
        (0, 100, 51, 77, 39, 58),
    ),
}

# Tables 3 and 5: a row for each condition with gusts, and a column for each of these.
COMPARED = {
    "midway": "Trained in turbulence",
    "calm": "Trained without",
    "random-cloned": "Random cloned r-actions",
    "random-every": "Random, all r-actions",
}
BY_CONTENDER = {
    "eight-goals": (
        (34.75, 30.25, 16.25, 1.125),
        (58.625, 56.0, 38.0, 1.875),
        (39.25, 26.75, 16.5, 0.625),
        (65.0, 50.5, 38.875, 2.0),
    ),
    "four-goals": (
        (43.0, 9.25, 17.25, 1.75),
        (71.25, 29.75, 44.75, 5.25),
        (47.0, 12.75, 18.0, 0.75),
        (68.0, 21.25, 46.75, 3.75),
    ),
}

# Aileron and elevator r-actions, by experiment.
R_ACTIONS = {1: (359, 48), 2: (359, 48), 3: (180, 42), 4: (1125, 75), 5: (1125, 75)}
