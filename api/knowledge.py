"""What users write background knowledge with."""

from ..agent.clauses.predicates import (
    Angle,
    Length,
    Load,
    Number,
    Point,
    Radius,
    Speed,
    Time,
    predicate,
)

__all__ = ["Angle", "Length", "Load", "Number", "Point", "Radius", "Speed", "Time", "predicate"]
