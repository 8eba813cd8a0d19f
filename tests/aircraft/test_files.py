import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpilot.aircraft.errors import Refusal
from rpilot.aircraft.files import claim, parse_yaml, unused, write_lines, write_text
from rpilot.aircraft.profile import read_profile
from rpilot.aircraft.units import true_airspeed_fps


def saved(profile, edit=lambda text: text, encoding="utf-8"):
    path = Path("profile.yaml")
    profile.save(path)
    path.write_bytes(edit(path.read_text()).encode(encoding))
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_profile_reads_the_same_however_windows_saved_it(t6, encoding):
    assert read_profile(saved(t6, lambda text: text.replace("\n", "\r\n"), encoding)) == t6


def test_a_leading_zero_is_not_octal(t6):
    path = saved(t6, lambda text: text.replace("stall_kt: 83.0", "stall_kt: 070"))
    assert read_profile(path).limits.stall_kt == 70


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("stall_kt", "stal_kt", "limits: unknown key 'stal_kt'. Did you mean 'stall_kt'"),
        ("alt_ft: 5000.0", "alt_ft: 5,000", "a comma splits a number"),
        ("alt_ft: 5000.0", "alt_ft: 5000000", "cruise: alt_ft: .*less than"),
        ("alt_ft: 5000.0", "alt_ft: .nan", "cruise: alt_ft"),
        ("roll_lag_s: 0.3", "roll_lag_s: 300", "response: roll_lag_s: .*less than"),
        ("name: t6texan2", "name: a\nname: b", "line 3: .*'name' is repeated"),
        ("name:", "\tname:", r"line 2: .*\\tname"),
        ("format: 1", "format:\xa01", r"line 1: .*format:\\xa01"),
        ("model: t6texan2", "model:", "model: give the name"),
        ("format: 1", "format: 2", "format 2 needs a newer rpilot"),
        ("stall_kt: 83.0", "stall_kt: 300", "between stall_kt and max_kt"),
    ],
)
def test_a_slip_is_refused_by_file_place_and_cause(t6, old, new, message):
    with pytest.raises(Refusal, match=f"profile.yaml: .*{message}"):
        read_profile(saved(t6, lambda text: text.replace(old, new)))


def test_aliases_that_multiply_are_refused():
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(Refusal, match="more than 1,000,000 values"):
        parse_yaml("\n".join(["k0: &k0 [x]", *levels]), "bomb")


@pytest.mark.parametrize("anchored", ["&a {}", "&a [{}]"])
def test_aliases_of_a_long_text_are_refused(anchored):
    with pytest.raises(Refusal, match="more than 1,000,000 values"):
        parse_yaml(f"a: {anchored.format('x' * 100_000)}\nb: [{'*a, ' * 1000}]", "bomb")


def test_a_file_over_the_limit_is_refused_unread():
    with Path("profile.yaml").open("wb") as file:
        file.truncate(16_000_001)
    with pytest.raises(Refusal, match="larger than the limit of 16 MB"):
        read_profile(Path("profile.yaml"))


def test_deep_nesting_is_refused():
    with pytest.raises(Refusal, match="nested more than 32"):
        parse_yaml("a: " + "[" * 50 + "]" * 50, "deep")


def test_a_python_tag_stays_text():
    assert parse_yaml("a: !!python/object/apply:os.mkdir [made]", "tag") == {"a": ["made"]}
    assert not Path("made").exists()


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("ab1:{}[],&*!?-|>#'\" \n\t", max_size=30))
def test_any_text_is_read_or_refused(text):
    try:
        assert isinstance(parse_yaml(text, "fuzz"), dict)
    except Refusal as refusal:
        assert str(refusal).startswith("fuzz: ")


def test_an_existing_file_is_kept_unless_asked():
    path = Path("kept.yaml")
    write_text(path, "mine")
    with pytest.raises(Refusal, match="--overwrite"):
        claim(path, overwrite=False)
    assert unused(path) == Path("kept-2.yaml")
    assert [each.name for each in Path().iterdir()] == ["kept.yaml"]


def test_an_interrupted_write_leaves_the_old_file_and_a_link_stays_a_link():
    def interrupted():
        yield "half"
        raise KeyboardInterrupt

    path, link = Path("kept.csv"), Path("link.csv")
    link.symlink_to(path)
    write_text(link, "mine")
    with pytest.raises(KeyboardInterrupt):
        write_lines(link, interrupted())
    assert link.is_symlink() and path.read_text() == "mine"
    assert sorted(Path().iterdir()) == [path, link]


def test_what_is_not_a_file_is_never_replaced():
    os.mkfifo("pipe")
    with pytest.raises(Refusal, match="name a file"):
        claim(Path("pipe"), overwrite=True)


def test_true_airspeed_follows_the_standard_atmosphere():
    assert true_airspeed_fps(250, 10_000) / 1.68781 == pytest.approx(288.7, abs=0.3)
