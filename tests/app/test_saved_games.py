"""Every unfinished game can be found again, whatever reloads and other windows do."""

import json
from datetime import date, timedelta

import pytest

import playset
from player import Calendar, button_names, cards, go, launch, notices, visit
from playset.services import clock
from support import history, wait, words_on


def listed(home):
    app = launch(home)
    go(app, "saved")
    return app, list(cards(app).values())


def histories(home):
    """Of each game in the list, opened from there."""
    found = []
    for card in listed(home)[1]:
        app, _ = listed(home)
        go(app, card.name)
        found.append(history(app.stage))
    return found


def test_every_unfinished_game_is_listed_and_the_latest_first(home):
    go(visit(home), "tic-tac-toe", "people", "b2")
    go(visit(home), "chessformer", "first-steps", "b4", "c4")
    go(visit(home), "hex", "people", "c3", "d4")
    notes = [(card.title, card.note) for card in listed(home)[1]]
    assert notes == [("Hex", "2 moves"), ("Chessformer", "First Steps"), ("Tic-Tac-Toe", "1 move")]
    assert histories(home) == [["c3", "d4"], ["b4-c4"], ["b2"]]


def test_a_saved_game_is_removed_only_after_asking(home):
    go(visit(home), "tic-tac-toe", "people", "b2")
    go(visit(home), "hex", "people", "c3")
    app, _ = listed(home)
    go(app, "remove hex", "keep", "remove hex", "remove")
    assert [path.name for path in home.glob("saves/*")] == ["tic-tac-toe.json"]


def test_yesterdays_daily_says_its_day_and_is_kept_when_todays_begins(home):
    calendar = Calendar(date(2027, 3, 1))
    with clock.using(calendar):
        app = visit(home, "game=chessformer&level=daily")
        wait(app.stage)
        first = playset.solve(app.stage.session.match).moves[0]
        go(app, *first.choices)
        calendar.day += timedelta(1)
        app = visit(home)
        assert cards(app)["continue"].tag == "Daily, 1 March"
        go(app, "continue")
        assert "daily challenge of 1 March" in notices(app)
        assert history(visit(home, app.fragment).stage) == [str(first)]
        assert history(visit(home, "game=chessformer&level=daily").stage) == []
        assert histories(home) == [[str(first)]]


def test_a_move_in_a_tab_that_was_left_open_keeps_the_longer_game_too(home):
    stale = visit(home)
    go(stale, "tic-tac-toe", "people", "b2")
    go(visit(home, "game=tic-tac-toe"), "a1", "a2", "a3")
    stale.put_away()
    go(stale, "c3")
    assert "another window" in notices(stale)
    assert history(visit(home, "game=tic-tac-toe").stage) == ["b2", "a1", "a2", "a3"]
    assert history(visit(home, stale.fragment).stage) == ["b2", "c3"]
    assert len(histories(home)) == 2


@pytest.mark.parametrize("last", [("e1", "i1"), ("undo",), ("restart",)])
def test_ending_a_game_in_a_stale_tab_does_not_remove_the_other_tabs(home, last):
    stale = visit(home, "game=chessformer&level=first-steps")
    go(stale, "b4", "e4")
    go(visit(home, stale.fragment), "e1", "f1")
    go(stale, *last, "menu", "leave")
    assert history(visit(home, "game=chessformer&level=first-steps").stage) == ["b4-e4", "e1-f1"]


def test_only_looking_at_a_game_in_a_second_tab_makes_no_copy(home):
    app = visit(home)
    go(app, "tic-tac-toe", "people", "b2")
    go(visit(home, app.fragment), "menu", "leave")
    go(app, "a1")
    assert len(list(home.glob("saves/*"))) == 1


@pytest.mark.parametrize(
    "way",
    [
        "tic-tac-toe people",
        "tic-tac-toe hard",
        "dice-wars campaign narrows",
        "dice-wars fewer another start",
        "klondike people",
        "tetroid tetroid",
    ],
)
def test_a_reload_before_the_first_move_keeps_the_new_game_and_its_seats(home, way):
    app = visit(home, seed=5)
    go(app, *way.split())
    before = app.stage.session
    after = visit(home, app.fragment, seed=99).stage.session
    assert after.seat_names == before.seat_names
    assert after.match.state == before.match.state


def test_a_reload_after_choosing_a_new_game_does_not_bring_back_the_old_one(home):
    app = visit(home)
    go(app, "tic-tac-toe", "people", "b2", "menu", "leave", "easy", "start again")
    session = visit(home, app.fragment).stage.session
    assert (session.seat_names, session.view.number) == (("person", "easy"), 0)


def test_a_game_that_is_left_before_its_first_move_is_not_listed(home):
    app = visit(home)
    go(app, "tic-tac-toe", "people", "menu", "leave", "back")
    assert "continue" not in button_names(app)


def test_a_save_that_an_earlier_release_set_aside_can_be_reached(home):
    go(visit(home), "tic-tac-toe", "people", "b2")
    (home / "saves" / "tic-tac-toe.json").rename(home / "saves" / "tic-tac-toe.1798702325161.old")
    assert histories(home) == [["b2"]]


@pytest.mark.parametrize("has_dropped", [False, True])
def test_an_upgrade_bought_while_a_tower_is_saved_acts_in_the_next_game(home, has_dropped):
    app = visit(home, "game=stacktris")
    if has_dropped:
        app.stage.press(200, 400), app.stage.release(200, 400)
    app.put_away()
    app = visit(home)
    app.profile.earn("stacktris", "coins", 10)
    go(app, "stacktris", "shop", "wide_table", "back", "endless")
    if has_dropped:
        assert not app.stage.session.level.bought
        go(app, "menu", "restart", "start again")
    assert app.stage.session.level.bought == {"wide_table": 1}


def test_best_does_not_drop_after_an_undo(home):
    def best(app):
        words = words_on(app)
        return int(words[words.index("BEST") - 1])

    app = visit(home, "game=tetroid")
    for _ in range(2):
        app.stage.controller.play(app.stage.session.view.moves[0])
        wait(app.stage)
    score = app.stage.session.match.score
    go(app, "undo")
    assert app.stage.session.match.score < score == best(app)
    assert best(visit(home, app.fragment)) == score


def test_a_placing_stands_after_watching_the_rest_and_reloading(home):
    app = visit(home, "game=dice-wars", seed=3)
    controller = app.stage.controller
    session = app.stage.session
    board = session.level.board

    def play_until(is_done):
        while not is_done():
            moves = session.match.moves
            owner = session.position.owner_at
            attacks = [one for one in moves[:-1] if owner(board.named(one.choices[1])) == 0]
            controller.play(moves[-1] if session.person_has_the_turn else [*attacks, *moves][0])
            controller.settle()

    def others_left():
        return sum(not session.position.is_out(seat) for seat in session.position.seats)

    play_until(lambda: controller.is_closed)
    place = 1 + others_left()
    assert place > 3
    controller.watch()
    play_until(lambda: others_left() < place - 1)
    app.put_away()
    app = visit(home, app.fragment)
    wait(app.stage)
    assert f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') } of 7" in words_on(app)
    assert json.loads((home / "profile.json").read_bytes())["games"]["dice-wars"] == {"played": 1}
