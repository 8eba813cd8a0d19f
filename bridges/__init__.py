"""The simulators, behind one small protocol."""
