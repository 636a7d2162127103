"""Play with Friends, from the menus, through a real server."""

import random
from contextlib import ExitStack

import pytest

import playset
from bots import Client, serving
from friends import Party
from maker_hands import paint_hexes, tap
from player import button_names, cards, go, visit
from playset.app import links
from playset.rooms.invitations import Invitation, invitation_in
from playset.rooms.prediction import predicted
from support import EXAMPLES, GAMES, click, copy_of, replace_in, words_on

MAP = b"format: 1\ngame: dice-wars\nparams: {players: 2}\nboard:\n  regions: |\n    A B C D\n"


@pytest.fixture
def gather(tmp_path):
    with ExitStack() as ending:

        def gather(*games):
            server = ending.enter_context(serving(tmp_path / "rooms.sqlite", *games))
            party = Party(server.address, tmp_path)
            party.directory = server.directory
            ending.callback(lambda: [party.close(name) for name in list(party.apps)])
            return party

        yield gather


def open_room(party, game, *more, name="Ann"):
    app = party.open(name)
    app.show_game(playset.load(game).path)
    party.press(app, "friends", *more or ["new room"])
    return app


def seated(party, game="tic-tac-toe"):
    ann = open_room(party, game)
    bob = party.join("Bob", ann)
    party.until(lambda: ann.stage and bob.stage)
    return ann, bob


def play(party, apps, moves):
    for move in moves:
        click(party.until_turn_of(*apps).stage, *move.split("-"))


def test_friends_meet_by_a_link_play_and_have_a_rematch_and_a_replay(gather):
    party = gather("tic-tac-toe")
    ann = open_room(party, "tic-tac-toe")
    party.press(ann, "share")
    party.until(lambda: ann.screen.menu.shown.qr_code)
    bob = party.open("\u674e\u660e <b>", ann.site.shared[0])
    party.press(bob, "sit")
    party.until(lambda: ann.stage and bob.stage)
    assert (ann.screen.status, bob.screen.status) == ("Your turn", "Ann to play")
    watcher = party.open("Cy", ann.fragment)
    party.sees(watcher, "Watching")
    play(party, (ann, bob), ["a1", "a2", "b1", "b2", "c1"])
    for app in (ann, bob, watcher):
        party.until(lambda app=app: app.screen.status == "Ann Wins!")
    party.press(watcher, "replay")
    party.until(lambda: watcher.stage.session.match.winner == "X")
    party.press(ann, "rematch")
    party.sees(ann, "Wants a rematch")
    party.press(bob, "rematch")
    party.until(lambda: ann.screen.status == "\u674e\u660e <b> to play")
    assert ann.stage.session.tally == {"O": 1, "X": 0, None: 0}


def test_a_short_code_leads_to_the_room_in_the_window_too(gather):
    party = gather("tic-tac-toe")
    ann = open_room(party, "tic-tac-toe")
    party.until(lambda: "share" in button_names(ann))
    bob = party.open("Bob", has_site=False)
    go(bob, "join")
    bob.screen.type(ann.screen.menu.shown.code.lower())
    bob.screen.key("enter")
    party.press(bob, "sit")
    for letter in "Bo x\bb":
        bob.screen.key("space" if letter == " " else letter)
        bob.screen.type(letter)
    bob.screen.key("enter")
    party.sees(ann, "With Bo b")


def test_each_sees_the_board_from_their_own_side_and_resigning_ends_it(gather):
    party = gather("chess")
    ann, bob = seated(party, "chess")
    heights = [
        [app.stage.view.pixel_of(app.stage.camera, site)[1] for site in (4, 60)]
        for app in (ann, bob)
    ]
    assert [e1 > e8 for e1, e8 in heights] == [True, False]
    party.press(ann, "menu", "resign", "resign")
    party.sees(bob, "Ann resigned. Bob wins.")


def test_an_own_move_is_shown_before_the_server_answers_and_is_not_lost_with_the_socket(gather):
    party = gather("tic-tac-toe")
    ann, bob = seated(party)
    party.until_turn_of(ann)
    ann.friends.joiner.screens.visit.connection.close()
    click(ann.stage, "b2")
    assert ann.stage.controller.shown.occupied == 1 << 4
    party.until_turn_of(bob)
    assert [app.stage.session.view.number for app in (ann, bob)] == [1, 1]


def test_a_move_that_cannot_be_stored_is_taken_back_and_said_so(gather):
    party = gather("tic-tac-toe")
    ann, _ = seated(party)
    store = party.directory.store
    store._thread.submit(store._database.execute, "PRAGMA query_only = 1").result()
    play(party, [ann], ["b2"])
    party.until(lambda: "could not use its database" in ann.notice)
    party.until_turn_of(ann)
    assert not ann.stage.controller.shown.occupied


@pytest.mark.parametrize(
    ("target", "move", "is_predicted"),
    [
        ("chess", "e2-e4", True),
        ("dice-wars", None, False),
        (EXAMPLES / "kuhn-poker", "bet", True),
        (GAMES / "pairs", None, False),
        (GAMES / "spies", None, False),
    ],
)
def test_a_move_is_predicted_unless_chance_or_a_secret_decides_it(target, move, is_predicted):
    match = playset.load(target).start(seed=1)
    view = match.view(match.mover)
    move = move or f"{view.moves[0].action} {view.moves[0]}"
    update = predicted(view.position, move, 0)
    assert bool(update) == is_predicted
    mover = match.mover
    match.play(move)
    assert not update or update.position[0] == match.view(mover).position.as_list()


def test_a_room_is_under_continue_and_survives_a_reload_and_a_restarted_server(tmp_path):
    database = tmp_path / "rooms.sqlite"
    with serving(database, "tic-tac-toe") as server:
        party = Party(server.address, tmp_path)
        ann, bob = seated(party)
        party.close("Bob")
        party.sees(ann, "Bob is away")
        play(party, [ann], ["b2"])
        bob = party.open("Bob")
        party.until(lambda: next(iter(cards(bob).values())).tag == "Your turn")
    party.sees(ann, "Reconnecting")
    with serving(database, "tic-tac-toe", port=int(server.address.split(":")[2][:-1])):
        go(bob, next(iter(cards(bob))))
        play(party, [bob], ["a1"])
        ann = party.open("Ann", ann.fragment)
        party.until_turn_of(ann)
        assert ann.stage.session.view.number == 2
        party.close("Ann")
        party.close("Bob")


def test_the_maker_fills_the_other_seats_with_computers_of_their_choice(gather):
    party = gather("dice-wars")
    ann = open_room(party, "dice-wars")
    party.join("Bob", ann)
    party.sees(ann, "Bob")
    before = ann.screen.menu.shown.rows[2].note
    party.press(ann, "seat 3")
    chosen = ann.screen.menu.shown.rows[2].note
    party.press(ann, "start")
    party.until(lambda: ann.stage)
    kinds = [one["kind"] for one in ann.friends.joiner.screens.visit.info["sitters"]]
    assert kinds[:2] == ["person", "person"]
    assert (kinds[2] in chosen.lower(), kinds[3] in before.lower(), chosen != before) == (True,) * 3


def test_whoever_runs_out_of_time_is_offered_their_seat_back(gather):
    party = gather("tic-tac-toe")
    with Client(party.server) as client:
        code = client.open("tic-tac-toe", timer=1)
        ann = party.open("Ann", f"room={code}")
        party.press(ann, "sit")
        party.until(lambda: client.room(code)["sitters"][0]["name"])
        client.sit(code)
        party.sees(ann, "A computer is playing for you.")
        party.press(ann, "resume")
        party.until(lambda: not client.room(code)["sitters"][0]["covered"])


def test_a_map_from_a_link_is_fought_over(gather):
    party = gather("dice-wars")
    ann = party.open("Ann", links.link_to("dice-wars", "text", MAP))
    party.press(ann, "menu", "friends", "new room")
    bob = party.join("Bob", ann)
    board = party.until(lambda: bob.stage).session.level.board
    assert list(map(board.name, range(board.size))) == [*"ABCD"]


def test_a_room_is_played_under_the_servers_rules_where_this_device_has_others(gather, tmp_path):
    ruleset = copy_of(tmp_path, "tic-tac-toe")
    ruleset = ruleset.parent.rename(tmp_path / "tic-tac-toe") / ruleset.name
    replace_in(ruleset, "[3, 3]", "[4, 4]")
    party = gather(ruleset)
    ann, _ = seated(party)
    assert len(party.until_turn_of(ann).stage.session.view.moves) == 16
    assert ann.stage.theme.palette == visit(tmp_path, "game=tic-tac-toe").stage.theme.palette


def test_a_race_shows_live_scores_goes_on_after_a_reload_and_is_ranked(gather):
    party = gather("tetroid")
    ann = open_room(party, "tetroid")
    party.press(ann, next(iter(cards(ann))))
    bob = party.join("Bob", ann)
    party.sees(ann, "Bob")
    party.press(ann, "start")
    party.until(lambda: ann.stage and bob.stage)
    assert ann.stage.session.view.moves == bob.stage.session.view.moves
    assert "restart" not in button_names(ann)
    luck = random.Random(1)
    ann.stage.controller.play(ann.stage.session.view.moves[0])
    party.sees(bob, f"Ann: {ann.stage.session.position.score}")
    ann = party.open("Ann", ann.fragment)
    assert party.until(lambda: ann.stage).session.view.number == 1
    scores = []
    for app in (ann, bob):
        while not app.stage.session.position.is_over:
            app.stage.controller.play(luck.choice(app.stage.session.view.moves))
        scores.append(f"{app.stage.session.position.score:,}")
    party.press(bob, "ranking")
    party.until(lambda: "rematch" in button_names(bob))
    assert sum("Finished, confirmed" in words for words in words_on(bob)) == 2
    assert sorted(row.figure for row in bob.screen.menu.shown.rows) == sorted(scores)


def test_a_puzzle_is_raced_on_a_level_of_the_makers_choice(gather):
    party = gather("chessformer")
    ann = open_room(party, "chessformer", "new room")
    party.press(ann, list(cards(ann))[1], "start")
    session = party.until(lambda: ann.stage).session
    assert session.level.id == playset.load("chessformer").levels[1]
    assert "hint" not in button_names(ann)
    for move in playset.solve(session.match.copy()).moves:
        ann.stage.controller.play(move)
    party.press(ann, "ranking")
    party.sees(ann, "Ann wins.")


def test_a_wrong_code_and_a_missing_server_are_told_in_words(gather, tmp_path):
    party = gather("tic-tac-toe")
    party.sees(party.open("Ann", "room=0000000000"), "no room with this code")
    with serving(tmp_path / "other.sqlite", "hex") as gone:
        party.server = gone.address
    party.sees(party.open("Ann", "room=0000000000"), "cannot be reached")


def test_with_no_server_nothing_speaks_of_rooms(home):
    app = visit(home)
    assert "join" not in button_names(app)
    app.show_game(playset.load("tic-tac-toe").path)
    assert {"friends", "by link"} & set(button_names(app)) == {"by link"}


def test_a_game_with_secrets_is_not_passed_by_link(home):
    app = visit(home)
    app.show_game(playset.load(EXAMPLES / "kuhn-poker").path)
    assert "by link" not in button_names(app)
    go(app, "people", "menu")
    assert "replay" not in button_names(app)


@pytest.mark.parametrize(
    ("text", "server"),
    [
        ("abcde-fghjk", "https://usual.example/"),
        ("Join me: http://10.0.0.5:8000/#game=hex&room=ABCDEFGHJK.", "http://10.0.0.5:8000/"),
        ("https://a.example/x/index.html#room=ABCDEFGHJK", "https://a.example/x/"),
        ("https://a.example/#room=ABCDEFGHJK&server=https://b.example", "https://b.example/"),
    ],
)
def test_an_invitation_is_read_from_a_code_or_a_link(text, server):
    assert invitation_in(text, "https://usual.example/") == Invitation(server, "ABCDEFGHJK")


def test_a_real_time_race_goes_on_after_a_reload_and_is_confirmed(gather):
    party = gather("stacktris")
    ann = open_room(party, "stacktris")
    party.press(ann, next(iter(cards(ann))), "start")

    def drop_beside_the_tower():
        stage = ann.stage
        if stage and not stage.controller.is_closed:
            stage.press(195, 500)
            stage.hover(385, 500)
            stage.release(385, 500)
        return stage and stage.controller.has_ended

    party.until(lambda: ann.stage and ann.stage.session.match.ticks > 30)
    click(ann.stage, "menu")
    party.press(ann, "resume")
    ann.stage.press(195, 500)
    ann.stage.release(195, 500)
    party.until(lambda: ann.stage.session.position.score)
    ann = party.open("Ann", ann.fragment)
    assert party.until(lambda: ann.stage).session.position.score
    party.until(drop_beside_the_tower)
    party.press(ann, "ranking")
    party.sees(ann, "Finished, confirmed")


@pytest.mark.thorough
def test_a_daily_challenge_against_computers_is_raced(gather):
    party = gather("dice-wars")
    ann = open_room(party, "dice-wars", "daily race", "start")

    def give_every_turn_away():
        stage = ann.stage
        if stage and not stage.controller.is_closed:
            stage.activate("end_turn")
            stage.controller.skipping = True
        return stage and stage.controller.is_closed

    party.until(give_every_turn_away)
    party.press(ann, "ranking")
    party.sees(ann, "Did not win, confirmed")


def test_a_map_from_the_maker_opens_a_room(gather):
    party = gather("dice-wars")
    ann = party.open("Ann", "game=dice-wars&make")
    for row in (2, 5, 8, 11):
        paint_hexes(ann, (2, row), (6, row))
    tap(ann, "Share")
    party.press(ann, "friends", "new room")
    ben = party.join("Ben", ann)
    party.press(ann, "start")
    party.until(lambda: ben.stage)
    assert list(ben.stage.session.level.board.names) == ["A", "B", "C", "D"]
