"""Garmin's .fpl plans: a table of waypoints, and a route that looks them up."""

from xml.etree.ElementTree import Element

from ...aircraft.errors import Refusal
from ...aircraft.units import FEET_PER_METRE
from ..elements import number, text
from .route import Route

_KEY_TAGS = ("identifier", "type", "country-code")


def read_garmin(root: Element, source: str) -> Route:
    if root.find("route") is None:
        raise Refusal(f"{source}: has no <route>, and its table of waypoints is in no order")
    route = Route(source, "Garmin plan", text(root, "route/route-name"))
    route.cruise_ft = number(text(root, "flight-data/altitude-ft"), f"{source}: altitude-ft")
    # By the whole key, and by the identifier alone: some programs leave the rest out on one side.
    table: dict[tuple[str | None, ...], dict[tuple[str | None, ...], Element]] = {}
    for waypoint in root.findall("waypoint-table/waypoint"):
        key = tuple(text(waypoint, tag) for tag in _KEY_TAGS)
        for each in (key, key[:1]):
            table.setdefault(each, {})[text(waypoint, "lat"), text(waypoint, "lon")] = waypoint
    for entry, reference in enumerate(root.findall("route/route-point"), 1):
        key = tuple(text(reference, f"waypoint-{tag}") for tag in _KEY_TAGS)
        place = route.place(entry, key[0])
        matches = table.get(key) or table.get(key[:1])
        if not matches:
            raise Refusal(f"{place}: is not in the waypoint table")
        if len(matches) > 1:
            raise Refusal(f"{place}: the waypoint table gives {len(matches)} places of that name")
        (waypoint,) = matches.values()
        to_fly_ft = number(text(waypoint, "altitude-ft"), f"{place}: altitude-ft")
        ground_ft = number(text(waypoint, "elevation"), f"{place}: elevation", FEET_PER_METRE)
        is_airport = text(waypoint, "type") == "AIRPORT"
        route.add(
            entry,
            name=key[0],
            lat=text(waypoint, "lat"),
            lon=text(waypoint, "lon"),
            alt_ft=to_fly_ft or ground_ft,
            on_ground=is_airport or (not to_fly_ft and ground_ft is not None),
        )
    return route
