"""The other ways in which people type a mission's keys and values."""

import re
from typing import Any

from ..aircraft.units import FEET_PER_METRE, FEET_PER_NM

_SYNONYMS = {
    "latitude": "lat",
    "lat_deg": "lat",
    "longitude": "lon",
    "lon_deg": "lon",
    "long": "lon",
    "lng": "lon",
    "altitude_ft": "alt_ft",
    "altitude_m": "alt_m",
    "course_deg": "heading_deg",
    "speed_kt": "airspeed_kt",
}
_FEET_PER = {"ft": 1.0, "m": FEET_PER_METRE, "km": 1000 * FEET_PER_METRE, "nm": FEET_PER_NM}
_HEMISPHERES = {"lat": "NS", "lon": "EW"}
_NUMBER = r"[+-]?(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?"
_PART = r"(\d{1,3}(?:\.\d+)?)"
_ANGLE = re.compile(rf"{_PART}(?:[° ]+{_PART}(?:['\u2032 ]+{_PART}[\"\u2033]?|['\u2032])?|°)?")
_LONGEST_VALUE = 60


def respelled(given: Any) -> Any:
    """A mapping in the usual keys and units. What is not understood is left, to be refused."""
    if not isinstance(given, dict):
        return given
    fields = {}
    for typed_key, value in given.items():
        key = str(typed_key).lower()
        key = _SYNONYMS.get(key, key)
        stem, _, unit = key.rpartition("_")
        if isinstance(value, str) and len(value) <= _LONGEST_VALUE:
            value = _plain(key, unit, value.strip().replace("\u2212", "-"))
        if stem in ("alt", "climb", "distance", "window") and unit in _FEET_PER:
            key, value = f"{stem}_ft", _in_feet(value, unit)
        if key in fields:
            raise ValueError(f"{typed_key} gives {key} a second time")
        fields[key] = value
    return fields


def _plain(key: str, unit: str, value: str) -> str | float:
    if key in _HEMISPHERES:
        return _degrees(value, _HEMISPHERES[key])
    if key == "alt_ft" and (level := re.fullmatch(r"FL ?(\d{2,3})", value, re.IGNORECASE)):
        return 100.0 * int(level[1])
    if unit in ("ft", "m", "kt", "deg", "nm", "km"):
        found = re.fullmatch(rf"({_NUMBER}) ?(?:{'deg|°' if unit == 'deg' else unit})?", value)
        # In nm or km, 1,250 could be either a decimal or a thousand.
        if found and not ("," in value and unit in ("nm", "km")):
            return found[1].replace(",", "")
    return value


def _degrees(value: str, hemispheres: str) -> str | float:
    """From forms such as 37.62N, N37 37.1 and 37°37'08"N."""
    letters = re.findall(f"[{hemispheres}]", value.upper())
    found = _ANGLE.fullmatch(value.upper().strip(f"{hemispheres} "))
    if len(letters) != 1 or not found:
        return value.removesuffix("°")
    degrees, minutes, seconds = (float(part or 0) for part in found.groups())
    if max(minutes, seconds) >= 60:
        return value
    size = degrees + minutes / 60 + seconds / 3600
    return size if letters[0] == hemispheres[0] else -size


def _in_feet(value: Any, unit: str) -> Any:
    try:
        return value if unit == "ft" else float(value) * _FEET_PER[unit]
    except (TypeError, ValueError):
        return value
