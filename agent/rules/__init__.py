"""The default learner: graded goal and effect rules, cloned and then improved by practice."""

from ..trials import instructor_lessons as lessons
from .cloning import clone
from .improving import improve
from .policy import RulesPolicy as POLICY

__all__ = ["POLICY", "clone", "improve", "lessons"]
