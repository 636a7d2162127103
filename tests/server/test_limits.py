"""Bad input, load and failures each get a clear refusal, and harm no other room."""

import asyncio
import json
import random
import socket

import pytest

from bots import play_in_turn
from hostile import random_message, random_request
from playset.server import limits
from support import write

SLOW = """\
format: 1
extend: tic-tac-toe
fields: {tally: }
actions:
  place:
    choose: {at: empty}
    do: ["put(mark, at)", "tally = sum((n + tally) % 7 for n in 1..500000)"]
"""
BROKEN = """\
format: 1
extend: tic-tac-toe
fields: {tally: }
actions:
  place:
    choose: {at: empty}
    do: ["put(mark, at)", "tally = 1 // (2 - size(occupied))"]
"""


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("{", "this is not JSON"),
        ("[" * 3000, "this is not JSON"),
        ("[]", "not a JSON object"),
        (b"{}", "a message is text"),
        ({"type": ["move"]}, "'type' must be one of"),
        ({"type": "move", "number": "0", "move": "a1"}, "'number' must be a whole number"),
        ({"type": "move", "number": False, "move": "a1"}, "'number' must be a whole number"),
        ({"type": "move", "number": 0}, "'move' must be text"),
        ({"type": "move", "number": 0, "move": "a" * 5000}, "at most 4,096 bytes"),
        ({"type": "result", "moves": []}, "not a race"),
    ],
    ids=range(10),
)
def test_a_malformed_message_is_refused_and_the_connection_stays(client, message, reason):
    _, x, _ = client.table("tic-tac-toe")
    assert reason in x.ask(message)["reason"]
    assert x.play("a1")["number"] == 1


def test_a_huge_message_closes_its_socket_with_the_code_for_that(client):
    _, x, o = client.table("tic-tac-toe")
    o.send("a" * (limits.MAX_REQUEST_BYTES + 1))
    assert o.hear() is None
    assert o.socket.close_code == 1009
    assert x.play("a1")["number"] == 1


def test_a_wrong_request_is_refused_with_its_cause(client):
    two = ["person", "person"]
    code = client.open("tic-tac-toe")
    players = f"rooms/{code}/players"
    for path, body, status, reason in [
        ("rooms", {"game": "tic-tac-to", "seats": two}, 404, "did you mean 'tic-tac-toe'"),
        ("rooms", {"game": "tic-tac-toe", "seats": two * 2}, 400, "has 2 seats, not 4"),
        ("rooms", {"game": "tic-tac-toe", "seats": ["easy"] * 2}, 400, "a seat for a person"),
        ("rooms", {"game": "tic-tac-toe", "seats": ["person", "x"]}, 400, "easy, normal, hard"),
        ("rooms", {"game": "tic-tac-toe", "seats": two, "level": "../x.yaml"}, 404, "no level"),
        ("rooms", {"game": "tic-tac-toe", "seats": two, "timer": -1}, 400, "'timer' must be from"),
        ("rooms", b"\xff", 400, "not JSON"),
        ("rooms", b" " * (limits.MAX_REQUEST_BYTES + 1), 413, "at most 131,072 bytes"),
        (players, {"name": "a" * 33}, 400, "from 1 to 32"),
        (players, {"name": " \u200b"}, 400, "from 1 to 32"),
        (players, {"name": "a\x00"}, 400, "control characters"),
        (players, {"name": "a", "token": "short"}, 400, "at least 32"),
        ("rooms/0000000000", None, 404, "no room with this code"),
        (f"rooms/{code}/qr?link=elsewhere", None, 400, "must name this room"),
    ]:
        answered, answer = client.ask(path, body)
        assert (answered, reason in answer["reason"]) == (status, True), answer


@pytest.mark.parametrize("pause", [0, 0.06])
def test_a_flood_is_refused_and_then_cut_off(client, pause):
    _, x, o = client.table("tic-tac-toe")

    async def flood():
        # A pause earns another message, which must not forgive the flood so far.
        for _ in range(2):
            await asyncio.sleep(pause)
            for _ in range(500):
                await o.socket.send_str('{"type": "ping"}')

    client.run(flood())
    answers = [message.get("reason", "pong") for message in iter(o.hear, None)]
    assert answers[:200] == ["pong"] * 200
    assert "too many messages; slow down" in answers
    assert x.play("a1")["number"] == 1


def test_codes_cannot_be_searched_for_and_only_a_trusted_proxy_names_its_clients(serve):
    def statuses(client, addresses):
        headers = ({"X-Forwarded-For": one} if one else {} for one in addresses)
        return {client.ask("rooms/0000000000", headers=one)[0] for one in headers}

    many = [f"198.51.100.{number}" for number in range(230)]
    assert statuses(serve("tic-tac-toe"), many) == {404, 429}
    behind_proxy = serve("tic-tac-toe", trust=["127.0.0.1"])
    assert statuses(behind_proxy, many) == {404}
    assert statuses(behind_proxy, [""] * 230) == {404}
    assert statuses(behind_proxy, [f"{forged}, 203.0.113.5" for forged in many]) == {404, 429}


def test_a_class_behind_one_address_is_served_all_at_once(client):
    async def fetch():
        async with client.session.get(client.address) as answer:
            return await answer.read()

    async def at_once():
        return await asyncio.gather(*(fetch() for _ in range(300)))

    assert client.run(at_once()) == [b"page"] * 300
    tables = [client.table("tic-tac-toe") for _ in range(40)]
    assert [x.play("a1")["number"] for _, x, _ in tables] == [1] * 40


def test_a_seat_that_is_opened_too_often_closes_its_oldest_socket(client):
    code, x, _ = client.table("tic-tac-toe")
    others = [client.connect(code, x.token) for _ in range(limits.MAX_SOCKETS_A_SEAT)]
    assert x.hear()["reason"] == "this seat was opened somewhere else"
    assert others[0].play("a1")["number"] == 1


def test_a_client_that_stops_reading_is_dropped(serve, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNSENT_BYTES", 10_000)
    client = serve("hex")
    code, red, blue = client.table("hex")
    deaf = client.connect(code, stage=True, describe=True)
    live, _ = client.server.directory.rooms[code]
    # The system's own buffers would take megabytes to fill.
    at_server = live.presence.clients[-1].send.__self__._request.transport.get_extra_info("socket")
    at_server.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    deaf.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    deaf.socket._conn.transport.pause_reading()
    while len(live.presence.clients) == 3:
        assert red.update["round"] < 20
        play_in_turn([red, blue], [random.Random(1).choice] * 200)
        red.send({"type": "rematch"})
        blue.ask({"type": "rematch"})
        red.hear()
    assert red.ask({"type": "ping"})["type"] == "pong"


def test_a_full_disk_refuses_the_move_and_says_so(client):
    tables = [client.table("tic-tac-toe") for _ in range(60)]
    store = client.server.directory.store

    def set_most_pages(count):
        store._thread.submit(
            lambda: store._database.execute(f"PRAGMA max_page_count = {count}").close()
        ).result()

    set_most_pages(1)
    answers = ((x.play("a1"), x, o) for _, x, o in tables)
    answer, x, o = next(one for one in answers if one[0]["type"] == "refused")
    assert "disk is full" in answer["reason"]
    assert o.ask({"type": "ping"})["type"] == "pong"
    set_most_pages(10**6)
    assert x.play("a1")["number"] == 1
    assert o.hear()["number"] == 1


def test_a_slow_rule_in_one_room_holds_up_no_other(serve, tmp_path):
    client = serve("tic-tac-toe", write(tmp_path / "slow" / "ruleset.yaml", SLOW))
    code, slow, _ = client.table("slow")
    _, x, o = client.table("tic-tac-toe")
    slow.send({"type": "move", "number": 0, "move": "a1"})
    play_in_turn([x, o], ["a1", "a2", "b1", "b2", "c1"])
    assert client.room(code)["mover"] == "X"
    assert slow.hear()["number"] == 1


def test_a_rule_that_fails_refuses_a_persons_move_and_ends_a_computers_game(serve, tmp_path):
    client = serve(write(tmp_path / "broken" / "ruleset.yaml", BROKEN))
    _, x, o = client.table("broken")
    play_in_turn([x, o], ["a1"])
    assert "rules have a mistake" in o.play("b2")["reason"]
    _, x = client.table("broken", ["person", "random"])
    x.play("a1")
    assert x.hear()["room"]["reason"] == "The rules have no way to go on"


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(8))
def test_random_nonsense_is_always_answered_and_never_breaks_the_server(serve, seed, caplog):
    luck = random.Random(seed)
    client = serve("tic-tac-toe", "tetroid", trust=["127.0.0.1"])
    for _ in range(60):
        status, _ = client.ask("rooms", json.dumps(random_request(luck)).encode())
        assert status in (201, 400, 404)
    for game in ("tic-tac-toe", "tetroid"):
        code, *bots = client.table(game)
        for _ in range(150):
            bot = luck.choice(bots)
            bot.send(random_message(luck))
            bot.send({"type": "ping"})
            while bot.hear()["type"] != "pong":
                pass
        assert client.room(code)["round"] >= 1
    assert [one for one in caplog.records if one.levelname == "ERROR"] == []
