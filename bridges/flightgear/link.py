"""The UDP sockets between rpilot and one FlightGear."""

import select
import socket
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ...aircraft.errors import Refusal
from .packets import CTRLS, FDM, Kind, version_of

DATA = Path(__file__).parent / "data"
LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 5501
PACKET_HZ = 120  # an upper limit: FlightGear sends at most one packet a frame

_MISFITS_TO_REFUSE = 20
_SENDER_KEPT_S = 2.0  # FlightGear sends from new ports after a reset
_MOST_AT_ONCE = 256  # so that a flood cannot keep the controls waiting
_PLAUSIBLE_VERSIONS = range(16, 64)


@dataclass(frozen=True)
class Address:
    """Where FlightGear runs, and the ports in use."""

    host: str
    fdm_port: int
    echo_port: int  # Ctrls out
    input_port: int
    web_port: int

    @classmethod
    def counted_from(cls, port: int | None = None, host: str = LOOPBACK) -> Self:
        port = DEFAULT_PORT if port is None else port
        if not 1024 <= port <= 65532:
            raise Refusal(f"--port must be from 1024 to 65532 (found {port})")
        try:
            return cls(socket.gethostbyname(host), *range(port, port + 4))
        except (OSError, UnicodeError):
            raise Refusal(f"--host: no machine is called '{host}'") from None

    @classmethod
    def free(cls) -> Self:
        with ExitStack() as stack:
            ports = []
            for kind in (*[socket.SOCK_DGRAM] * 3, socket.SOCK_STREAM):
                probe = stack.enter_context(socket.socket(type=kind))
                probe.bind((LOOPBACK, 0))
                ports.append(probe.getsockname()[1])
            return cls(LOOPBACK, *ports)

    @property
    def own_host(self) -> str:
        """This machine's address as FlightGear sees it: loopback, unless FlightGear is remote."""
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect((self.host, self.input_port))
            return probe.getsockname()[0]

    def output_option(self, kind: Kind) -> str:
        port = self.fdm_port if kind is FDM else self.echo_port
        return f"{kind.option}=socket,out,{PACKET_HZ},{self.own_host},{port},udp"

    def input_option(self, way: str) -> str:
        channel = f"socket,in,{PACKET_HZ},{self.host},{self.input_port},udp"
        return f"{CTRLS.option}={channel}" if way == "ctrls" else f"--generic={channel},rpilot"

    def options(self, way: str | None) -> list[str]:
        """What FlightGear must be started with. `way` is its input: ctrls, generic or none.

        Ctrls out comes first, so that it shows what the pilot did before the input overwrites it.
        """
        return [
            self.output_option(CTRLS),
            self.output_option(FDM),
            *([self.input_option(way)] if way else []),
            f"--httpd={self.host}:{self.web_port}",
            f"--data={DATA}",
            f"--config={DATA / 'rpilot.xml'}",
        ]


class _Inlet:
    """Receives one kind of packet from one sender."""

    def __init__(self, address: Address, kind: Kind, port: int) -> None:
        self._address, self._kind, self._port = address, kind, port
        self._sender: object = None
        self._heard_s = 0.0
        self._misfits = 0
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        self.socket.setblocking(False)
        try:
            self.socket.bind((address.own_host, port))
        except OSError as error:
            self.socket.close()
            raise Refusal(
                f"cannot listen on UDP port {port}: {error.strerror}."
                " Close the program that has it, or choose others with --port"
            ) from None

    def close(self) -> None:
        self.socket.close()

    def drain(self) -> list[bytes]:
        packets, now_s = [], time.monotonic()
        with suppress(BlockingIOError):
            for _ in range(_MOST_AT_ONCE):
                packet, sender = self.socket.recvfrom(65536)
                if sender[0] != self._address.host:
                    continue
                if not self._kind.fits(packet):
                    self._suspect(packet)
                elif sender == self._sender or now_s - self._heard_s > _SENDER_KEPT_S:
                    self._sender, self._heard_s = sender, now_s
                    packets.append(packet)
        return packets

    def _suspect(self, packet: bytes) -> None:
        """A stream of FlightGear's packets where no right one has come is a mistaken option."""
        kind, other = self._kind, CTRLS if self._kind is FDM else FDM
        version = version_of(packet)
        if self._sender or version not in _PLAUSIBLE_VERSIONS or len(packet) < FDM.size:
            return
        self._misfits += 1
        if self._misfits < _MISFITS_TO_REFUSE:
            return
        if other.fits(packet):
            raise Refusal(
                f"port {self._port} receives the packets of {other.option}: the ports are swapped."
                f" Start FlightGear with {self._address.output_option(CTRLS)}"
                f" and {self._address.output_option(FDM)}"
            )
        raise Refusal(
            f"{kind.option} sends version {version} ({len(packet)} bytes) to port {self._port},"
            f" and rpilot reads version {kind.version}. Use FlightGear 2020.3 or 2024.1, with"
            f" {self._address.output_option(kind)}"
        )


class Link:
    def __init__(self, address: Address) -> None:
        self.address = address
        with ExitStack() as stack:
            self._fdm = stack.enter_context(closing(_Inlet(address, FDM, address.fdm_port)))
            self._echo = stack.enter_context(closing(_Inlet(address, CTRLS, address.echo_port)))
            self._outlet = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            self.close = stack.pop_all().close

    def receive(self, timeout_s: float) -> tuple[list[bytes], list[bytes]]:
        """Wait for a frame, and return the Ctrls and the FDM packets that have arrived."""
        select.select([self._fdm.socket], [], [], timeout_s)
        states = self._fdm.drain()
        return self._echo.drain(), states

    def send(self, packet: bytes) -> None:
        with suppress(OSError):  # no worse than a packet lost on the way
            self._outlet.sendto(packet, (self.address.host, self.address.input_port))
