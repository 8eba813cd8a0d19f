"""The default learner: graded goal and effect rules, cloned and then improved by practice."""

from functools import partial

from .. import lessons as scripted
from .policy import RulesPolicy as POLICY
from .whole_flight import clone, improve

# A few dozen values are fitted, which takes little flying.
lessons = partial(scripted.lessons, brief=True)

__all__ = ["POLICY", "clone", "improve", "lessons"]
