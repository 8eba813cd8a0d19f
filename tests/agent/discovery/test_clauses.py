from pathlib import Path

import numpy as np
import pytest

from rpilot import api
from rpilot.agent.clauses.clause import Discoveries, by_name, read_discoveries, sensed_by
from rpilot.agent.clauses.live import LiveClause
from rpilot.agent.clauses.predicates import PREDICATES
from rpilot.agent.discovery.observations import Observations
from rpilot.agent.flight import replay
from rpilot.aircraft.errors import Refusal
from rpilot.api.knowledge import Angle, predicate


def clause(body, name="expected", **changes):
    fields = {"name": name, "explains": "roll_deg", "body": [each.split() for each in body]}
    line = {"slopes": [1], "intercept": 0}
    return fields | {"inputs": ["X"], "linear": line, "otherwise": 0} | changes


def test_in_flight_a_clause_gives_the_searchs_values_as_soon_as_they_can_be_known(
    found, t6, t6_lessons
):
    clauses, trace = read_discoveries(found / "found.yaml").clauses[:1], t6_lessons[0]
    ahead = round(10 * max(float(each[2]) for each in clauses[0].body if each[0] == "after"))
    rows = np.arange(50, 250)
    read = Observations([trace], t6, [*sensed_by(clauses), "roll_deg"]).reader(rows)
    expected = clauses[0].value(by_name(clauses), read)
    for name, values in zip(
        clauses[0].quantities, [expected, read("roll_deg", 0) - expected], strict=True
    ):
        live = LiveClause(clauses, name)
        for flight in t6_lessons[1::-1]:  # the first must be forgotten
            flown = np.array([live(each) for each in replay(flight.select(slice(300)), t6)])
        assert flown[rows + ahead] == pytest.approx(values, abs=1e-3)


def test_a_policy_with_a_learned_relation_and_a_users_predicate_flies_in_workers(
    found, t6, t6_lessons
):
    @predicate()
    def steepness(bank: Angle) -> Angle:
        return np.abs(bank)

    bank = read_discoveries(found / "found.yaml").clauses[0]
    steep = clause(["expected_roll_deg T A", "steepness A X"], "steep_deg")
    Discoveries.checked({"aircraft": t6.name, "clauses": [bank, steep]}, "").save(Path("d.yaml"))
    Path("r.yaml").write_text(
        "discoveries: d.yaml\nrelations:\n  turn_is: {quantity: steep_deg, thresholds: [0, 40, 70]}"
    )
    api.clone(t6_lessons[:3], aircraft=t6, relations="r.yaml", out="policy.yaml")
    Path("d.yaml").unlink()
    rules = api.load_policy("policy.yaml").stages["en_route"].effects["elevator"].rules
    assert any(rule.then < 0 for rule in rules if "turn_is" in rule.when)  # it pulls in a turn
    here, there = (api.evaluate(policy="policy.yaml", flights=2, workers=n) for n in (1, 2))
    assert here == there
    assert here.passed > 0.5
    del PREDICATES["steepness"]
    with pytest.raises(Refusal, match=r"unknown predicate 'steepness'.*registered first"):
        api.load_policy("policy.yaml")


@pytest.mark.parametrize(
    ("clauses", "message"),
    [
        ([clause(["circel T X"])], "Did you mean 'circle'"),
        ([clause(["expected T X"])], "unknown predicate 'expected'"),
        ([clause(["circle T X"])], "circle takes Point, Point, Point"),
        ([clause(["pitch_deg T A", "arctangent A X"])], "A is not a Load"),
        ([clause(["before T 1e9 T1", "side_g T1 X"])], "1e9 is not one of"),
        ([clause(["side_g T X", "load_g T X"])], "must be a new variable"),
        ([clause(["position T X"])], "X is not a number"),
        ([clause(["side_g T X"], inputs=["X", "X"])], "reads 1 inputs, not 2"),
        ([clause(["side_g T X"], linear=None)], "needs either"),
        ([clause(["side_g T X"], "circle")], "name is taken"),
        (
            [clause(["side_g T X"], "c0")]
            + [clause([f"c{n} T X", f"c{n} T Y"], f"c{n + 1}") for n in range(40)],
            "over 400 literals",
        ),
    ],
)
def test_a_clause_that_cannot_be_worked_out_is_refused(clauses, message):
    with pytest.raises(Refusal, match=message):
        Discoveries.checked({"aircraft": "t6texan2", "clauses": clauses}, "found.yaml")
