"""Little Navmap's .lnmpln plans."""

from xml.etree.ElementTree import Element

from ...aircraft.errors import Refusal
from ..elements import number, text
from .route import Route


def read_littlenavmap(root: Element, source: str) -> Route:
    route = Route(source, "Little Navmap plan")
    exact, rounded = (text(root, f"Flightplan/Header/CruisingAlt{form}") for form in ("F", ""))
    route.cruise_ft = number(exact or rounded, f"{source}: CruisingAlt")
    entries = root.findall("Flightplan/Waypoints/Waypoint")
    for entry, waypoint in enumerate(entries, 1):
        name = text(waypoint, "Ident") or text(waypoint, "Name")
        if (position := waypoint.find("Pos")) is None:
            raise Refusal(f"{route.place(entry, name)}: has no <Pos>")
        alt_ft = number(position.get("Alt"), f"{route.place(entry, name)}: Alt")
        # An airport that is only overflown can hold the cruise altitude, rounded differently.
        overflown = 1 < entry < len(entries) and abs((alt_ft or 0) - (route.cruise_ft or 0)) <= 1
        route.add(
            entry,
            name=name,
            lat=position.get("Lat"),
            lon=position.get("Lon"),
            alt_ft=alt_ft,
            on_ground=text(waypoint, "Type") == "AIRPORT" and not overflown,
        )
    if root.find("Flightplan/Procedures/*") is not None:
        route.notes.append("skipped its procedures: the file names them, but holds no points")
    return route
