"""A piece of several squares under a finger."""

import pytest

from support import EXAMPLES

pytestmark = pytest.mark.browser


def test_a_car_is_dragged_by_any_of_its_squares(phone, publish):
    phone.open("#game=rush-hour&level=side-street", publish("rush-hour", EXAMPLES / "rush-hour"))
    phone.wait_for_turn()
    start, end = phone.ask("[str(one) for one in match.moves]")[0].split("-")
    last = phone.ask("match.level.board.name(match.position.cells_of(match.moves[0].code[1])[-1])")
    places = {
        name: phone.ask(f"stage.view.pixel_of(stage.camera, stage.view.board.named({name!r}))")
        for name in (start, end, last)
    }
    goal = [at + to - origin for origin, to, at in zip(*places.values(), strict=True)]
    phone.drag([places[last]], [goal])
    phone.wait_until("len(match.history) == 1")
    assert phone.history == [f"{start}-{end}"]
