"""A screen in words, for those who cannot see it."""

from playset.app.screens.menu_screen import MenuScreen
from playset.engine.position import Position
from playset.language.kernel.layout import NONE
from playset.scene.overlay import Rect, Text
from playset.scene.scene import Scene
from playset.stage.board.card_words import spoken_contents
from playset.stage.board.faces import Faces
from playset.stage.input.viewport import MIN_TARGET
from playset.stage.turn_stage import TurnStage
from playset.translation.words import tr, tr_label, tr_name
from playset.ui.screen import Described, Screen, Spot

_MOST_SITES = 400


def describe(screen: Screen) -> list[Described]:
    found = _board(screen) if isinstance(screen, TurnStage) and not screen.curtain else []
    found += screen.described()
    for button in screen.buttons_in_sight() if isinstance(screen, MenuScreen) else screen.buttons():
        words = button.spoken or button.label or tr_label(button.name)
        found.append(Described(words, button.rect, button.name, button.enabled))
    return found


def text_of(scene: Scene) -> str:
    """All that is written on it."""
    return " ".join(item.text for item in scene.overlay if isinstance(item, Text) and item.text)


def press(screen: Screen, spot: Spot) -> None:
    """As the keys would, so that it works wherever the spot is drawn."""
    if spot in screen.spots():
        screen.focus_on(spot)
        screen.confirm()
    elif isinstance(spot, str):
        screen.activate(spot)


def _board(stage: TurnStage) -> list[Described]:
    """The sites that can be picked, and those that hold something, in the board's order."""
    view = stage.view
    camera = stage.camera
    position = stage.controller.shown
    spots = stage.input.spots()
    side = MIN_TARGET if view.ground.has_areas else camera.pixels_per_site
    sites = list(range(view.board.size))
    if len(sites) > _MOST_SITES:
        sites = [spot for spot in spots if isinstance(spot, int)][:_MOST_SITES]
    faces = Faces(stage.theme, position)
    found = []
    for site in sites:
        contents = _contents(stage, position, faces, site)
        if contents or site in spots:
            words = ", ".join([view.board.name(site), *contents])
            rect = Rect.around(*(spots.get(site) or view.pixel_of(camera, site)), side, side)
            found.append(Described(words, rect, site if site in spots else None))
    for spot, at in spots.items():
        if isinstance(spot, str):
            words = stage.input.words_for(spot) or tr_label(spot)
            found.append(Described(words, Rect.around(*at, MIN_TARGET, MIN_TARGET), spot))
    for number, cards in enumerate(position.piles):
        if cards:
            rect = stage.viewport.cards().places[number].first
            found.append(Described(spoken_contents(view, position, number), rect))
    return found


def _contents(stage: TurnStage, position: Position, faces: Faces, site: int) -> list[str]:
    names = position.rules.names
    piece, owner = position.contents(site)
    # Whose a piece is says nothing where there is one player.
    is_owner_told = owner != NONE and (piece == NONE or len(names.players) > 1)
    held = [tr_name(names.players[owner])] if is_owner_told else []
    if piece != NONE:
        held.append(tr_name(names.pieces[piece]))
    words = [" ".join(held)] if held else []
    if len(cells := position.cells_of(site)) > 1:
        words.append(" ".join(map(position.level.board.name, cells)))
    for kind, seat in reversed(position.covered.get(site, ())):
        covered = [*names.players[seat : seat + 1], names.pieces[kind]]
        words.append(tr("on {piece}", piece=" ".join(map(tr_name, covered))))
    if piece in stage.theme.faces:
        words += filter(None, [faces.on(site, piece, owner).text])
    words += [
        tr_name(name) for name in names.terrain if position.has_flag(names.fields[name], site)
    ]
    for name, stack in stage.theme.stacks.items():
        if count := position.value(stack.field, site):
            words.append(f"{count} {tr_name(name)}")
    if site in stage.input.input_state.chooser.selected:
        words.append(tr("selected"))
    return [word.replace("_", " ") for word in words]
