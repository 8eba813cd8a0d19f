"""The method of Morales and Sammut (2004): crisp r-states, cloned r-actions, learned values."""

from .method import clone, improve, lessons
from .policy import PaperPolicy as POLICY

__all__ = ["POLICY", "clone", "improve", "lessons"]
