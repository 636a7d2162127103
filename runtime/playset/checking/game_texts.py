"""All of a game's text that a player may read, and so a translator must."""

from collections.abc import Iterator
from contextlib import suppress

from playset.documents.inheritance import named_entries
from playset.documents.loading import load_document
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report
from playset.documents.source import Place
from playset.engine.game import Game
from playset.language.ir import Type
from playset.language.parsing.parser import normal
from playset.theme.reading import theme_document
from playset.translation.words import BRACES, label_of

# Where text stands in each kind of file. A star is every item or entry.
_IN_A_RULESET = "name about params.*.about end.*.reason upgrades.*.about"
_IN_A_LEVEL = (
    "name hint world coach.*.say before.* before.*.text after.* after.*.text "
    "other_days.*.name other_days.*.hint"
)
_IN_A_THEME = (
    "hud.items.*.text hud.items.*.caption hud.items.*.label tips.* events.*.say.*.text "
    "arena.lines.*.label coach.*.say achievements.*.name achievements.*.about "
    "start_screen.text start_screen.play how_to_play.* how_to_play.*.text "
    "end_screen.win end_screen.draw end_screen.loss end_screen.out end_screen.figure "
    "end_screen.note end_screen.again ending.* ending.*.text credits.* credits.*.text"
)
# The sections whose keys are shown or spoken, unless an entry has words of its own.
_NAMING = ("actions", "opponents", "teams", "terrain", "piles", "currencies", "params")

Texts = dict[str, Place]


def texts_of(game: Game) -> Texts:
    """Each once, with a place where it stands. Drafts are left out."""
    theme = theme_document(game, Report())
    found = [*_at(game.document, _IN_A_RULESET), *_names(game, theme)]
    for look in (theme, *theme["variants"].entries.values()):
        found += _at(look, _IN_A_THEME)
    for path in filter(None, [*game.level_files, game.daily_file]):
        with suppress(ContentError):
            found += _at(load_document(path, "level", Report()), _IN_A_LEVEL)
    return _with_words(found)


def texts_of_theme(theme: Node) -> Texts:
    return _with_words(list(_at(theme, _IN_A_THEME)))


def _with_words(found: list[tuple[str, Place]]) -> Texts:
    texts: Texts = {}
    for text, place in found:
        if sum(map(str.isalpha, BRACES.sub("", text))) > 1:
            texts.setdefault(text, place)
    return texts


def _at(document: Node, paths: str) -> Iterator[tuple[str, Place]]:
    for path in paths.split():
        nodes = [document]
        for key in path.split("."):
            nodes = [one for node in nodes for one in _under(node, key)]
        yield from ((node.text, node.place) for node in nodes if not node.entries)


def _under(node: Node, key: str) -> list[Node]:
    if key != "*":
        return [node[key]] if key in node else []
    is_one_item = "text" in node or "say" in node
    return node.items if is_one_item else [*node.entries.values()] or node.items


def _names(game: Game, theme: Node) -> Iterator[tuple[str, Place]]:
    names = game.rules.names
    plain = [*game.players, *([] if names.is_live else names.pieces), *names.family(Type.OPTION)]
    for name in plain:
        yield label_of(name), names.declared.get(name, game.document["name"].place)
    for name, upgrade in game.rules.upgrades.items():
        yield upgrade.title, game.document["upgrades"][name].heading
    sections = [*(game.document[key] for key in _NAMING), theme["stacks"], theme["achievements"]]
    for section in sections:
        for name, node in named_entries(section).items():
            is_captioned = "about" in node and section is game.document["params"]
            if "name" not in node and not is_captioned:
                yield label_of(normal(name)), node.heading
    for contents in game.rules.legend.values() if game.level_files else ():
        yield label_of(contents.phrase(names)), game.document["legend"].heading
