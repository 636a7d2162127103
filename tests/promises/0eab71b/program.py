"""A program written against release 0eab71b. It uses every name in that release's docs/api.md.

It is run in the folder that holds `project`, and must never be changed to suit a later release.
"""

import threading
from pathlib import Path

import playset


def raised(kind, act):
    try:
        act()
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__}")


def load_games():
    game = playset.load("project/pond")
    assert isinstance(game, playset.Game)
    assert (game.id, game.name, game.players) == ("pond", "Pond", ("Green",))
    assert game.levels == ["breakfast", "supper", "cafe", "lunch"]
    assert playset.load(target=Path("project/pond/ruleset.yaml")).name == "Pond"
    assert playset.load("pond.zip").levels == game.levels
    assert playset.load("tic-tac-toe").players == ("X", "O")
    assert len(playset.load("project/pond/levels/04-lunch.json").start().moves) == 1
    assert len(game.start("lunch").moves) == 1
    assert len(game.start(level=Path("project/pond/levels/04-lunch.json"), seed=5).moves) == 1


def play_turns():
    match = playset.load("project/plain").start()
    assert isinstance(match, playset.Match)
    assert (match.players, match.mover, len(match.moves)) == (("X", "O"), "X", 9)
    assert (match.over, match.winner, match.result, match.score) == (False, None, None, None)
    assert not match.can_undo
    events = match.play("b2")
    assert isinstance(events[0], playset.Event)
    assert [(one.name, one.values) for one in events] == [
        ("put", ("b2", "mark", "X")),
        ("turn", ("O",)),
    ]
    (move,) = match.history
    assert isinstance(move, playset.Move)
    assert (move.action, move.choices, str(move)) == ("place", ("b2",), "b2")
    twin = match.copy()
    assert match.can_undo
    assert match.undo() == move
    assert (match.history, twin.history) == ([], [move])
    match.play(move=move)
    for text in ("place a1", "b1", "a2", "b3"):
        match.play(text)
    assert (match.over, match.winner, match.result, match.moves) == (True, "X", "win", [])


def play_in_real_time():
    match = playset.load("project/tower").start(seed=1)
    assert (match.moves, match.can_undo, match.ticks, match.score) == ([], False, 0, 0)
    assert "locked" in [event.name for event in match.send("press", 0, 5)]
    match.send("drag", 0.5, 5)
    match.send("key", "left")
    match.send("release", 0.5, 5)
    heard = [event.name for _ in range(300) for event in match.step()]
    assert "impact" in heard
    assert (match.ticks, len(match.history)) == (300, 4)
    assert match.score >= 1


def solve_puzzles():
    match = playset.load("project/pond").start("breakfast")
    solution = playset.solve(match)
    assert isinstance(solution, playset.Solution)
    assert (solution.status, solution.length) == ("solved", 4)
    assert [str(move) for move in solution.moves] == ["a1-c1", "c1-e1", "e1-e3", "e3-c3"]
    assert solution.states > 4
    limits = {"max_states": 2, "max_seconds": 60, "max_megabytes": 100}
    assert playset.solve(match=match, **limits).status == "limit"
    cancel = threading.Event()
    seen = []

    def stop(positions):
        seen.append(positions)
        cancel.set()

    deep = playset.load("project/pond").start("supper")
    assert playset.solve(deep, progress=stop, cancel=cancel).status == "limit"
    assert seen[0] >= 1


def choose_moves():
    match = playset.load("project/plain").start()
    for text in ("a1", "b2", "b1"):
        match.play(text)
    assert str(playset.choose(match)) == "c1"
    assert str(playset.choose(match=match, agent="normal", seed=1)) == "c1"
    assert playset.choose(match, "easy") in match.moves
    for text in ("a3", "c1"):
        match.play(text)
    assert playset.choose(match, "random") is None


def simulate_games():
    game = playset.load("project/plain")
    done = []
    summary = playset.simulate(game, 4, agents="hard", progress=done.append)
    assert isinstance(summary, playset.Summary)
    assert (summary.games, summary.wins, summary.draws) == (4, (0, 0), 4)
    assert (summary.losses, summary.unfinished, done[-1]) == (0, 0, 4)
    assert (summary.mean_moves, summary.mean_by_action) == (9, {"place": 9})
    assert (summary.mean_score, summary.wins_by_agent) == (None, {"hard": 0})
    assert (summary.players, summary.agents) == (("X", "O"), ("hard", "hard"))
    options = {"agents": ["easy", "random"], "seed": 2, "rotate": True, "max_moves": 3}
    assert playset.simulate(game=game, games=6, jobs=None, cluster=None, **options).unfinished == 6
    assert playset.simulate(playset.load("project/pond"), level="lunch", jobs=1).wins == (100,)


def meet_mistakes():
    rules = Path("project/plain/ruleset.yaml").read_text("utf-8")
    Path("typo.yaml").write_text(rules.replace("at: empty", "at: emty"), "utf-8")
    (problem,) = raised(playset.ContentError, lambda: playset.load("typo.yaml")).problems
    assert isinstance(problem, playset.Problem)
    assert (problem.file, problem.line, problem.column) == ("typo.yaml", 10, 11)
    assert (problem.severity, problem.code) == ("error", "unknown-name")
    assert "emty" in problem.message
    assert "empty" in problem.suggestion
    assert problem.source_line == "      at: emty"

    Path("fails.yaml").write_text(rules.replace("put(mark, at)", "move(at, at)"), "utf-8")
    match = playset.load("fails.yaml").start()
    assert isinstance(raised(playset.RuleError, lambda: match.play("a1")), playset.ContentError)
    assert match.history == []
    assert isinstance(raised(playset.IllegalMove, lambda: match.play("z9")), ValueError)
    raised(playset.IllegalMove, match.undo)

    game = playset.load("project/plain")
    raised(LookupError, lambda: playset.load("no-such-game"))
    raised(LookupError, lambda: game.start("no-such-level"))
    raised(LookupError, lambda: playset.choose(game.start(), "no-such-agent"))
    raised(ValueError, lambda: playset.solve(game.start()))
    raised(ValueError, lambda: playset.choose(playset.load("project/tower").start()))
    raised(ValueError, lambda: playset.simulate(game, 0))
    raised(ConnectionError, lambda: playset.simulate(game, cluster="nonsense://"))


if __name__ == "__main__":
    load_games()
    play_turns()
    play_in_real_time()
    solve_puzzles()
    choose_moves()
    simulate_games()
    meet_mistakes()
    print(*sorted(playset.__all__))
