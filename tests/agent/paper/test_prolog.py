import shutil
import subprocess
from itertools import islice
from pathlib import Path

import pytest

from rpilot import api
from rpilot.agent.flight import replay
from rpilot.agent.paper.pilot import best_move

pytestmark = [
    pytest.mark.prolog,
    pytest.mark.skipif(not shutil.which("swipl"), reason="SWI-Prolog is not installed"),
]

QUESTIONS = """
main :- forall((state(State), member(Control, [al, el])),
    (findall(Move, r_action(_, Control, State, move_stick(Move)), Moves),
     (best_action(Control, State, move_stick(Best)) -> true ; Best = none),
     atomic_list_concat([Best|Moves], '|', Line), writeln(Line))).
"""


def agrees_with_prolog(policy, situations):
    Path("policy.pl").write_text(api.explain(policy, prolog=True))
    facts, expected, tables = [], [], policy.tables()
    for situation in situations:
        values = (f"{r.quantity}= {r.measure()(situation):.17e}" for r in policy.relations.values())
        facts.append(f"state([{', '.join(values)}]).")
        for table in tables:
            state = table.r_state(situation)
            best = best_move(table, state)
            moves = [table.moves[move] for move in sorted(table.values.get(state, ()))]
            expected.append("|".join(["none" if best is None else table.moves[best], *moves]))
    Path("questions.pl").write_text("\n".join([*facts, QUESTIONS]))
    command = ["swipl", "-q", "-g", "main", "-t", "halt", "policy.pl", "questions.pl"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    assert not done.stderr
    assert done.stdout.splitlines() == expected
    return set(expected)


@pytest.fixture(scope="module")
def situations(t6, t6_lessons):
    """On random courses, so that some lie where nothing was cloned."""
    return [each for trace in t6_lessons[:2] for each in islice(replay(trace, t6), 0, None, 15)]


def test_prolog_makes_the_printed_policys_moves(printed, situations):
    answers = agrees_with_prolog(printed, situations)
    assert "none" in answers
    assert len(answers) > 10
    assert "al, State, move_stick(farleft)) :-\n    distance_goal(State, " in printed.prolog()


def test_prolog_makes_the_tuned_policys_moves(tuned, situations):
    assert len(agrees_with_prolog(tuned, situations)) > 30


def test_a_users_names_stay_text(printed, situations):
    odd = "shell'). % é\\"
    task = printed.tasks["elevator"].but(relations=["length", odd])
    own = printed.relations
    relations = own | {"length": own["distance_goal"], odd: own["elevation_goal"]}
    renamed = printed.but(relations=relations, tasks=printed.tasks | {"elevator": task})
    assert len(agrees_with_prolog(renamed, situations[:40])) > 3
