"""The learners by name, what each is given, and finding a policy's file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

from ..aircraft.errors import Refusal, unknown, unreported
from ..aircraft.files import bundled_names, read_yaml
from ..aircraft.profile import Profile
from ..missions.mission import Mission
from ..missions.trace import Trace
from .policy import Policy
from .workers import Workers

METHODS = ("rules", "paper", "trees")
LEAST_FLYING_S = 20.0  # of traces, for cloning
BUNDLED_POLICIES = Path(__file__).parent / "policies"

# What is being done, how much of it is done, and out of how much.
Progress = Callable[[str, int, int], object]
Keep = Callable[[Policy], object]


@dataclass(frozen=True)
class Schooling:
    """Everything that a learner is given, apart from traces."""

    profile: Profile
    seed: int = 0
    workers: Workers = field(default_factory=lambda: Workers(1))
    mission: Mission | None = None  # to practise, in place of the method's usual courses
    flights: int | None = None  # the budget of practice flights; else the method's own
    free_style: bool = False  # let improvement leave the pilot's manner of flying
    stick_travel: float | None = None  # per second, to aim for in place of the pilot's
    as_printed: bool = False  # the 2004 paper's constants
    relations: Path | None = None  # a file that changes or adds relations
    progress: Progress = unreported
    keep: Keep = unreported  # is given each best policy so far


# The options that only one learner understands.
_OWN_OPTIONS = {"as_printed": "paper", "free_style": "rules", "stick_travel": "rules"}


class Method(Protocol):
    """A learner is a package in this folder with these names."""

    POLICY: type[Policy]

    def lessons(self, schooling: Schooling) -> list[Trace]:
        """Scripted flights to clone, for a user who has no traces."""
        ...

    def clone(self, traces: list[Trace], schooling: Schooling, base: Any = None) -> Policy:
        """Rules that fly as the traces do, added to the policy `base` if there is one."""
        ...

    def improve(self, policy: Any, schooling: Schooling) -> Policy: ...


def method_named(name: str, **options: object) -> Method:
    """Refuses any of `options` that is set, and that this learner would ignore."""
    if name not in METHODS:
        raise Refusal(unknown("method", name, METHODS))
    for option, value in options.items():
        if value and (owner := _OWN_OPTIONS[option]) != name:
            raise Refusal(f"--{option.replace('_', '-')} is only for --method {owner}, not {name}")
    return cast(Method, import_module(f".{name}", __package__))


def load_policy(source: str | Path) -> Policy:
    """The policy in a file, or the one bundled for the aircraft of that name."""
    path, names = Path(source), bundled_names(BUNDLED_POLICIES)
    if not path.is_file():
        if source not in names:
            raise Refusal(f"no such file, and {unknown('bundled policy', str(source), names)}")
        path = BUNDLED_POLICIES / f"{source}.yaml"
    fields = read_yaml(path)
    if "method" not in fields:
        raise Refusal(f"{path}: not a policy: it names no method")
    if fields["method"] not in METHODS:
        raise Refusal(f"{path}: {unknown('method', str(fields['method']), METHODS)}")
    return method_named(fields["method"]).POLICY.checked(fields, path)


def policy_for(profile: Profile, source: str | Path | Policy | None = None) -> Policy:
    """The given policy, or else the bundled one, once it is known to be for this aircraft."""
    if source is None and profile.name not in bundled_names(BUNDLED_POLICIES):
        raise Refusal(
            f"no policy is bundled for {profile.name}: make one with 'rpilot train' and the same"
            " --aircraft, then pass it with --policy"
        )
    policy = source if isinstance(source, Policy) else load_policy(source or profile.name)
    if policy.aircraft != profile.name:
        raise Refusal(
            f"this policy was learned for {policy.aircraft}, not {profile.name}:"
            f" pass --aircraft {policy.aircraft}, or train one for {profile.name}"
        )
    return policy
