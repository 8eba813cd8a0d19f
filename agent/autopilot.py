"""A policy as it is flown for a user: inside the envelope guard."""

from ..aircraft.profile import Profile
from .guard import Guard
from .policy import Policy


def autopilot(policy: Policy, profile: Profile) -> Guard:
    return Guard(policy.pilot, profile)
