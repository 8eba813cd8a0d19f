"""The stages of a whole flight, and what every learner needs to fly them one after another."""
