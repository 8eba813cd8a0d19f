"""A policy as it is flown for a user."""

from ..aircraft.profile import Profile
from .pilot import Pilot
from .policy import Policy


def autopilot(policy: Policy, profile: Profile) -> Pilot:
    return policy.pilot()
