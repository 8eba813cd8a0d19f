"""Who flies: pilots, policies, the flight loop and the learners."""
