"""Left and right exchanged: what is learned of one turn holds for the other."""

from ..pilot import Situation


def mirrored(situation: Situation) -> Situation:
    state, target, controls = situation.state, situation.target, situation.controls
    state = state._replace(
        roll_deg=-state.roll_deg,
        heading_deg=-state.heading_deg % 360,
        east_fps=-state.east_fps,
        roll_rate_dps=-state.roll_rate_dps,
        heading_rate_dps=-state.heading_rate_dps,
        side_g=-state.side_g,
    )
    controls = controls._replace(aileron=-controls.aileron, rudder=-controls.rudder)
    return Situation(state, target._replace(bearing_deg=-target.bearing_deg), controls)
