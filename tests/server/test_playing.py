"""Rooms, through real sockets and a real database."""

import hashlib
import hmac
import json
import random
import re
import sqlite3
import subprocess
import sys
import time

import pytest

import playset
from bots import Client, play_in_turn, serving, until
from playset.documents.problems import Report
from playset.language.secret_luck import Secret
from playset.rooms import kept_rules
from playset.rooms.protocol import unpacked_update
from playset.server import directory, limits
from support import EVERY_GAME, EXAMPLES, REAL_TIME_GAMES, copy_of, replace_in, write

X_WINS = ["a1", "a2", "b1", "b2", "c1"]
SQUARES = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"]
FOR_SEVERAL = [
    path
    for path in EVERY_GAME
    if not re.search(rb"players: \[\w+\]", (path / "ruleset.yaml").read_bytes())
]
DICE = """\
format: 1
name: Dice
players: [Ann, Bob]
board: {square: [1, 1]}
fields: {first: , last: , turns: }
setup: first = roll(1, 64)
actions:
  throw: {do: ["last = roll(2, 64)", turns += 1]}
end: [{when: turns == 2, draw: true}]
"""
CLOCK = """\
format: 1
extend: tic-tac-toe
fields: {ticks: }
actions:
  tick: {every: 0.04, do: ticks += 1}
"""


def test_two_people_play_a_game_by_the_fixed_protocol(client):
    assert client.ask("health")[0] == 200
    code = client.open("tic-tac-toe")
    seated = [client.ask(f"rooms/{code}/players", {"name": name}) for name in ("Ann", "Bob", "Cy")]
    assert [(status, answer.get("player")) for status, answer in seated] == [
        (201, "X"),
        (201, "O"),
        (409, None),
    ]
    x, o = (client.connect(code, answer["token"]) for _, answer in seated[:2])
    watcher = client.connect(code)
    assert [bot.update["moves"] for bot in (x, o, watcher)] == [SQUARES, [], []]
    play_in_turn([x, o, watcher], X_WINS)
    for bot in (x, o, watcher):
        updates = list(map(json.loads, bot.heard))
        assert [one["number"] for one in updates] == [0, 1, 2, 3, 4, 5]
        assert [one["mover"] for one in updates] == [*"XOXOX", None]
        assert (bot.update["over"], bot.update["winners"]) == (True, ["X"])


def test_a_move_that_is_sent_twice_or_out_of_turn_or_illegal_is_refused(client):
    code, x, o = client.table("tic-tac-toe")
    watcher = client.connect(code)
    assert o.play("a1")["reason"] == "it is not your turn"
    assert watcher.play("a1")["reason"] == "a watcher cannot play"
    assert x.play("z9")["reason"] == "that is not a legal move here"
    play_in_turn([x, o], ["a1", "a2"])
    assert "number of the next move" in x.ask({"type": "move", "number": 0, "move": "c3"})["reason"]
    assert x.play("c3")["number"] == 3


def test_a_stage_is_told_that_no_move_can_be_undone(client):
    code = client.open("tic-tac-toe")
    tokens = [client.sit(code, name) for name in ("Ann", "Bob")]
    update = unpacked_update(client.connect(code, tokens[0], stage=True).play("a1")["stage"])
    assert (update.number, update.can_undo) == (1, False)


def test_the_lobby_tells_who_has_come_and_its_maker_seats_computers(serve):
    client = serve("dice-wars")
    code = client.open("dice-wars", ["person"] * 4)
    ann = client.connect(code, client.sit(code, "Ann"), follow=True)
    assert (ann.update["mover"], ann.update["room"]["state"]) == (None, "lobby")
    bob = client.connect(code, client.sit(code, "  \u0411\u043e\u0431\u0301  <b>"))
    while not ann.hear()["room"]["sitters"][1]["here"]:
        pass
    assert bob.ask({"type": "start"})["reason"] == "only the room's maker can start"
    ann.send({"type": "start", "seats": ["easy", "easy", "easy", "person"]})
    sitters = bob.hear()["room"]["sitters"]
    assert [one["kind"] for one in sitters] == ["person", "person", "easy", "normal"]
    assert sitters[1]["name"] == "\u0411\u043e\u0431\u0301 <b>"


def test_a_seat_that_is_left_in_the_lobby_is_free_again(client):
    code = client.open("tic-tac-toe")
    ann = client.connect(code, client.sit(code, "Ann"))
    assert ann.ask({"type": "leave"})["reason"] == "you have left this room"
    assert client.connect(code, ann.token).first["status"] == 403
    assert client.ask(f"rooms/{code}/players", {"name": "Bob"})[1]["player"] == "X"


def test_sitting_down_twice_with_ones_own_token_takes_one_seat(client):
    code = client.open("tic-tac-toe")
    answers = [
        client.ask(f"rooms/{code}/players", {"name": "Ann", "token": "t" * 32}) for _ in "12"
    ]
    assert answers[0] == answers[1]
    assert client.room(code)["state"] == "lobby"


def test_a_code_may_be_typed_loosely(client):
    code = client.open("tic-tac-toe")
    typed = f"{code[:5]}-{code[5:]}".lower().replace("0", "o").replace("1", "l")
    assert client.room(typed)["code"] == code


def test_a_rematch_swaps_sides_and_keeps_the_tally(client):
    code, ann, bob = client.table("tic-tac-toe")
    assert ann.ask({"type": "rematch"})["reason"] == "the game is not over"
    play_in_turn([ann, bob], X_WINS)
    ann.send({"type": "rematch"})
    assert bob.ask({"type": "rematch"})["player"] == "X"
    assert ann.hear()["player"] == "O"
    late = {"type": "move", "round": 1, "number": 0, "move": "a1"}
    assert bob.ask(late)["type"] == "refused"
    assert ann.ask({"type": "resign"})["winners"] == ["X"]
    room = client.room(code)
    assert [one["wins"] for one in room["sitters"]] == [1, 1]
    assert room["reason"] == "Guest 1 resigned"


def test_among_three_a_computer_plays_on_for_whoever_resigns(serve):
    client = serve("dice-wars")
    _, *bots = client.table("dice-wars", ["person"] * 3)
    (first,) = (bot for bot in bots if bot.update["moves"])
    second, third = (bot for bot in bots if bot is not first)
    first.send({"type": "resign"})
    assert not second.wait_for(lambda update: update["mover"] != first.update["player"])["over"]
    second.send({"type": "resign"})
    assert third.wait_for(lambda update: update["over"])["winners"] == [third.update["player"]]


def test_a_computer_plays_for_someone_who_has_left_until_they_return(client):
    code, x, o = client.table("tic-tac-toe")
    o.send({"type": "leave"})
    until(lambda: client.room(code)["sitters"][1]["covered"])
    x.play("b2")
    x.wait_for(lambda update: update["number"] == 2)
    back = client.connect(code, o.token)
    assert not back.update["room"]["sitters"][1]["covered"]
    x.play(x.update["moves"][0])
    assert back.hear()["moves"]


def test_when_the_timer_runs_out_a_computer_plays_until_the_person_moves(client):
    code, x, o = client.table("tic-tac-toe", timer=1)
    assert 0 < x.update["seconds_left"] <= 1
    began = time.monotonic()
    late = o.hear()
    assert time.monotonic() - began > 0.5
    assert [one["covered"] for one in late["room"]["sitters"]] == [True, False]
    x.send({"type": "return"})
    until(lambda: not client.room(code)["sitters"][0]["covered"])


def test_with_no_timer_a_lost_connection_loses_no_turn(client):
    code, x, o = client.table("tic-tac-toe")
    x.close()
    until(lambda: not client.room(code)["sitters"][0]["here"])
    assert o.ask({"type": "ping"}) == {"type": "pong"}
    assert client.connect(code, x.token).update["moves"] == SQUARES


def test_the_server_plays_a_games_clock_and_takes_a_move_that_it_has_overtaken(serve, tmp_path):
    client = serve(write(tmp_path / "ticking" / "ruleset.yaml", CLOCK))
    _, x, _ = client.table("ticking", wishes={"describe": True})
    assert x.wait_for(lambda update: update["fields"]["ticks"] >= 3)["moves"] == SQUARES
    x.send({"type": "move", "number": 0, "move": "b2"})
    assert x.wait_for(lambda update: update["pieces"])["pieces"] == {"b2": ["mark", "X"]}


def test_each_draw_is_a_keyed_hash_of_a_secret_whose_hash_was_told_first(serve, tmp_path):
    client = serve(write(tmp_path / "dice" / "ruleset.yaml", DICE))
    _, ann, bob = client.table("dice", wishes={"describe": True})
    play_in_turn([ann, bob], ["throw", "throw"])
    first, second, last = map(json.loads, ann.heard)
    key = bytes.fromhex(last["secret"])

    def die(label):
        return 1 + int.from_bytes(hmac.digest(key, label, "sha256")[:4]) % 64

    assert len(key) == 32
    assert first["room"]["luck_hash"] == hashlib.sha256(key).hexdigest()
    assert first["fields"]["first"] == die(b"0:0")
    assert second["fields"]["last"] == die(b"1:0") + die(b"1:1")
    assert last["fields"]["last"] == die(b"2:0") + die(b"2:1")
    assert last["secret"] not in "".join(ann.heard[:2])


def test_a_shuffle_takes_a_draw_of_the_secret_for_every_card():
    key = bytes(range(32))
    match = playset.load(EXAMPLES / "kuhn-poker").start(seed=Secret(int.from_bytes(key)))
    piles = match.view_for(0).piles
    left = list(match.rules.names.pack.names)
    words = [int.from_bytes(hmac.digest(key, b"0:%d" % draw, "sha256")[:4]) for draw in range(3)]
    bottom, middle, top = (left.pop(word % len(left)) for word in words)
    assert piles == {"deck": [bottom], "hand[North]": [middle], "hand[South]": [top]}


@pytest.mark.sampled
@pytest.mark.parametrize("folder", FOR_SEVERAL, ids=lambda path: path.name)
def test_any_game_is_played_in_a_room_and_its_replay_comes_to_the_same(serve, folder):
    game = playset.load(folder)
    count = len(game.start().players)
    client = serve(folder)
    code, *bots = client.table(game.id, ["person"] * count, {"stage": True, "describe": True})
    play_in_turn(bots, [random.Random(1).choice] * 40)
    for bot in bots:
        if client.room(code)["state"] != "over":
            bot.send({"type": "resign"})
            until(lambda bot=bot: client.room(code)["sitters"][bot.update["sitter"]]["resigned"])
    last = bots[0].wait_for(lambda update: update["over"])
    level = game.load_level(None, Report()).for_seed(
        client.room(code)["board_seed"], game.rules.names
    )
    again = playset.Match(game.rules, level, Secret(last["secret"], 16))
    for action, *choices in last["history"]:
        again.play(f"{action} {'-'.join(map(str, choices)) or action}")
    view = again.view(last["player"])
    assert json.loads(json.dumps([view.pieces, view.piles, view.fields])) == [
        last[key] for key in ("pieces", "piles", "fields")
    ]


@pytest.mark.sampled
@pytest.mark.parametrize("folder", [*EVERY_GAME, *REAL_TIME_GAMES], ids=lambda path: path.name)
def test_kept_rules_give_the_same_code_and_levels_as_their_files(folder):
    game = playset.load(folder)
    ruleset = kept_rules.text_of(game.document)
    for path in [*game.boards, *filter(None, [game.daily_file])]:
        level = game.level_at(path, Report()).for_seed(5, game.rules.names)
        text = kept_rules.text_of(level.document) if path else ""
        players = len(game.start(path).players)
        twin, kept = kept_rules.loaded(kept_rules.KeptRules(game.id, ruleset, text, players, 5))
        assert (kept.table, kept.drawn) == (level.table, level.drawn)
    assert twin.rules.code.source == game.rules.code.source


@pytest.mark.parametrize("agent", ["easy", pytest.param("hard", marks=pytest.mark.thorough)])
def test_a_computer_plays_a_game_with_secrets_to_its_end(serve, agent):
    client = serve(EXAMPLES / "kuhn-poker")
    _, north = client.table("kuhn-poker", ["person", agent])
    while not north.wait_for(lambda update: update["moves"] or update["over"])["over"]:
        north.play(north.update["moves"][0])
    assert len(north.update["winners"]) == 1


def test_a_room_outlives_its_server_and_a_change_to_its_game(tmp_path):
    ruleset = copy_of(tmp_path, "tic-tac-toe")
    database = tmp_path / "rooms.sqlite"
    with serving(database, ruleset) as server, Client(server.address) as client:
        code, x, o = client.table(playset.load(ruleset).id)
        play_in_turn([x, o], X_WINS[:4])
    replace_in(ruleset, "line(mine, 3)", "line(mine, 2)")
    with serving(database, ruleset) as server, Client(server.address) as client:
        again = client.connect(code, x.token)
        assert (again.update["number"], again.update["over"]) == (4, False)
        assert again.play("c1")["winners"] == ["X"]
    assert x.token.encode() not in database.read_bytes()


def test_a_level_from_a_link_is_played_but_can_name_no_file(serve):
    client = serve("dice-wars")
    text = "format: 1\ngame: dice-wars\nparams: {players: 2}\n"
    text += "board:\n  regions: |\n    A A B B\n     C C D D\n"
    _, purple, _ = client.table("dice-wars", wishes={"describe": True}, level_text=text)
    assert {"dice[A]", "dice[D]"} <= purple.update["fields"].keys()
    request = {"game": "dice-wars", "seats": ["person"] * 2}
    named = "format: 1\ngame: dice-wars\nboard: ruleset.yaml"
    assert "another file" in client.ask("rooms", request | {"level_text": named})[1]["reason"]
    broken = client.ask("rooms", request | {"level_text": "format: 1\ngame: dice-wars\nbord: 3"})
    assert broken[1]["reason"].startswith("line 3 of the level")


@pytest.mark.thorough
def test_only_rooms_in_use_are_in_memory(client, monkeypatch):
    monkeypatch.setattr(directory, "IDLE_SECONDS", 0)
    busy, *_ = client.table("tic-tac-toe")
    idle, x, o = client.table("tic-tac-toe")
    play_in_turn([x, o], ["a1"])
    x.close()
    o.close()
    until(lambda: list(client.server.directory.rooms) == [busy])
    assert client.connect(idle, o.token).update["number"] == 1


def test_a_room_is_removed_once_nothing_has_happened_in_it_for_long(tmp_path):
    database = tmp_path / "rooms.sqlite"
    with serving(database, "tic-tac-toe") as server, Client(server.address) as client:
        old, recent = (client.table("tic-tac-toe")[0] for _ in "12")
    with sqlite3.connect(database) as rows:
        ago = (limits.DAYS_KEPT + 1) * 86_400_000
        rows.execute(
            "UPDATE playset_entries SET at = at - ? WHERE room = ? OR number = 0", (ago, old)
        )
    with serving(database, "tic-tac-toe") as server, Client(server.address) as client:
        until(lambda: client.ask(f"rooms/{old}")[0] == 404)
        assert client.room(recent)["state"] == "playing"


def test_a_database_of_a_newer_playset_is_left_alone(tmp_path):
    database = tmp_path / "rooms.sqlite"
    with sqlite3.connect(database) as rows:
        rows.executescript(
            "CREATE TABLE playset_schema (version); INSERT INTO playset_schema VALUES (99)"
        )
    command = [sys.executable, "-m", "playset", "serve", "hex", "--no-site", "--port", "0"]
    done = subprocess.run([*command, "--database", database], capture_output=True, timeout=60)
    assert done.returncode == 1
    assert b"written by a newer Playset" in done.stderr


@pytest.mark.sampled
@pytest.mark.parametrize("game", ["ludo", "battleship"])
def test_stacked_and_joined_pieces_are_played_in_a_room(serve, game):
    _, first = serve(EXAMPLES / game).table(game, ["person", "random"])
    played = []
    while len(played) < 40:
        played.append(first.wait_for(lambda update: update["moves"])["moves"][-1])
        first.play(played[-1])
    assert any(":" in move for move in played) == (game == "ludo")
