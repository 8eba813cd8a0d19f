"""Names and numbers as Prolog reads them."""

import re

import numpy as np

PLAIN_ATOM = r"[a-z][a-zA-Z0-9_]{0,99}"


def atom(text: str) -> str:
    """Any text, as one atom in ASCII."""
    if re.fullmatch(PLAIN_ATOM, text):
        return text
    return "'" + re.sub(r"[^\w ]", lambda m: f"\\x{ord(m[0]):x}\\", text, flags=re.ASCII) + "'"


def number(value: float) -> str:
    """Always a float, and never -0.0, which Prolog ranks below 0.0."""
    return np.format_float_positional(value + 0.0, trim="0")
