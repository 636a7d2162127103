import pytest

from support import SLOW_LINE, SLOW_RULES, write


@pytest.mark.sampled
@pytest.mark.parametrize(("native", "why_not"), [("1", None), ("0", "PLAYSET_NATIVE is 0")])
@pytest.mark.thorough
def test_the_costly_line_comes_first_at_either_speed(tmp_path, run, monkeypatch, native, why_not):
    monkeypatch.setenv("PLAYSET_NATIVE", native)
    path = write(tmp_path / "ruleset.yaml", SLOW_RULES)
    status, answer = run("profile", path, "--json")
    assert status == 0
    assert answer["compiled"] is (why_not is None)
    assert answer["why_not"] == why_not
    assert answer["moves_a_second"] > 100
    assert answer["lines"][0]["file"] == str(path)
    assert answer["lines"][0]["line"] == SLOW_LINE
    assert answer["lines"][0]["share"] > 0.6


@pytest.mark.thorough
def test_the_text_quotes_each_line(tmp_path, run):
    _, text = run("profile", write(tmp_path / "ruleset.yaml", SLOW_RULES))
    assert text.startswith("Compiled: ")
    assert f"ruleset.yaml:{SLOW_LINE}  noise: sum(" in text.splitlines()[2]


def test_a_game_in_real_time_is_refused_with_the_reason(run):
    status, text = run("profile", "stacktris")
    assert status == 2
    assert "runs in real time" in text
