"""Cards, secrets, drawn boards and a clock, under a finger."""

import re

import pytest

import playset
from support import EXAMPLES

pytestmark = pytest.mark.browser


def test_chess_is_answered_by_the_computer(phone):
    phone.open("#game=chess")
    phone.tap("e2", "e4")
    phone.wait_until("match.move_count == 2")
    phone.wait_for_turn()
    # Only what can be picked is a button, so f3 is found as one row above f2.
    x, y = phone.middle_of("f2")
    row_height = phone.middle_of("g1")[1] - y
    phone.drag([phone.middle_of("g1")], [(x, y - row_height)])
    phone.wait_until("match.move_count == 4")
    assert phone.history[::2] == ["e2-e4", "g1-f3"]


def test_a_turn_of_backgammon_is_played(phone):
    phone.open("#game=backgammon")
    phone.wait_for_turn()
    # If the computer won the opening throw, the player has yet to roll.
    while phone.ask("match.moves[0].action") == "roll":
        before = len(phone.history)
        phone.tap("Roll")
        phone.wait_until(f"match.move_count > {before}")
        phone.wait_for_turn()
    before = len(phone.history)
    move = phone.ask("str(match.moves[0])")
    phone.tap(*phone.ask("list(match.moves[0].choices)"))
    phone.wait_until(f"match.move_count > {before}")
    assert phone.history[before] == move


def test_klondike_names_no_hidden_card_and_survives_a_reload(phone):
    phone.open("#game=klondike")
    phone.wait_for_turn()
    phone.tap("stock")
    phone.wait_until("match.move_count == 1")
    phone.reload()
    phone.wait_for_turn()
    assert len(phone.history) == 1
    spoken = phone.page.locator("body").aria_snapshot()
    named = set(re.findall(r"\w+ (?:clubs|diamonds|hearts|spades)", spoken))
    assert len(named) == 7 + 1


def test_minesweeper_opens_at_the_first_tap(phone):
    phone.open("#game=minesweeper")
    phone.tap("e5")
    phone.wait_until("match.move_count == 1")
    assert "e5" not in phone.ask("list(match.view('You').pieces)")
    seen = phone.ask("[name for name, value in match.view('You').fields.items() if value]")
    assert any(name.startswith("count[") for name in seen)
    assert not any(name.startswith("mined[") for name in seen)


def test_opponents_guess_at_hidden_cards_as_on_the_desktop(phone, publish):
    match = playset.load(EXAMPLES / "hearts").start(seed=5)
    for seed in range(20):
        match.play(playset.choose(match, "normal", seed=seed))
    phone.open("#game=hearts", site=publish("hearts", EXAMPLES / "hearts"))
    phone.wait_until("bool(stage)")
    phone.ask("bool(own := stage.session.game.start(seed=5))")
    phone.ask("[bool(own.play(playset.choose(own, 'normal', seed=n))) for n in range(20)]")
    assert phone.ask("[str(move) for move in own.history]") == list(map(str, match.history))


def test_a_swipe_starts_the_snake_and_the_clock_runs_it_into_the_wall(phone, publish):
    phone.open("#game=snake", site=publish("snake", EXAMPLES / "snake"))
    phone.wait_until("bool(stage)")
    phone.drag([(250, 400)], [(150, 400)])
    phone.wait_until("match.over")
    # The touch starts the clock, so the snake may climb from row 4 before the finger has moved.
    row = 4 + phone.history.index("left")
    assert phone.ask(f"match.view('You').pieces['a{row}'][0]") == "head"
