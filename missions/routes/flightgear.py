"""FlightGear's route manager plans, versions 1 and 2."""

from xml.etree.ElementTree import Element

from ...aircraft.errors import Refusal
from ...aircraft.units import FEET_PER_METRE, FEET_PER_NM
from ..elements import in_order, number, text
from ..geodesy import travel
from .route import Route

_ALTITUDE_TAGS = {"altitude-ft": 1.0, "altitude-m": FEET_PER_METRE, "flight-level": 100.0}
_RESTRICTIONS = ("at", "above", "below", "between")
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
    for entry, wp in enumerate(in_order(root, "route/wp", source), 1):
        _read_point(route, entry, wp, version == "1", airports)
    if root.find("route/wp/speed-restrict") is not None:
        route.notes.append("speed restrictions are not used")
    return route


def _read_point(
    route: Route, entry: int, wp: Element, old: bool, airports: list[str | None]
) -> None:
    kind, name = text(wp, "type"), text(wp, "ident") or text(wp, "to")
    if kind == "runway":
        name = " ".join(filter(None, (text(wp, "icao"), name)))
    place = route.place(entry, name)
    lat = text(wp, "lat") or text(wp, "latitude-deg")
    lon = text(wp, "lon") or text(wp, "longitude-deg")
    called = name or f"point {entry}"
    if text(wp, "miss") in ("true", "1"):
        route.notes.append(f"skipped {called}: it belongs to the missed approach")
        return
    if kind in _NOT_PLACES or not (lat or lon):
        route.notes.append(f"skipped {called}: the file does not give its place")
        return
    if kind == "via":
        route.notes.append(f"flies straight to {called}: the file holds no points of its airway")
    if kind == "hold":
        route.notes.append(f"does not hold at {called}")
    restricted = old or (text(wp, "alt-restrict") or "").lower() in _RESTRICTIONS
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
        if alt_ft := number(text(element, tag), f"{place}: {tag}", feet):
            return alt_ft
    return None
