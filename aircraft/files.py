"""Reading and writing the project's YAML documents, and writing any file without loss."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import Any, BinaryIO, ClassVar, Self

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from .errors import Refusal, unknown

MAX_DOCUMENT_BYTES = 16_000_000
MAX_NESTING = 32
MAX_VALUES = 1_000_000  # counted with every alias expanded
_CHARACTERS_A_VALUE = 32  # so that a long text cannot be multiplied either


class Document(BaseModel):
    """Part of a file: immutable, with finite numbers and no unknown keys."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if isinstance(given, dict):
            for key in given.keys() - cls.model_fields.keys():
                raise ValueError(unknown("key", str(key), cls.model_fields))
        return given

    @classmethod
    def checked(cls, fields: Any, source: object) -> Self:
        """Build from plain data, or refuse, naming the source, the place and the cause."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            first = error.errors()[0]
            place = [f"item {key + 1}" if isinstance(key, int) else key for key in first["loc"]]
            cause = first["msg"].removeprefix("Value error, ")
            if isinstance(first["input"], str | int | float):
                cause += f" (found '{str(first['input'])[:60]}')"
            raise Refusal(": ".join([str(source), *place, cause])) from None

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, unchecked."""
        return self.model_copy(update=changes)

    def plain(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)


class Versioned(Document):
    """A whole file, which states the version of its format."""

    NEWEST_FORMAT: ClassVar[int] = 1
    format: int = 1

    @model_validator(mode="before")
    @classmethod
    def _readable_format(cls, given: Any) -> Any:
        version = str(given.get("format", 1)) if isinstance(given, dict) else "1"
        if version.isdecimal() and int(version) > cls.NEWEST_FORMAT:
            raise ValueError(f"format {version} needs a newer rpilot")
        return given


class _TextLoader(yaml.CBaseLoader):
    """Leaves scalars as text for pydantic: YAML's own typing reads a heading of 045 as 37."""

    def construct_mapping(self, node: Any, deep: bool = False) -> dict[Any, Any]:
        fields = super().construct_mapping(node, deep)
        seen = set()
        for key, value in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(None, None, f"'{key.value}' is repeated", key.start_mark)
            seen.add(key.value)
            if value.value in ("", "~", "null") and not value.style:
                if key.value[:1].isdigit():  # {alt_ft: 5,000} would otherwise read as 5
                    fault = f"a comma splits a number before '{key.value}'; write 5000 or 20.5"
                    raise yaml.MarkedYAMLError(None, None, fault, key.start_mark)
                del fields[key.value]
        return fields


def _check_size(events: Iterable[yaml.Event], source: object) -> None:
    values = 0
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    for event in events:
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // _CHARACTERS_A_VALUE
            values += sizes[event.anchor] - 1
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before = opened.pop()
            sizes[anchor] = values - values_before
        if len(opened) > MAX_NESTING:
            raise Refusal(f"{source}: nested more than {MAX_NESTING} levels deep")
        if values > MAX_VALUES:
            raise Refusal(f"{source}: holds more than {MAX_VALUES:,} values")


def parse_yaml(text: str | bytes, source: object) -> dict[str, Any]:
    """The keys of a YAML document, with every scalar as text and empty values left out."""
    try:
        _check_size(yaml.parse(text, _TextLoader), source)
        fields = yaml.load(text, _TextLoader)
    except yaml.MarkedYAMLError as error:
        raise Refusal(f"{source}: {_explained(error, text)}") from None
    except yaml.reader.ReaderError as error:
        raise Refusal(f"{source}: byte {error.position}: not UTF-8 text; save it so") from None
    if not isinstance(fields, dict):
        raise Refusal(f"{source}: expected lines of the form 'key: value'")
    return fields


def _explained(error: yaml.MarkedYAMLError, text: str | bytes) -> str:
    """The line is shown escaped, since the cause is often a tab or a space that is not one."""
    number = error.problem_mark.line if error.problem_mark else 0
    whole = text if isinstance(text, str) else text.decode(errors="replace")
    lines = [*whole.splitlines()[: number + 1], ""]
    # After a colon, a no-break space makes the key mere text, and the fault shows a line later.
    number = next((n for n, line in enumerate(lines) if ":\xa0" in line), number)
    line = lines[min(number, len(lines) - 1)]
    return f"line {number + 1}: not valid YAML: {error.problem}, in {ascii(line)[:80]}"


def check_length(path: Path, length_bytes: int, limit_bytes: int) -> None:
    if length_bytes > limit_bytes:
        raise Refusal(f"{path}: larger than the limit of {limit_bytes // 1_000_000:,} MB")


@contextmanager
def reading(path: Path, limit_bytes: int) -> Iterator[BinaryIO]:
    """A pipe states no length, so its reader must also check what it has read."""
    try:
        with path.open("rb") as file:
            check_length(path, path.stat().st_size, limit_bytes)
            yield file
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror}") from None


def read_bytes(path: Path) -> bytes:
    with reading(path, MAX_DOCUMENT_BYTES) as file:
        content = file.read(MAX_DOCUMENT_BYTES + 1)
    check_length(path, len(content), MAX_DOCUMENT_BYTES)
    return content


def read_yaml(path: Path) -> dict[str, Any]:
    return parse_yaml(read_bytes(path), path)


def yaml_text(fields: Any) -> str:
    return yaml.dump(
        fields,
        Dumper=yaml.CSafeDumper,
        sort_keys=False,
        default_flow_style=None,
        width=200,
        allow_unicode=True,
    )


def name_of(path: Path) -> Path:
    """A file's name as text that can be stored, whatever bytes the file system holds."""
    return Path(os.fsencode(path.name).decode(errors="replace"))


def claim(path: Path, overwrite: bool) -> None:
    """Check, before any work is done, that a result can be written to `path`."""
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is a {'folder' if path.is_dir() else 'device'}; name a file")
    if path.exists() and not overwrite:
        raise Refusal(f"{path} already exists; choose another name, or pass --overwrite")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise Refusal(f"{path.parent} is a file, not a folder") from None
    except OSError as error:
        raise Refusal(f"{path.parent}: {error.strerror}") from None
    if not os.access(path.parent, os.W_OK):
        raise Refusal(f"{path.parent}: cannot write in this folder")


def write_text(path: Path, text: str) -> None:
    write_lines(path, [text])


def write_lines(path: Path, lines: Iterable[str]) -> None:
    """For long text, which is never held whole. Each line brings its own ending."""
    with _replacing(path) as file:
        file.writelines(map(str.encode, lines))


def write_bytes(path: Path, content: bytes) -> None:
    with _replacing(path) as file:
        file.write(content)


@contextmanager
def _replacing(path: Path) -> Iterator[BinaryIO]:
    """Replace a file in one step, so that an interruption leaves the old or the new one whole."""
    target = path.resolve()  # a link stays a link
    draft = target.with_name(f".{target.name[:40]}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(target)
    except OSError as error:
        raise Refusal(f"{path}: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)


def bundled_names(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.yaml"))


def unused(path: Path) -> Path:
    """`path`, numbered if it is taken: for results that the user did not name."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not each.exists())


def destination(given: str | Path | None, default: str, overwrite: bool) -> Path:
    """Where a result goes, checked before any work is done."""
    path = Path(given) if given else unused(Path(default))
    claim(path, overwrite)
    return path
