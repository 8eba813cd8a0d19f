import math

import pytest
from flightgear_python.ctrls_v27 import ctrls_struct
from hypothesis import given, settings
from hypothesis import strategies as st

from rpilot.aircraft.state import Controls
from rpilot.bridges.flightgear.hands import watch_hands
from rpilot.bridges.flightgear.packets import SERIAL, ctrls_packet, read_ctrls
from rpilot.bridges.flightgear.sharing import SharedControls

from .stand_in import blank


def echo(**fields):
    return read_ctrls(ctrls_struct.build(dict(blank(ctrls_struct, 27)) | {"speedup": 1} | fields))


def engaged(**fields):
    shared = SharedControls()
    shared.hear(echo(**fields))
    shared.engage()
    return shared


def sent(shared, **wanted):
    shared.command(shared.controls._replace(**wanted), shared.controls)
    return read_ctrls(ctrls_packet(shared.outgoing()))


def moves(control, *writes, flown=0.2):
    hand = watch_hands({control: 0.0})[control]
    return any([hand.moved(flown, each) for each in writes])  # noqa: C419


@pytest.mark.parametrize(
    ("control", "writes", "flown"),
    [
        ("aileron", [0.25], 0.2),  # a key
        ("aileron", [0.0], -0.05),  # a key that lands on the centre
        ("aileron", [0.01, 0.03, 0.06], 0.2),  # a joystick
        ("aileron", [0.212] * 10, 0.2),  # a mouse
        ("throttle", [0.21], 0.2),
        ("throttle", [0.8, 0.82, 0.87], 0.2),
    ],
)
def test_a_deliberate_move_is_noticed(control, writes, flown):
    assert moves(control, *writes, flown=flown)


@pytest.mark.parametrize(
    ("control", "writes"),
    [("aileron", [0.004, -0.02, 0.0, 0.03] * 50), ("throttle", [0.8, 0.81, 0.79] * 50)],
)
def test_jitter_is_not_a_move(control, writes):
    assert not moves(control, *writes, flown=0.2345)


def test_echoes_that_lag_behind_are_not_mistaken_for_the_person():
    shared = engaged()
    packets = [sent(shared, aileron=0.05 * step) for step in range(1, 9)]
    for packet in (*packets[:5], packets[2], *packets[5:]):
        shared.hear(packet)
    assert shared.engaged
    assert shared.controls.aileron == pytest.approx(0.4)


def test_an_aircraft_that_wipes_the_packets_number_is_still_flown():
    shared = engaged()
    for step in range(1, 9):
        shared.hear(sent(shared, aileron=0.05 * step) | {SERIAL: 0.0})
    assert shared.engaged
    assert shared.unanswered == 0


def test_the_press_that_takes_over_is_sent_back_once():
    shared = engaged()
    shared.hear(sent(shared, aileron=0.2) | {"aileron": 0.25})
    assert not shared.engaged
    assert shared.outgoing()["aileron"] == 0.25
    assert shared.outgoing() is None


def test_moving_the_throttle_takes_only_the_throttle():
    shared = engaged()
    shared.hear(sent(shared, throttle=0.5) | {"throttle": [0.51] * 4})
    packet = sent(shared, throttle=0.9, aileron=0.3)
    assert (packet["throttle"][0], packet["aileron"]) == (0.51, 0.3)


def test_trim_counts_as_stick():
    shared = engaged(elevator=0.1, elevator_trim=-0.3)
    assert shared.controls.elevator == pytest.approx(-0.2)
    assert sent(shared, elevator=0.0)["elevator"] == pytest.approx(0.3)


def test_fields_that_flightgear_leaves_unset_are_never_sent_back():
    packet = ctrls_packet(engaged(reverse=[7] * 4, comm_1_MHz=math.nan, speedup=0).outgoing())
    ctrls = ctrls_struct.parse(packet)
    assert (list(ctrls.reverse), ctrls.comm_1_MHz, ctrls.speedup) == ([0] * 4, 0, 1)


@settings(max_examples=40, deadline=None)
@given(st.builds(Controls, *[st.floats()] * 7))
def test_no_control_is_sent_out_of_range_or_not_finite(wanted):
    packet = sent(engaged(aileron_trim=0.5), **wanted._asdict())
    assert all(-1 <= packet[name] <= 1 for name in ("aileron", "elevator", "rudder"))
    assert all(
        0 <= each <= 1 for each in (*packet["throttle"], packet["flaps"], packet["brake_left"])
    )
