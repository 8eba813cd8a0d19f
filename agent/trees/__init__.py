"""Situation-action clones: one decision tree for each control in each stage."""

from ..lessons import lessons
from .cloning import clone
from .improving import improve
from .policy import TreesPolicy as POLICY

__all__ = ["POLICY", "clone", "improve", "lessons"]
