"""Telling the route formats apart, by content: their extensions vary."""

from ...aircraft.errors import Refusal
from ..elements import parse_xml
from ..mission import MAX_WAYPOINTS
from .flightgear import read_flightgear
from .garmin import read_garmin
from .gpx import read_gpx
from .littlenavmap import read_littlenavmap
from .route import Route

ROUTE_KINDS = "a FlightGear, GPX, Little Navmap or Garmin route"

_READERS = {
    "PropertyList": read_flightgear,
    "gpx": read_gpx,
    "LittleNavmap": read_littlenavmap,
    "flight-plan": read_garmin,
}


def read_route(content: bytes, source: str) -> Route:
    root = parse_xml(content, source)
    if root.tag not in _READERS:
        raise Refusal(f"{source}: begins with <{root.tag[:60]}>, so it is not {ROUTE_KINDS}")
    route = _READERS[root.tag](root, source)
    if len(route.points) > MAX_WAYPOINTS and not route.is_track:
        raise Refusal(f"{source}: holds more than {MAX_WAYPOINTS:,} points")
    return route
