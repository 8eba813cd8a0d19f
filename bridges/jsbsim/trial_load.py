"""A script that loads and steps a model, in a process that may crash in rpilot's place."""

import sys
from contextlib import suppress

import jsbsim

_MEMORY_BYTES = 1_000_000_000

if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    folder, name = sys.argv[1:]
    jsbsim.set_logger(jsbsim.FGLogger())
    fdm = jsbsim.FGFDMExec(folder)
    with suppress(jsbsim.BaseError):  # the real load reports these
        if fdm.load_model_with_paths(name, folder, folder, folder, False):
            fdm["ic/h-sl-ft"], fdm["ic/vc-kts"] = 5000, 100
            fdm.run_ic()
            fdm["propulsion/set-running"] = -1
            fdm.run()
