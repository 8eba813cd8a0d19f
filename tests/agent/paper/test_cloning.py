from pathlib import Path

import pytest

from rpilot import api
from rpilot.agent import paper
from rpilot.agent.methods import Schooling, load_policy
from rpilot.agent.paper.cloning import printed_space
from rpilot.agent.paper.reproduction.runs import with_every_r_action
from rpilot.agent.quantities import QUANTITIES
from rpilot.aircraft.errors import Refusal


def test_the_printed_space_has_the_papers_r_actions_and_thresholds(t6):
    policy = with_every_r_action(printed_space(t6))
    assert [len(task.r_actions) for task in policy.tasks.values()] == [1125, 75]
    assert {name: relation.thresholds for name, relation in policy.relations.items()} == {
        "distance_goal": [100, 1000],
        "elevation_goal": [-30, -5, 5, 30],
        "orientation_goal": [-30, -5, 5, 30],
        "plane_rol": [-30, -5, 5, 30],
        "plane_rol_trend": [-1, 1],
    }
    aileron, elevator = (task.stick for task in policy.tasks.values())
    assert aileron.offsets() == pytest.approx([-0.15, -0.05, -0.01, 0.05, 0.15], rel=0.03)
    assert elevator.offsets() == pytest.approx([-0.2, -0.1, 0, 0.1, 0.2], rel=0.03)
    assert [elevator.move_at(offset) for offset in elevator.offsets()] == [0, 1, 2, 3, 4]


def test_cloning_in_two_sittings_gives_what_one_does(t6, eight_lessons, printed):
    first = paper.clone(eight_lessons[:2], Schooling(t6, as_printed=True))
    both = paper.clone(eight_lessons[2:], Schooling(t6), first)
    assert first.rule_count < both.rule_count < 400
    assert both.tasks == printed.tasks


def test_new_flights_leave_practised_values_alone(t6, eight_lessons, tuned):
    practised = paper.improve(tuned, Schooling(t6, flights=1))
    more = paper.clone(eight_lessons[:1], Schooling(t6), practised)
    before, after = (
        {(each.when, each.move): each for each in policy.tasks["aileron"].r_actions}
        for policy in (practised, more)
    )
    assert all(after[pair].value == each.value for pair, each in before.items())
    assert any(after[pair].seen > each.seen for pair, each in before.items())


def test_a_tuned_clone_acts_everywhere_and_alike_on_both_sides(tuned):
    aileron, elevator = tuned.tables()
    assert set(elevator.values) == set(elevator.r_states())
    for state in aileron.r_states():
        twin = tuple(len(r.labels) - 1 - i for r, i in zip(aileron.relations, state, strict=True))
        assert aileron.offsets[aileron.best(state)] == -aileron.offsets[aileron.best(twin)]


def test_a_policy_survives_its_file(tuned):
    tuned.save(Path("policy.yaml"))
    assert load_policy("policy.yaml") == tuned


def test_an_r_action_about_a_label_that_is_gone_is_refused(printed):
    renamed = printed.relations["plane_rol_trend"].but(labels=["a", "b", "c"])
    printed.but(relations=printed.relations | {"plane_rol_trend": renamed}).save(Path("p.yaml"))
    with pytest.raises(Refusal, match="r-action 1: unknown label of plane_rol_trend"):
        load_policy("p.yaml")


def cloned_with(text, t6, traces):
    Path("relations.yaml").write_text(text)
    schooling = Schooling(t6, as_printed=True, relations=Path("relations.yaml"))
    return paper.clone(traces[:1], schooling)


def test_a_file_changes_thresholds_and_adds_a_relation_from_python(t6, eight_lessons, request):
    @api.quantity
    def sink_fps(situation):
        return situation.state.down_fps

    request.addfinalizer(lambda: QUANTITIES.pop("sink_fps"))
    policy = cloned_with(
        """
        relations:
          distance_goal: {thresholds: [50000, 60000]}
          sinking: {quantity: sink_fps, labels: [no, yes], thresholds: [0]}
        tasks: {elevator: {relations: [distance_goal, sinking]}}
        """,
        t6,
        eight_lessons,
    )
    states = {each.when for each in policy.tasks["elevator"].r_actions}
    assert states == {("close", "no"), ("close", "yes")}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("relations: {plane_rol: {thresholds: [1, 2]}}", "plane_rol: 5 labels need 4 thresholds"),
        ("relations: {plane_rol: {quantity: rol_deg}}", "Did you mean 'roll_deg'"),
        ("relations: {a: {quantity: load_g, labels: [x, y], thresholds: [1]}}", "no task uses a"),
        ("tasks: {aileron: {relations: [plane_rol, plane_rol]}}", "a relation is repeated"),
        ("tasks: {aileron: {stick: {thresholds: [-1, 0, 1, 2]}}}", "-1 must lie above farleft"),
        ("tasks: {aileron: {stick: {thresholds: [0]}}}", "5 moves need 4 thresholds"),
        ("tasks: {rudder: {}}", "rudder"),
        ("throttle: 75", "throttle"),
    ],
)
def test_a_faulty_relations_file_is_refused_with_its_cause(t6, eight_lessons, text, cause):
    with pytest.raises(Refusal, match=f"relations.yaml: .*{cause}"):
        cloned_with(text, t6, eight_lessons)
