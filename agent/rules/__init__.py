"""The default learner: graded goal and effect rules, cloned and then improved by practice."""

from ..stages.lessons import lessons
from .policy import RulesPolicy as POLICY
from .whole_flight import clone, improve

__all__ = ["POLICY", "clone", "improve", "lessons"]
