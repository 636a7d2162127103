"""Friends on separate phones, with a reload and a dropped connection on the way."""

import random
import re
from contextlib import ExitStack

import pytest

import bots
import playset
from bots import start_server
from friends import Party
from phone import Phone
from playset.app.links import link_to
from relay import Relay
from support import EXAMPLES, click

pytestmark = pytest.mark.browser

SMALL_MAP = b"""\
format: 1
game: dice-wars
params: {players: 5}
board: {generate: {size: [14, 16], regions: 10}}
"""
VISIT = "app.friends.joiner.screens.visit"
IS_READY = "bool(stage) and stage.controller.takes_input and bool(stage.session.view.moves)"


@pytest.fixture
def ending():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def relayed(ending, exporting, tmp_path):
    """Starts `playset serve`, behind a network that can go down."""

    def relayed(*arguments):
        options = ("--port", 0, "--database", tmp_path / "rooms.sqlite")
        server = start_server(*arguments, *options, env=exporting)
        ending.callback(server.wait)
        ending.callback(server.terminate)
        relay = Relay(server.address)
        ending.callback(relay.stop)
        return relay

    return relayed


@pytest.fixture
def new_phone(browser, ending):
    phones = []

    def new_phone(address):
        phone = Phone(browser, address)
        ending.callback(phone.context.close)
        phones.append(phone)
        phone.open()
        # Several pages share two cores, with no GPU.
        phone.ask("vars(app.profile.settings).update(quality='low', reduced_motion=True)")
        phone.ask("app.profile.save()")
        return phone

    yield new_phone
    assert [error for phone in phones for error in phone.errors] == []


def type_in(phone, text):
    phone.page.get_by_role("textbox").fill(text)
    phone.page.keyboard.press("Enter")


def open_room(phone, name, *buttons):
    """Returns the link."""
    phone.tap(*buttons)
    type_in(phone, name)
    phone.wait_until(
        "bool(getattr(app.screen.menu, 'shown', None) and app.screen.menu.shown.qr_code)"
    )
    phone.page.wait_for_url(re.compile("room="))
    return phone.page.url


def sit_down(phone, name):
    phone.tap("Sit down")
    type_in(phone, name)
    phone.wait_until(f"bool(app.friends.joiner.screens) and {VISIT}.own is not None")
    return phone


def drop_the_connection(relay, phone, meanwhile):
    relay.go_down()
    phone.wait_until("stage.session.room_news.startswith('Reconnecting')")
    meanwhile()
    relay.is_down = False
    phone.wait_until(f"{VISIT}.connection.is_online")


def next_to_move(phones):
    """None once the game is over."""
    while True:
        for phone in phones:
            phone.ask(
                "stage and stage.session.backlog and setattr(stage.controller, 'skipping', True)"
            )
            if phone.ask(IS_READY):
                return phone
        if phones[0].ask(f"{VISIT}.info['state']") == "over":
            return None
        phones[0].page.wait_for_timeout(30)


def number_of(phone):
    return phone.ask("stage.session.view.number")


def test_three_people_and_two_computers_play_dice_wars_on_a_map_from_a_link(relayed, new_phone):
    relay = relayed("dice-wars")
    ann = new_phone(f"{relay.address}#{link_to('dice-wars', 'text', SMALL_MAP)}")
    link = open_room(ann, "Ann", "Menu", "Play with Friends", "New room")
    names = ["\u674e\u660e", "<i>Zo\u00eb</i>"]
    phones = [ann, *(sit_down(new_phone(link), name) for name in names)]
    ann.page.locator("#text").filter(has_text=names[1]).wait_for()
    assert ann.page.locator("i").count() == 0
    ann.tap("Start with computers")
    turns = 0
    while phone := next_to_move(phones):
        turns += 1
        if turns == 2:
            phone.reload()
            phone.wait_until(IS_READY)
        before = number_of(phone)
        if turns == 1 and (attack := phone.ask("list(stage.session.view.moves[0].choices)")):
            phone.tap(*attack)
        elif turns == 4:
            drop_the_connection(relay, phone, lambda phone=phone: phone.tap("END TURN"))
        else:
            phone.tap("END TURN")
        phone.wait_until(f"stage.session.view.number > {before}")
    assert turns > 4
    for phone in phones:
        if not phone.ask("stage.session.position.is_over"):
            phone.wait_until(
                "stage.controller.is_closed or setattr(stage.controller, 'skipping', True)"
            )
            phone.ask("stage.controller.watch()")
        phone.wait_until(
            "stage.session.position.is_over or setattr(stage.controller, 'skipping', True)"
        )
        phone.button("Rematch").wait_for()
    assert len({(phone.status, number_of(phone)) for phone in phones}) == 1


def test_a_card_game_on_a_site_hosted_elsewhere_shows_each_only_their_hand(
    relayed, new_phone, publish
):
    relay = relayed(EXAMPLES / "kuhn-poker", "--no-site")
    site = publish("poker", EXAMPLES / "kuhn-poker", "--server", relay.address)
    ann = new_phone(site)
    open_room(ann, "Ann", "Play", "Play with Friends", "New room")
    bob = new_phone(site)
    bob.tap("Play", "Play with Friends", "Join with a code")
    type_in(bob, ann.ask("app.screen.menu.shown.code").lower())
    phones = [ann, sit_down(bob, "Bob")]

    def cards_named(phone):
        phone.wait_until("bool(stage) and not stage.animating")
        phone.page.wait_for_timeout(300)
        spoken = phone.page.locator("#things").aria_snapshot()
        return {card for card in ("jack", "queen", "king") if card in spoken.lower()}

    hands = list(map(cards_named, phones))
    assert [len(hand) for hand in hands] == [1, 1]
    assert hands[0] != hands[1]
    first = next_to_move(phones)
    drop_the_connection(relay, first, lambda: first.tap("Check"))
    (second,) = (phone for phone in phones if phone is not first)
    second.wait_until(IS_READY)
    second.reload()
    assert cards_named(second) == hands[phones.index(second)]
    second.tap("Check")
    order = ["jack", "queen", "king"]
    winner = max(zip(hands, ("Ann", "Bob"), strict=True), key=lambda one: order.index(*one[0]))[1]
    for phone in phones:
        phone.page.get_by_role("status").filter(has_text=f"{winner} Wins!").wait_for()


def test_a_tetroid_race_is_run_to_its_end_and_ranked(relayed, new_phone):
    relay = relayed("tetroid")
    ann = new_phone(relay.address)
    ann.tap("Play", "Play with Friends", "New race")
    link = open_room(ann, "Ann", ann.ask("app.screen.menu.card_at(0).title"))
    phones = [ann, sit_down(new_phone(link), "Bob")]
    ann.tap("Start the race")
    luck = random.Random(1)

    def place(phone):
        choice = f"match.moves[{luck.randrange(999)} % len(match.moves)]"
        phone.ask(f"stage.controller.play({choice})")

    for phone in phones:
        phone.wait_until(IS_READY)
    assert len({str(phone.ask("list(map(str, match.moves))")) for phone in phones}) == 1
    drop_the_connection(relay, ann, lambda: place(ann))
    score = ann.ask("match.score")
    phones[1].wait_until(f"stage.session.room_news == 'Ann: {score}'")
    ann.reload()
    ann.wait_until(f"bool(stage) and match.score == {score}")
    scores = []
    for phone in phones:
        while not phone.ask("match.over"):
            place(phone)
        scores.append(phone.ask("match.score"))
    for phone in phones:
        phone.tap("Ranking")
        phone.button("Rematch").wait_for()
        rows = phone.ask("[[row.figure, row.note] for row in app.screen.menu.shown.rows]")
        assert [figure for figure, _ in rows] == [
            f"{one:,}" for one in sorted(scores, reverse=True)
        ]
        assert all(note.startswith("Finished, confirmed") for _, note in rows)


def test_a_site_with_no_server_says_nothing_of_rooms(phone):
    phone.open("#game=tic-tac-toe&room=0000000000")
    phone.tap("Menu")
    phone.button("Resume").wait_for()
    assert phone.button("Play with Friends").count() == 0
    assert [one for one in phone.requests if "/api/" in one] == []


def test_the_window_opens_a_room_on_its_own_computer_and_a_phone_joins(
    new_phone, exporting, ending, tmp_path, monkeypatch
):
    monkeypatch.setenv("PLAYSET_HOME", exporting["PLAYSET_HOME"])
    monkeypatch.setattr(bots, "PATIENCE", 240)
    party = Party("", tmp_path)
    ann = party.open("Ann", has_site=False)
    ending.callback(ann._network.close)
    ann.show_game(playset.load("tic-tac-toe").path)
    party.press(ann, "friends", "new room", "host")
    ann.screen.type("Ann")
    party.press(ann, "ok", "share")
    link = re.sub("//[^:]+", "//127.0.0.1", ann.to_share.pop(), count=1)
    bob = sit_down(new_phone(link), "Bob")
    click(party.until_turn_of(ann).stage, "b2")
    bob.wait_until(IS_READY)
    bob.tap("a1")
    party.until(lambda: ann.stage.session.view.number == 2)
