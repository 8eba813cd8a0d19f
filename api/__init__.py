"""rpilot's public Python interface. Each function does what the command of its name does."""

import lazy_loader

# The names are listed in __init__.pyi, and load on first use: some need heavy libraries.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
