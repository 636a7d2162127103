"""What a player cannot see makes no difference to anything that they are given."""

import pytest

import playset
from playset.app.accessibility import describe, text_of
from playset.documents.problems import Report
from playset.engine.saves import PERSON
from playset.play.session import Session
from playset.render.offscreen import photograph
from playset.search.opponents import agents
from playset.stage.staging import stage_of
from playset.theme.reading import load_theme
from support import EXAMPLES, GAMES, click, heard, stage_for, wait, words_on
from twins import MAKERS, truth, twins_from

each_maker = pytest.mark.parametrize("maker", MAKERS, ids=lambda maker: maker.__name__)


def played(game, seed, moves):
    match = game.start(seed=seed)
    for move in moves:
        match.play(move)
    return match


def all_that_is_given(game, viewer, seed, moves):
    """As the last move is shown, and then with the pointer on each thing that can be picked."""
    match = played(game, seed, moves[:-1])
    seats = [PERSON if player == viewer else "easy" for player in match.players]
    stage = stage_of(Session(game, match.level, 0, seats, match), load_theme(game, Report()))
    stage.resize(390, 640)
    stage.controller.settle()
    stage.controller.play(match.find(moves[-1]))
    given = []

    def take_in(is_photographed):
        scene = stage.scene()
        instances = [rows.tobytes() for _, _, rows in scene.world.batches.listed()]
        given.append((scene.overlay, instances, heard(stage), describe(stage), stage.status))
        if is_photographed:
            given.append(photograph(scene).tobytes())

    for frame in range(8):
        stage.tick(0.06)
        take_in(frame == 2)
    wait(stage)
    take_in(True)
    if all(len(move.choices) == 2 for move in stage.session.view.moves):
        click(stage, stage.session.view.moves[0].choices[0])
    for point in list(stage.input.spots().values())[:6]:
        stage.hover(*point)
        take_in(False)
    return given


@pytest.mark.sampled
@each_maker
@pytest.mark.parametrize("seed", range(3))
def test_the_scene_the_sounds_and_the_spoken_names_are_the_same(tmp_path, maker, seed):
    twins = twins_from(maker, seed, tmp_path)
    game = playset.load(twins.target)
    one, other = (all_that_is_given(game, twins.viewer, *match) for match in twins.matches)
    assert len(one) > 10
    assert one == other


@pytest.mark.sampled
@each_maker
@pytest.mark.parametrize("seed", range(3))
def test_the_view_and_every_opponents_choice_are_the_same(tmp_path, maker, seed):
    twins = twins_from(maker, seed, tmp_path)
    game = playset.load(twins.target)
    matches = [played(game, *match) for match in twins.matches]
    assert {match.mover for match in matches} == {twins.viewer}

    def contents(view):
        return view.pieces, view.piles, view.fields

    def choice(match, agent):
        chosen = playset.choose(match, agent, seed=seed)
        return next(str(move) for move, real in match.seen_moves().items() if real == chosen)

    assert contents(truth(matches[0])) != contents(truth(matches[1]))
    one, other = (match.view(twins.viewer) for match in matches)
    assert (contents(one), one.moves, one.events) == (contents(other), other.moves, other.events)
    for agent in agents(game.rules):
        assert choice(matches[0], agent) == choice(matches[1], agent), agent


@pytest.mark.thorough
def test_hard_finds_the_pea_one_time_in_three():
    game = playset.load(GAMES / "shells")
    found = 0
    for seed in range(24):
        match = played(game, seed, ["b1"])
        found += str(playset.choose(match, "hard", seed=seed)) == "b1"
    # Three standard deviations on each side of 8.
    assert 1 <= found <= 15


def test_hard_remembers_a_card_that_was_turned_back():
    game = playset.load(GAMES / "pairs")
    for seed in range(3):
        match = game.start(seed=seed)
        sun, other_sun, moon = (str(move) for move in match.moves[:3])
        for move in (sun, moon, "done", other_sun):
            match.play(move)
        assert str(playset.choose(match, "hard", seed=seed)) == sun


def test_two_people_at_one_screen_are_kept_apart_by_a_curtain():
    stage = stage_for(EXAMPLES / "kuhn-poker", (390, 844))
    hands = truth(stage.session.match).piles

    def spoken():
        return " ".join(one.words for one in describe(stage)).lower()

    for player, other in (("South", "North"), ("North", "South")):
        (own,), (theirs,) = hands[f"hand[{player}]"], hands[f"hand[{other}]"]
        assert stage.scene().world is None
        assert player in text_of(stage.scene())
        assert own not in spoken()
        click(stage, "show")
        assert own in spoken()
        assert theirs not in spoken()
        click(stage, "bet")
    assert stage.session.match.over
    assert own in spoken()
    assert theirs in spoken()


def test_one_person_among_computers_has_no_curtain():
    stage = stage_for(EXAMPLES / "kuhn-poker", seats=[PERSON, "easy"])
    assert stage.curtain is None
    assert "Bet" in words_on(stage)
