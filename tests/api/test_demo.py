from rpilot import api


def test_the_demo_leaves_both_policies_and_a_report_of_its_scores():
    result = api.demo(flights=32, workers=1)
    page = result.report_file.read_text(encoding="utf-8")
    assert len(result.scorecards) == 3
    for name, card in result.scorecards.items():
        assert f"<th>{name}</th>" in page and f"<td>{card.median_miss_ft:,.1f} (" in page
    assert "(was " in api.explain(result.policy_file, against=result.clone_file)
