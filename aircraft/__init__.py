"""What an aircraft is, and the units, errors and file handling that every layer shares."""
