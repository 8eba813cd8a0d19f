"""A user's changes to what the rules may talk about."""

from pathlib import Path

from ...aircraft.files import Document, read_yaml
from ..relations import Relation
from .syllabus import Syllabus


class _Changes(Document):
    relations: dict[str, Relation] = {}


def customised(syllabus: Syllabus, path: Path | None) -> Syllabus:
    if path is None:
        return syllabus
    changes = _Changes.checked(read_yaml(path), path)
    return Syllabus(syllabus.relations | changes.relations, syllabus.goals, syllabus.effects)
