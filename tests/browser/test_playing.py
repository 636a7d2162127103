import io
import random

import pytest
from PIL import Image

import playset
from playset.documents import folders
from playset.play.session import Session
from support import EXAMPLES

pytestmark = pytest.mark.browser


def colours_on(phone):
    picture = Image.open(io.BytesIO(phone.page.screenshot()))
    return len(picture.getcolors(1 << 24))


def wait_for_status(phone, words):
    phone.page.get_by_role("status").filter(has_text=words).wait_for()


def test_tic_tac_toe_is_played_to_its_end_through_a_reload(phone):
    phone.open("#game=tic-tac-toe")
    phone.tap("b2")
    phone.wait_until("match.move_count == 2")
    before = phone.history
    phone.reload()
    assert phone.history == before
    while not phone.ask("match.over"):
        phone.tap(phone.ask("str(match.moves[0])"))
        phone.wait_for_turn()
    winner = phone.ask("match.winner")
    wait_for_status(phone, f"{winner} Wins!" if winner else "Draw")
    assert phone.page.evaluate("playset.page.audio.played") > 0


def test_chessformer_is_won_by_its_hints(phone):
    phone.open("#game=chessformer&level=the-keep")
    while not phone.ask("match.over"):
        phone.tap("Hint")
        phone.wait_until("bool(stage.input.input_state.hinted)")
        phone.tap(phone.ask("stage.controller.hints.best.choices[-1]"))
        phone.wait_for_turn()
    assert len(phone.history) == playset.load("chessformer").start("the-keep").level.par
    phone.button("Next level").wait_for()


def test_tetroid_is_dragged_to_its_end(phone):
    phone.open("#game=tetroid")
    dock = "stage.input.modes[0].dock"
    while not phone.ask("match.over"):
        phone.wait_for_turn()
        count, slot, corner = phone.ask("[match.move_count, *match.moves[-1].code[1:3]]")
        across, _ = phone.ask(f"{dock}.layout.shapes[{dock}.shapes[{slot - 1}]].span")
        # The shape rides above the finger.
        under = f"stage.view.centres[{corner}] + ({(across - 1) / 2}, -1.4, 0)"
        start = phone.ask(f"stage.camera.project({dock}.layout.slots[{slot - 1}])")
        phone.drag([start], [phone.ask(f"stage.camera.project({under})")])
        assert phone.ask("match.move_count") == count + 1
    wait_for_status(phone, phone.ask("stage.theme.screens.titles[match.result].text"))


def test_stacktris_is_played_until_a_piece_falls(phone):
    phone.open("#game=stacktris")
    phone.wait_until("match.ticks > 10")
    phone.drag([(195, 500)], [(195, 510)])
    phone.wait_until("match.score > 0")
    while not phone.ask("match.over"):
        phone.drag([(195, 500)], [(385, 500)])
        phone.page.wait_for_timeout(300)
    assert phone.ask("match.result") == "loss"
    phone.wait_until("stage.controller.has_ended")


def test_dice_wars_is_pinched_fought_and_watched_to_its_end(phone):
    phone.open("#game=dice-wars")
    phone.wait_until("stage.controller.takes_input or setattr(stage.controller, 'skipping', True)")
    scale = phone.ask("stage.camera.pixels_per_site")
    played = phone.history
    phone.drag([(165, 420), (225, 420)], [(135, 420), (255, 420)])
    assert phone.ask("stage.camera.pixels_per_site") == pytest.approx(2 * scale, rel=0.02)
    assert phone.ask("stage.input.input_state.chooser.picked") == []
    phone.drag([(105, 420), (285, 420)], [(185, 420), (205, 420)])
    assert phone.history == played
    phone.page.wait_for_timeout(300)
    source, target = phone.ask("next(move.choices for move in match.moves if move.choices)")
    phone.tap(source)
    assert phone.ask("any('%' in getattr(one, 'text', '') for one in stage.scene().overlay)")
    phone.tap(target)
    assert phone.history == [*played, f"{source}-{target}"]
    assert phone.button("END TURN").bounding_box()["height"] >= 60
    while not phone.ask("match.over"):
        phone.wait_for_turn()
        if not phone.ask("match.over"):
            phone.tap("Watch the rest" if phone.ask("stage.controller.is_closed") else "END TURN")
            phone.ask("setattr(stage.controller, 'skipping', True)")
            phone.wait_until("not stage.controller.skipping")
    assert phone.ask("match.winner")


def test_every_game_is_drawn_either_way_up(phone):
    phone.open()
    for game in folders.built_in_games():
        phone.page.evaluate(f"location.hash = 'game={game}'")
        phone.wait_until(f"bool(stage) and stage.session.game.id == {game!r}")
        for width, height in ((844, 390), (390, 844)):
            phone.page.set_viewport_size({"width": width, "height": height})
            phone.wait_until(f"stage.width == {width}")
            assert colours_on(phone) > 300, game


@pytest.mark.parametrize(
    ("game", "agent", "moves"),
    [("connect-four", "hard", 4), ("reversi", "normal", 6), ("dice-wars", "classic", 60)],
)
def test_the_same_seed_gives_the_same_opponents_moves(phone, game, agent, moves):
    seeds = [random.Random(1).getrandbits(30) + number for number in range(moves)]
    match = playset.load(game).start(seed=5)
    for seed in seeds:
        match.play(playset.choose(match, agent, seed=seed))
    phone.open(f"#game={game}")
    phone.ask(f"bool(own := playset.load({game!r}).start(seed=5))")
    phone.ask("bool(speed := __import__('playset.search.speed').search.speed)")
    loops = "playset.search.loops.agent_games"
    phone.wait_until(f"bool(speed.builds_for(own.rules, own.level, {loops})[-1].library)")
    phone.ask(f"[bool(own.play(playset.choose(own, {agent!r}, seed=one))) for one in {seeds}]")
    assert phone.ask("[str(move) for move in own.history]") == list(map(str, match.history))
    assert phone.ask("list(map(str, own.state))") == list(map(str, match.state))


def test_a_screen_reader_can_play(phone):
    phone.open("#game=chessformer&level=first-steps")
    for move in playset.solve(playset.load("chessformer").start("first-steps")).moves:
        phone.wait_for_turn()
        for site in move.choices:
            phone.button(site).dispatch_event("click")
    wait_for_status(phone, phone.ask("stage.theme.screens.titles['win'].text"))


def test_back_leads_out_of_a_game_and_then_out_of_the_menus(phone):
    phone.open()
    phone.tap("Tic-Tac-Toe", "Two players")
    phone.button("b2").wait_for()
    phone.page.evaluate("history.back()")
    wait_for_status(phone, "Paused")
    phone.page.wait_for_function("history.state.isOnTop")
    phone.page.evaluate("history.back()")
    phone.button("Two players").wait_for()
    phone.page.wait_for_function("history.state.isOnTop")
    phone.page.evaluate("history.back()")
    wait_for_status(phone, "Playset")


def test_a_still_screen_draws_nothing(phone):
    phone.open("#game=tic-tac-toe")
    phone.wait_until("not stage.in_motion")
    phone.page.evaluate("() => { window.frames_ = 0; playset.page.gl.run = () => frames_++; }")
    phone.page.wait_for_timeout(500)
    assert phone.page.evaluate("frames_") == 0
    phone.tap("b2")
    phone.page.wait_for_function("frames_ > 0")


def replies_to_the_first_move(phone, target="connect-four", site="d6"):
    """The opponent's, and the one that the desktop makes from the same seed."""
    phone.ask("setattr(stage.session.seats[1], 'name', 'hard')")
    seed = phone.ask("match.seed")
    phone.tap(site)
    phone.wait_until("match.move_count == 2")
    game = playset.load(target)
    session = Session(game, game.start().level, seed, ("person", "hard"))
    session.match.play(site)
    while not session.referee.tick(0, may_move=True):
        pass
    return phone.history[1], str(session.match.history[1])


def test_an_opponent_thinks_in_a_worker_and_moves_as_on_the_desktop(phone):
    phone.open("#game=connect-four")
    phone.page.wait_for_function("playset.page.worker.start()")
    phone.page.evaluate(
        """() => {
          const { worker } = playset.page;
          const answerTo = worker.answerTo.bind(worker);
          worker.answerTo = (number) => (window.reply = answerTo(number));
        }"""
    )
    found, expected = replies_to_the_first_move(phone)
    assert found == expected
    assert phone.page.evaluate("reply.length") > 0


def test_an_opponent_deduces_as_on_the_desktop(phone, publish):
    phone.open("#game=battleship", publish("battleship", EXAMPLES / "battleship"))
    found, expected = replies_to_the_first_move(phone, EXAMPLES / "battleship", "d16")
    assert found == expected


def test_without_its_worker_an_opponent_moves_the_same(phone):
    phone.context.route("**/searcher.js", lambda route: route.abort())
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.open("#game=connect-four")
    phone.page.evaluate("playset.page.worker.start()")
    found, expected = replies_to_the_first_move(phone)
    assert found == expected
    assert phone.page.evaluate("playset.page.worker.hasFailed")


def test_only_a_long_search_starts_a_worker(phone):
    # With no compiled code, Connect Four is a long search and Tic-Tac-Toe a short one.
    phone.context.route("**/*.wasm", lambda route: route.abort())
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    phone.open("#game=tic-tac-toe")
    phone.ask("setattr(stage.session.seats[1], 'name', 'normal')")
    phone.tap("b2")
    phone.wait_until("match.move_count == 2")
    assert not phone.page.evaluate("playset.page.worker.isStarted")
    phone.page.evaluate("playset.host.open('game=connect-four')")
    phone.wait_until("match.level.board.size == 42")
    phone.ask("setattr(stage.session.seats[1], 'name', 'hard')")
    phone.tap("d6")
    phone.page.wait_for_function("playset.page.worker.isStarted")


def test_the_keys_and_a_controller_make_moves(phone):
    phone.page.add_init_script(
        """window.pad = {mapping: "standard", axes: [0, 0, 0, 0]};
        pad.buttons = Array.from({length: 17}, () => ({value: 0}));
        navigator.getGamepads = () => [pad];"""
    )
    phone.open("#game=tic-tac-toe")
    phone.page.keyboard.press("ArrowUp")
    phone.page.keyboard.press("Enter")
    phone.wait_until("match.move_count == 2")
    phone.wait_for_turn()
    phone.page.evaluate("pad.buttons[0].value = 1")
    phone.wait_until("match.move_count >= 3")
