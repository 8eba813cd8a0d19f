"""Whole flights through real sockets, with faults injected by the stand-in."""

import math
import random
import socket
from dataclasses import replace

import numpy as np
import pytest

from rpilot.aircraft.errors import Refusal
from rpilot.api import flying
from rpilot.bridges.flightgear import simulator
from rpilot.bridges.flightgear.link import LOOPBACK
from rpilot.bridges.flightgear.packets import FDM
from rpilot.cli.panel import panel
from rpilot.missions.courses import cruise_start
from rpilot.missions.mission import Leg, Mission, lay_out
from rpilot.missions.trace_file import read_trace

from .stand_in import StandIn, at, reposition


def short_mission(profile):
    start = cruise_start(profile)
    legs = [Leg(distance_ft=3000, turn_deg=8, climb_ft=40)]
    return Mission(start=start, waypoints=lay_out(start, legs))


def attached(stand_in, headless=True, port=None):
    return flying.Launch(attach=True, headless=headless, port=port or stand_in.address.fdm_port)


def fly_through(stand_in, mission=None, **options):
    """The trace, the scorecard and everything said."""
    said = []
    options.setdefault("launch", attached(stand_in))
    with stand_in:
        flown = flying.fly(mission, aircraft=stand_in.profile, notify=said.append, **options)
    return read_trace(flown.trace), flown.scorecard, "\n".join(said)


@pytest.mark.parametrize("fps", [5, 12, 120])
def test_a_window_is_flown_at_any_frame_rate_on_a_true_clock(c172, fps):
    mission = short_mission(c172)
    mission = mission.but(waypoints=lay_out(mission.start, [Leg(distance_ft=1200, turn_deg=6)]))
    stand_in = StandIn(c172, fps)
    trace, card, _ = fly_through(stand_in, mission)
    assert card.passed == 1
    assert len(trace) / trace.duration_s == pytest.approx(min(fps, 10), rel=0.15)
    frames = np.diff(trace["time_s"]) * fps
    assert frames == pytest.approx(frames.round(), abs=0.1)


def test_lost_late_repeated_short_and_foreign_packets_do_not_disturb_a_flight(c172):
    rng, held = random.Random(1), {}
    stranger = socket.socket(type=socket.SOCK_DGRAM)
    first = {}

    def mangle(port, packet):
        if stand_in.taken:
            stranger.sendto(first.setdefault(port, packet), (LOOPBACK, port))
        arriving = [packet, *held.pop(port, [])]
        match rng.randrange(14):
            case 0:
                return []
            case 1:
                held[port] = arriving
                return []
            case 2:
                return arriving * 2
            case 3:
                return [packet[:100], rng.randbytes(len(packet)), *arriving]
            case 4:
                return [packet[:8] + b"\xff" * (len(packet) - 8), *arriving]  # not numbers
        return arriving

    stand_in, received = StandIn(c172, 20, mangle=mangle), []
    stand_in.on_input = lambda ctrls: received.append([ctrls.aileron, ctrls.elevator])
    with stranger:
        trace, card, said = fly_through(stand_in, short_mission(c172))
    assert card.median_miss_ft < 20
    assert "YOU" not in said and "repositioned" not in said
    assert (np.diff(trace["time_s"]) > 0).all()
    assert trace.duration_s == pytest.approx(3000 / 172, rel=0.08)
    assert np.abs(received).max() <= 1


def test_a_late_start_a_pause_and_a_speed_up_leave_no_mark_on_the_clock(c172):
    paused_frames = []

    def person(stand_in):
        if stand_in.time_s > 2 and len(paused_frames) <= 40:
            paused_frames.append(stand_in.time_s)
            if len(paused_frames) == 1:
                stand_in.ctrls.freeze.master = 1
            if len(paused_frames) == 41:
                stand_in.ctrls.freeze.master, stand_in.ctrls.speedup = 0, 2

    stand_in = StandIn(c172, 20, person)
    stand_in.late_s = 0.5
    trace, card, said = fly_through(stand_in, short_mission(c172))
    assert paused_frames[-1] - paused_frames[0] < 0.3
    assert stand_in.ctrls.speedup == 2
    assert "Paused" in said
    assert card.passed == 1
    assert np.median(np.diff(trace["time_s"])) == pytest.approx(0.1, abs=0.005)
    assert trace.duration_s == pytest.approx(3000 / 172, rel=0.08)


def test_after_a_reposition_the_autopilot_holds_the_new_heading_and_height(c172):
    elsewhere = cruise_start(c172, 90).but(lat=21.0, alt_ft=3000)
    stand_in = StandIn(c172, 20, at((2, reposition(c172, elsewhere))))
    trace, _, said = fly_through(stand_in, duration_s=10)
    assert "repositioned" in said
    assert set(trace["flown_by"]) == {"policy"}
    assert trace["alt_ft"][-1] == pytest.approx(3000, abs=30)
    assert trace["heading_deg"][-1] == pytest.approx(90, abs=3)


def test_a_reposition_along_the_track_is_not_taken_for_time_passing(c172):
    """FlightGear first sends the new place with the old motion, for as long as scenery loads."""
    ahead, sent = cruise_start(c172).but(lat=20.006), []

    def mangle(_, packet):
        if FDM.fits(packet):
            sent.append(packet)
            if len(sent) > 2 and stand_in.fdm is not first and not loaded:
                loaded.append(packet[:32] + sent[-2][32:])
                return [*loaded, packet]
        return [packet]

    stand_in, loaded = StandIn(c172, 20, at((1, reposition(c172, ahead))), mangle), []
    first = stand_in.fdm
    trace, _, said = fly_through(stand_in, duration_s=3)
    assert said.count("repositioned") == 1
    assert np.diff(trace["time_s"]).max() < 0.3


def test_physics_that_stop_for_good_with_no_numbers_are_a_crash(c172):
    def mangle(_, packet):
        failed = FDM.fits(packet) and 1 < stand_in.time_s < 20
        return [packet[:8].ljust(FDM.size, b"\xff") if failed else packet]

    stand_in = StandIn(c172, 20, mangle=mangle)
    assert fly_through(stand_in, duration_s=3)[1].crashes == 1


def test_when_flightgear_quits_the_flight_so_far_is_kept(c172, monkeypatch):
    monkeypatch.setattr(simulator, "SILENCE_S", 0.5)
    stand_in = StandIn(c172, 20, at((3, lambda each: each.quitting.set())))
    trace, card, said = fly_through(
        stand_in, short_mission(c172), launch=attached(stand_in, headless=False)
    )
    assert "sent nothing" in said
    assert trace.duration_s > 2
    assert card.passed == 0


def test_the_stick_is_left_neutral(c172):
    stand_in = StandIn(c172)
    trace, _, _ = fly_through(stand_in, short_mission(c172), duration_s=2)
    assert abs(trace["aileron"][-1] - stand_in.ctrls.aileron_trim) > 1e-3
    assert (stand_in.ctrls.aileron, stand_in.ctrls.elevator, stand_in.ctrls.rudder) == (0, 0, 0)


def test_a_crash_ends_a_recording_and_is_written_in_it(t6):
    dive = at((1, reposition(t6, cruise_start(t6).but(alt_ft=200))), (1, press("elevator", 0.2)))
    with StandIn(t6, 20, dive) as stand_in:
        flown = flying.record(launch=attached(stand_in), duration_s=60)
    assert flown.scorecard.crashes == 1
    assert read_trace(flown.trace).heading.crashed
    assert stand_in.taken == 0


def test_swapped_ports_are_refused_with_the_options_to_use(c172):
    stand_in = StandIn(c172)
    launch, right = attached(stand_in), stand_in.address
    stand_in.address = replace(right, fdm_port=right.echo_port, echo_port=right.fdm_port)
    with pytest.raises(Refusal, match=f"swapped.*--native-fdm=socket,out,.*,{right.fdm_port},udp"):
        fly_through(stand_in, launch=launch)


def test_a_wrong_packet_version_is_refused_naming_the_option(c172):
    def newer(_, packet):
        return [(25).to_bytes(4) + packet[4:] + bytes(144) if FDM.fits(packet) else packet]

    with pytest.raises(Refusal, match="--native-fdm sends version 25"):
        fly_through(StandIn(c172, mangle=newer))


def test_a_missing_output_is_refused_naming_the_option(c172, monkeypatch):
    monkeypatch.setattr(simulator, "_LOPSIDED_PACKETS", 20)
    stand_in = StandIn(c172, mangle=lambda _, packet: [packet] * FDM.fits(packet))
    with pytest.raises(Refusal, match="add --native-ctrls=socket,out"):
        fly_through(stand_in)


def test_a_missing_input_is_refused_naming_the_option(c172, monkeypatch):
    monkeypatch.setattr(simulator, "_DEAF_PACKETS", 30)
    stand_in = StandIn(c172)
    stand_in.deaf = True
    with pytest.raises(Refusal, match="start it with --native-ctrls=socket,in"):
        fly_through(stand_in, short_mission(c172))


def test_a_flightgear_that_stalls_is_not_taken_for_deaf(c172, monkeypatch):
    monkeypatch.setattr(simulator, "_DEAF_PACKETS", 30)
    monkeypatch.setattr(simulator, "_POLL_S", 0.002)
    stand_in = StandIn(c172, 10, at((1, lambda each: each.quitting.wait(0.3))))
    assert fly_through(stand_in, duration_s=3)[0].duration_s > 2.5


def test_a_busy_port_is_refused(c172):
    with socket.socket(type=socket.SOCK_DGRAM) as busy:
        busy.bind((LOOPBACK, 0))
        port = min(busy.getsockname()[1], 65532)
        with pytest.raises(Refusal, match=f"cannot listen on UDP port {port}"):
            flying.fly(aircraft=c172, launch=flying.Launch(attach=True, port=port))


def press(control, step):
    return lambda stand_in: stand_in.ctrls.update({control: stand_in.ctrls[control] + step})


def test_an_overruled_stretch_is_marked_and_the_hand_back_is_smooth(c172):
    person = at(
        (3, press("aileron", 0.05)),
        (3.5, press("aileron", 0.25)),
        (4.5, press("copilot_brake_left", 1e-9)),
    )
    stand_in, flown_s = StandIn(c172, 10, person), []
    stand_in.on_input = lambda _: flown_s.append(stand_in.time_s)
    trace, _, said = fly_through(stand_in, duration_s=14)
    assert not [each for each in flown_s if 3.3 < each < 4.4]
    overruled = np.flatnonzero(trace["flown_by"] == "person")
    assert len(overruled) == pytest.approx(15, abs=3)
    assert overruled[-1] - overruled[0] + 1 == len(overruled)
    assert trace["roll_deg"][overruled[-1]] > 10
    assert trace["aileron"][overruled[-1] + 1] == pytest.approx(trace["aileron"][overruled[-1]])
    assert abs(trace["roll_deg"][-1]) < 5
    assert said.index("YOU are flying") < said.rindex("AUTOPILOT is flying")


def test_jitter_is_ignored_and_what_is_kept_stays_the_persons(c172):
    rng = random.Random(2)
    once = at((1, press("flaps", 0.33)), (1, press("wind_speed_kt", 7)), (2, press("rudder", 0.05)))

    def person(stand_in):
        once(stand_in)
        if stand_in.frames % 4 == 0:
            stand_in.ctrls.aileron = rng.uniform(-0.02, 0.02)

    stand_in = StandIn(c172, 30, person)
    trace, _, _ = fly_through(stand_in, short_mission(c172), keep=["rudder"], duration_s=5)
    assert set(trace["flown_by"]) == {"policy"}
    ctrls = stand_in.ctrls
    assert (ctrls.flaps, ctrls.wind_speed_kt, ctrls.rudder) == (0.33, 7, 0.05)


def test_after_the_last_window_it_holds_level_until_the_person_takes_over(c172):
    mission = short_mission(c172)
    stand_in = StandIn(c172, 10, at((35, press("elevator", -0.05))))
    trace, _, said = fly_through(stand_in, mission, launch=attached(stand_in, headless=False))
    assert said.index("Window 1 of 1 passed") < said.index("holding level flight")
    assert trace.duration_s == pytest.approx(35, abs=1.5)
    assert trace["alt_ft"][-1] == pytest.approx(mission.waypoints[0].alt_ft, abs=15)
    assert math.fabs(trace["roll_deg"][-1]) < 3
    assert stand_in.ctrls.elevator != 0  # the person's, so not centred


def test_a_missed_window_is_announced_and_the_terminal_shows_the_rules_flying_on(c172):
    start, views = cruise_start(c172), []
    legs = [Leg(distance_ft=1200, climb_ft=400), Leg(distance_ft=3000, climb_ft=-300, name="[b]")]
    mission = Mission(start=start, waypoints=lay_out(start, legs))
    _, card, said = fly_through(StandIn(c172, 10), mission, watch=views.append)
    assert "Window 1 of 2 MISSED" in said and "Window 2 of 2 ([b]) passed" in said
    assert card.passed == 0.5
    shown = "".join(panel(view).plain for view in views)
    assert all(words in shown for words in ("Window 1 of 2: 0.2 nm", "%  When ", "R-state"))
