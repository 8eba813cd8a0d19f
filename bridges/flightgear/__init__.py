"""FlightGear: finding and starting it, its packets, and sharing its controls with a person."""
