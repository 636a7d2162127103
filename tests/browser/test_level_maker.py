"""A level and a map are drawn by touch on one phone, and played on another."""

import re

import pytest

from phone import WAIT_MILLISECONDS, Phone, expect

pytestmark = pytest.mark.browser


@pytest.fixture
def friend(browser, site):
    held = Phone(browser, site)
    yield held
    held.context.close()
    assert held.errors == []


def wait_for_status(phone, pattern):
    expect(phone.page.get_by_role("status")).to_have_text(
        re.compile(pattern), timeout=3 * WAIT_MILLISECONDS
    )


def draw_a_puzzle(phone):
    """The rook must fall off its ledge before it can take the king."""
    phone.drag([phone.middle_of("a3")], [phone.middle_of("c3")])
    phone.tap("Blue rook (R)", "a4", "Enemy king (k)", "h1")
    wait_for_status(phone, "^Solvable in 2 moves$")


def shared_link(phone):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.tap("Share")
    wait_for_status(phone, "^Share$")
    return phone.page.evaluate("navigator.clipboard.readText()")


def test_a_level_is_drawn_shared_and_won_by_a_friend(phone, friend):
    phone.open("#game=chessformer&make")
    draw_a_puzzle(phone)
    phone.tap("Details", "Made by")
    phone.page.get_by_role("textbox").fill("Guest 客")
    phone.page.keyboard.press("Enter")
    phone.tap("Back")
    friend.open(site=shared_link(phone))
    expect(friend.page.locator("#notice")).to_have_text("My level 1, by Guest 客")
    for move in (("a4", "e4"), ("e1", "h1")):
        friend.wait_for_turn()
        friend.tap(*move)
    friend.wait_until("match.winner == 'Blue' and stage.session.stars == 3")
    friend.tap("Remix")
    wait_for_status(friend, "^Solvable in 2 moves$")


def test_a_map_is_drawn_judged_shared_and_played_by_a_friend(phone, friend):
    def hex_at(*cell):
        return [phone.ask(f"app.screen.editor.cells.middle_of([{cell}])")]

    phone.open("#game=dice-wars&make")
    wait_for_status(phone, "^Not playable yet")
    for row in (2, 5, 8, 11):
        for column in (2, 8):
            phone.drag(hex_at(column, row), hex_at(column + 3, row))
    phone.tap("Purple", "A", "Dice", "A", "A")
    expect(phone.page.get_by_role("img", name=re.compile(r"^Purple wins \d"))).to_be_attached()
    friend.open(site=shared_link(phone))
    friend.wait_for_turn()
    assert friend.ask("[match.level.board.size, len(match.players)]") == [8, 4]
    attack = friend.ask("next(move.choices for move in match.moves if move.choices)")
    friend.tap(*attack)
    friend.wait_until("match.move_count == 1")


def test_two_fingers_zoom_and_never_paint(phone):
    phone.open("#game=sokoban&make")
    (x, y), (other_x, _) = phone.middle_of("d3"), phone.middle_of("g3")
    phone.touch("touchStart", (x, y))
    phone.drag([(x, y), (other_x, y)], [(x - 40, y), (other_x + 40, y)])
    phone.wait_until("app.screen.editor.viewpoint.zoom > 1.5")
    assert phone.ask("app.screen.drawing.document.history.steps") == []


def test_every_size_has_its_solver_compiled(phone):
    phone.open("#game=chessformer&make")
    draw_a_puzzle(phone)
    for height in range(7, 20):
        phone.tap("Add a row at the top")
        expect(phone.button(f"a{height}")).to_be_attached()
    wait_for_status(phone, "^Solvable in 2 moves$")
    assert len({one for one in phone.requests if "/searches/" in one}) == 3


def test_only_a_visit_that_opens_it_fetches_it_and_it_then_works_offline(phone, host):
    phone.open("#game=chessformer")
    phone.page.wait_for_function("navigator.serviceWorker.controller")
    bundle = phone.page.evaluate("JSON.parse(playset.page.site).maker")
    assert not any(bundle in asked for asked in map(str, host.asked))
    assert not phone.ask(
        "any('maker' in name or 'editing' in name for name in __import__('sys').modules)"
    )
    phone.tap("Menu", "Leave", "Make", "Blank")
    draw_a_puzzle(phone)
    assert any(bundle in asked for asked in map(str, host.asked))
    phone.page.wait_for_function("name => caches.match(name)", arg=bundle)
    phone.context.set_offline(True)
    phone.reload()
    wait_for_status(phone, "^Solvable in 2 moves$")


def test_a_maker_that_cannot_be_fetched_says_so_and_can_be_tried_again(phone):
    phone.open()
    bundle = phone.page.evaluate("JSON.parse(playset.page.site).maker")
    phone.context.route(f"**/{bundle}", lambda route: route.abort(), times=1)
    phone.page.evaluate("location.hash = 'game=chessformer&make'")
    expect(phone.page.locator("#text")).to_contain_text("could not be downloaded")
    phone.tap("Try again")
    wait_for_status(phone, "^Not playable yet")
