"""FlightGear's route manager plans, versions 1 and 2."""

from xml.etree.ElementTree import Element

from ...aircraft.errors import Refusal
from ...aircraft.units import FEET_PER_METRE, FEET_PER_NM
from ..geodesy import travel
from .elements import number, text
from .route import Route

_ALTITUDE_TAGS = {"flight-level": 100.0, "altitude-ft": 1.0, "altitude-m": FEET_PER_METRE}
_NO_ALTITUDE_FT = -9990.0  # version 1 writes -9999.9
# Their coordinates are a radio station's, or a placeholder.
_NOT_PLACES = ("dmeIntercept", "radialIntercept", "discontinuity")


def read_flightgear(root: Element, source: str) -> Route:
    version = text(root, "version") or "1"
    if root.find("route") is None:
        raise Refusal(f"{source}: a FlightGear property list, but not a flight plan: no <route>")
    if version not in ("1", "2"):
        raise Refusal(f"{source}: flight plan version {version[:20]}; only 1 and 2 are known")
    route = Route(source, "FlightGear plan")
    airports = [text(root, f"{end}/airport") for end in ("departure", "destination")]
    route.name = " to ".join(filter(None, airports)) or None
    if (cruise := root.find("cruise")) is not None:
        route.cruise_ft = _altitude_ft(cruise, f"{source}: cruise")
    for entry, wp in enumerate(_in_order(root.findall("route/wp"), source), 1):
        _read_point(route, entry, wp, version == "1", airports)
    if root.find("route/wp/speed-restrict") is not None:
        route.notes.append("speed restrictions are not used")
    return route


def _in_order(entries: list[Element], source: str) -> list[Element]:
    """By `n`. An entry without one follows the highest so far."""
    numbered, following = [], 0.0
    for wp in entries:
        given = number(wp.get("n"), f"{source}: wp: n")
        numbered.append((following if given is None else given, wp))
        following = max(following, numbered[-1][0] + 1)
    return [wp for _, wp in sorted(numbered, key=lambda pair: pair[0])]


def _read_point(
    route: Route, entry: int, wp: Element, old: bool, airports: list[str | None]
) -> None:
    kind, name = text(wp, "type"), text(wp, "ident")
    if kind == "runway":
        name = " ".join(filter(None, (text(wp, "icao"), name)))
    place = route.place(entry, name)
    lat = text(wp, "lat") or text(wp, "latitude-deg")
    lon = text(wp, "lon") or text(wp, "longitude-deg")
    if kind in _NOT_PLACES or not (lat or lon):
        route.notes.append(f"skipped {name or f'point {entry}'}: the file does not give its place")
        return
    restricted = old or (text(wp, "alt-restrict") or "none").lower() not in ("none", "delete")
    alt_ft = _altitude_ft(wp, place) if restricted else None
    if alt_ft is not None and alt_ft < _NO_ALTITUDE_FT:
        alt_ft = None
    on_ground = kind == "runway" or (name is not None and name in airports)
    route.add(entry, name=name, lat=lat, lon=lon, alt_ft=alt_ft, on_ground=on_ground)
    if kind == "offset-navaid":
        station = route.points.pop()
        radial_deg = number(text(wp, "radial-deg"), f"{place}: radial-deg") or 0.0
        distance_ft = number(text(wp, "distance-nm"), f"{place}: distance-nm", FEET_PER_NM) or 0.0
        if not 0 <= distance_ft <= 1000 * FEET_PER_NM:
            raise Refusal(f"{place}: distance-nm must be from 0 to 1000")
        lat, lon = travel(station.lat, station.lon, radial_deg, distance_ft)
        route.add(entry, name=name, lat=lat, lon=lon, alt_ft=alt_ft)


def _altitude_ft(element: Element, place: str) -> float | None:
    for tag, feet in _ALTITUDE_TAGS.items():
        if given := text(element, tag):
            return number(given, f"{place}: {tag}", feet)
    return None
