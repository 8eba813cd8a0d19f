"""A loopback stand-in for FlightGear that flies JSBSim, for injecting faults."""

import _thread
import select
import socket
import threading
import time

from flightgear_python.ctrls_v27 import ctrls_struct
from flightgear_python.fdm_v24 import fdm_struct

from rpilot.bridges.flightgear.link import LOOPBACK, Address
from rpilot.bridges.jsbsim.simulator import JSBSim
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Mission

PHYSICS_HZ = 120
SENSORS = {
    "lon_rad": "position/long-gc-rad",
    "lat_rad": "position/lat-geod-rad",
    "alt_m": "position/h-sl-meters",
    "phi_rad": "attitude/phi-rad",
    "theta_rad": "attitude/theta-rad",
    "psi_rad": "attitude/psi-rad",
    "alpha_rad": "aero/alpha-rad",
    "phidot_rad_per_s": "velocities/phidot-rad_sec",
    "thetadot_rad_per_s": "velocities/thetadot-rad_sec",
    "psidot_rad_per_s": "velocities/psidot-rad_sec",
    "vcas": "velocities/vc-kts",
    "v_north_ft_per_s": "velocities/v-north-fps",
    "v_east_ft_per_s": "velocities/v-east-fps",
    "v_down_ft_per_s": "velocities/v-down-fps",
    "A_Y_pilot_ft_per_s_per_s": "accelerations/a-pilot-y-ft_sec2",
    "A_Z_pilot_ft_per_s_per_s": "accelerations/a-pilot-z-ft_sec2",
}


def blank(structure, version):
    return structure.parse(version.to_bytes(4).ljust(structure.sizeof(), b"\0"))


def free_address():
    """Four free ports in a row, as `--port` wants them."""
    while True:
        address = Address.counted_from(min(Address.free().fdm_port, 65532))
        probes = [socket.socket(type=socket.SOCK_DGRAM) for _ in range(3)]
        try:
            for port, probe in enumerate(probes, address.fdm_port):
                probe.bind((LOOPBACK, port))
            return address
        except OSError:
            continue
        finally:
            for probe in probes:
                probe.close()


class StandIn(threading.Thread):
    """Each frame runs as FlightGear's does: the person acts, packets go out, one comes in.

    It runs as fast as it is answered. `person(stand_in)` is called every frame, and
    `mangle(port, packet)` returns the packets that really arrive.
    """

    def __init__(self, profile, fps=20, person=None, mangle=None, address=None):
        super().__init__(daemon=True)
        self.profile, self.fps = profile, fps
        self.person = person or (lambda _: None)
        self.mangle = mangle or (lambda _, packet: [packet])
        self.address = address or free_address()
        self.time_s = 0.0
        self.frames = 0
        self.taken = 0  # packets of controls
        self.on_input = lambda ctrls: None
        self.quitting = threading.Event()
        self.late_s = 0.0
        self.deaf = False
        self.ctrls = blank(ctrls_struct, 27)
        self.ctrls.speedup = 1
        reposition(profile, cruise_start(profile))(self)
        self._packet = blank(fdm_struct, 24)
        self._out = socket.socket(type=socket.SOCK_DGRAM)
        self._in = socket.socket(type=socket.SOCK_DGRAM)
        self._in.bind((LOOPBACK, self.address.input_port))

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.quitting.set()
        self.join()
        self._take_input(0)
        self._out.close()
        self._in.close()

    def run(self):
        try:
            self._run_frames()
        except Exception:
            _thread.interrupt_main()  # or the flight would wait for ever
            raise

    def _run_frames(self):
        self.quitting.wait(self.late_s)
        answered = False
        while not self.quitting.is_set():
            self.person(self)
            if not self.ctrls.freeze.master and self.heard():
                self._fly()
            self.frames += 1
            self._send(self.address.echo_port, ctrls_struct.build(self.ctrls))
            self._send(self.address.fdm_port, self._state())
            answered = self._take_input(0.05 if answered else 0.004)

    def heard(self):
        """The physics wait until someone listens, as a flight must begin at the start."""
        if not self.time_s:
            with socket.socket(type=socket.SOCK_DGRAM) as probe:
                probe.connect((LOOPBACK, self.address.fdm_port))
                probe.send(b"")
                return not select.select([probe], [], [], 0.001)[0]
        return True

    def _fly(self):
        fdm, ctrls = self.fdm, self.ctrls
        fdm["fcs/aileron-cmd-norm"] = ctrls.aileron + ctrls.aileron_trim
        fdm["fcs/elevator-cmd-norm"] = ctrls.elevator + ctrls.elevator_trim
        fdm["fcs/rudder-cmd-norm"] = -ctrls.rudder - ctrls.rudder_trim
        fdm["fcs/throttle-cmd-norm"] = ctrls.throttle[0]
        for _ in range(ctrls.speedup * PHYSICS_HZ // self.fps):
            fdm.run()
            self.time_s += 1 / PHYSICS_HZ

    def _state(self):
        self._packet.update({field: self.fdm[name] for field, name in SENSORS.items()})
        self._packet.agl_m = self._packet.alt_m
        return fdm_struct.build(self._packet)

    def _send(self, port, packet):
        for each in self.mangle(port, packet):
            self._out.sendto(each, (LOOPBACK, port))
        self.sent_s = time.perf_counter()

    def _take_input(self, wait_s):
        taken = self.taken
        while select.select([self._in], [], [], wait_s)[0]:
            packet, wait_s = self._in.recv(4096), 0
            self.answered_s = time.perf_counter()
            if not self.deaf:
                self.ctrls = ctrls_struct.parse(packet)
                self.taken += 1
                self.on_input(self.ctrls)
        return self.taken > taken


def reposition(profile, start):
    """The model is loaded now: JSBSim aborts when a thread that has loaded one ends."""
    simulator = JSBSim(profile)
    simulator.reset(Mission(start=start))

    def action(stand_in):
        stand_in.fdm, ctrls, trimmed = simulator.fdm, stand_in.ctrls, simulator.controls
        ctrls.aileron_trim, ctrls.rudder_trim = trimmed.aileron, trimmed.rudder
        ctrls.aileron, ctrls.elevator = 0.0, trimmed.elevator
        ctrls.throttle = [trimmed.throttle] * 4

    return action


def at(*actions):
    """A person who does each `(time_s, action)` once."""
    waiting = list(actions)

    def person(stand_in):
        while waiting and stand_in.time_s >= waiting[0][0]:
            waiting.pop(0)[1](stand_in)

    return person
