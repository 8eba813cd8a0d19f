"""Where to fly, what was flown, and how well."""
