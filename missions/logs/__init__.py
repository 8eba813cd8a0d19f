"""Reading flights as people have them: traces, FlightGear's logs and JSBSim's."""
