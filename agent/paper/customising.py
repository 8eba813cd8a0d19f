"""A user's changes to the r-space."""

from pathlib import Path
from typing import Any

from ...aircraft.errors import Refusal
from ...aircraft.files import Document, read_yaml
from .policy import PaperPolicy
from .space import Control


class _TaskChanges(Document):
    relations: list[str] | None = None
    stick: dict[str, Any] = {}


class _Changes(Document):
    relations: dict[str, dict[str, Any]] = {}
    tasks: dict[Control, _TaskChanges] = {}
    decision_s: float | None = None
    throttle: float | None = None
    mirrored: bool | None = None


def customised(policy: PaperPolicy, path: Path | None) -> PaperPolicy:
    """The file's keys replace those of an empty r-space, so it need give only what changes."""
    if path is None:
        return policy
    changes, fields = _Changes.checked(read_yaml(path), path).plain(), policy.plain()
    for name, relation in changes.pop("relations").items():
        fields["relations"][name] = fields["relations"].get(name, {}) | relation
    for control, task in changes.pop("tasks").items():
        own = fields["tasks"][control]
        own |= task | {"stick": own["stick"] | task["stick"]}
    changed = PaperPolicy.checked(fields | changes, path)
    used = {name for task in changed.tasks.values() for name in task.relations}
    for name in changed.relations.keys() - policy.relations.keys() - used:
        raise Refusal(f"{path}: no task uses {name}: list it under tasks: aileron: relations:")
    return changed
