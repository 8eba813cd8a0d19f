"""The packets, against the layouts of FlightGear's net_fdm.hxx and net_ctrls.hxx."""

import math
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rpilot.bridges.flightgear.packets import CTRLS, FDM, ctrls_packet, read_ctrls, read_state

seeded = settings(derandomize=True, deadline=None, max_examples=50)


def packets(kind):
    bodies = st.randoms(use_true_random=True).map(lambda rng: rng.randbytes(kind.size - 4))
    return bodies.map(lambda body: kind.version.to_bytes(4) + body)


def test_an_fdm_packet_is_read_in_the_headers_order_and_units():
    lon, lat, roll, pitch, heading, alpha = map(math.radians, (-150, 20, 10, 5, -90, 3))
    rates = map(math.radians, (1, 2, 3))
    motion = (*rates, 200, 0, 11, 12, 13, 0, 0, 0, 0, 16.087, -64.348)
    head = struct.pack(
        ">I4x3d20f", 24, lon, lat, 304.8, 30.48, roll, pitch, heading, alpha, 0, *motion
    )
    packet = (head.ljust(308, b"\0") + struct.pack(">3I", 0, 1, 1)).ljust(408, b"\0")
    assert FDM.fits(packet)
    assert read_state(packet) == pytest.approx(
        (0, 20, -150, 1000, 100, 10, 5, 270, 200, 11, 12, 13, 1, 2, 3, 3, 0.5, 2, 0b110), rel=1e-5
    )


@seeded
@given(packets(FDM))
def test_any_fdm_packet_gives_a_state(packet):
    assert 0 <= read_state(packet).wheels_down <= 0b111


@seeded
@given(packets(CTRLS))
def test_any_ctrls_packet_is_dropped_or_goes_back_as_it_was_read(packet):
    if ctrls := read_ctrls(packet):
        sent = ctrls_packet(ctrls)
        assert CTRLS.fits(sent)
        assert sent[8:80] == packet[8:80]  # stick, trim, flaps, spoilers and speed brake
        assert ctrls_packet(read_ctrls(sent)) == sent
