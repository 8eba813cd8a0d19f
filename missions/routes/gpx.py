"""GPX 1.0 and 1.1: the first route, else the first track, else the waypoints."""

import re
from xml.etree.ElementTree import Element

from ...aircraft.units import FEET_PER_METRE
from ..elements import number, text
from .altitudes import LOWEST_FLIGHT_FT
from .route import Route

_AIRPORT_CODE = re.compile("[A-Z]{4}")


def read_gpx(root: Element, source: str) -> Route:
    route = Route(source, "GPX waypoints", text(root, "metadata/name") or text(root, "name"))
    entries = root.findall("wpt")
    for tag, path, kind in (("rte", "rtept", "route"), ("trk", "trkseg/trkpt", "track")):
        if found := [each for each in root.findall(tag) if each.find(path) is not None]:
            entries = found[0].findall(path)
            route.kind, route.is_track = f"GPX {kind}", tag == "trk"
            route.name = text(found[0], "name") or route.name
            if len(found) > 1:
                route.notes.append(f"read only the first of its {len(found)} {kind}s")
            break
    for entry, point in enumerate(entries, 1):
        name = text(point, "name")
        route.add(
            entry,
            name=name,
            lat=point.get("lat"),
            lon=point.get("lon"),
            alt_ft=number(text(point, "ele"), f"{route.place(entry, name)}: ele", FEET_PER_METRE),
            on_ground="airport" in f"{text(point, 'sym')} {text(point, 'type')}".lower(),
        )
    _mark_ground(route)
    return route


def _mark_ground(route: Route) -> None:
    """GPX does not say whether `ele` is the ground's height or the aircraft's."""
    points = route.points
    highest_ft = max((point.alt_ft or 0.0 for point in points), default=0.0)
    for index, point in enumerate(points):
        if point.alt_ft is None:
            continue
        at_an_end = index in (0, len(points) - 1)
        named_as_airport = bool(_AIRPORT_CODE.fullmatch(point.name or ""))
        neighbours = points[max(index - 1, 0) : index] + points[index + 1 : index + 2]
        alone = all(each.alt_ft is None for each in neighbours)
        climbs_away = route.is_track and point.alt_ft < highest_ft - LOWEST_FLIGHT_FT
        if at_an_end + named_as_airport + alone + climbs_away >= 2:
            points[index] = point.but(on_ground=True)
    if any(not point.on_ground and (point.alt_ft or 0) >= LOWEST_FLIGHT_FT for point in points):
        route.notes.append(
            "elevations are flown as altitudes; if they are the ground's, convert the route with"
            " 'rpilot mission --cruise-ft'"
        )
