"""Choosing levels for a pack. Each is proved again before it goes in."""

from dataclasses import replace
from functools import partial

from playset.app.links import MAX_PACK
from playset.app.maker import limits
from playset.app.maker.level_lists import LevelCards
from playset.app.maker.level_texts import drawn_text
from playset.app.maker.proofs import proof_of
from playset.app.maker.sharing import Proved, Sharing
from playset.app.maker.surroundings import Surroundings
from playset.app.screens.gallery import Card, Gallery, ScrollPlace
from playset.app.screens.menu import Act, Heading, Offer
from playset.documents.problems import ContentError, Report
from playset.engine.game import Game
from playset.engine.level import check_requirements
from playset.engine.starting import new_match
from playset.playtest.verdicts import solving
from playset.search.solver import is_puzzle
from playset.search.thinking import Search, Thinking
from playset.translation.words import tr, tr_count

_SECONDS_A_FRAME = 0.012


class Packing:
    """Levels go in the order in which they are chosen."""

    def __init__(
        self,
        game: Game,
        around: Surroundings,
        cards: LevelCards,
        sharing: Sharing,
        ids: list[str],
        back: Act,
    ) -> None:
        self._game = game
        self._around = around
        self._cards = cards
        self._sharing = sharing
        self._ids = ids
        self._back = back
        self._place = ScrollPlace()
        self._chosen: dict[str, Thinking[Proved]] = {}

    def show(self) -> None:
        chosen = self._chosen
        theme = self._around.content.theme(self._game)
        about = (
            tr_count(len(chosen), "{count} level chosen", "{count} levels chosen")
            if chosen
            else tr("Tap the levels, in the order to be played")
        )
        send = Offer("share", tr("Share"), "send", self._share)
        heading = Heading(tr("Make a pack"), about, theme.palette, self._back, send)
        gallery = Gallery(heading, [partial(self._card, one) for one in self._ids], self._place)
        gallery.each_frame = self._prove_some
        self._around.shell.show(gallery, theme)

    def _card(self, level_id: str) -> Card:
        card = self._cards.made(level_id, partial(self._toggle, level_id))
        if level_id not in self._chosen:
            return card
        return replace(
            card, tag=tr("Level {number}", number=list(self._chosen).index(level_id) + 1)
        )

    def _toggle(self, level_id: str) -> None:
        if level_id in self._chosen:
            del self._chosen[level_id]
        elif len(self._chosen) < MAX_PACK:
            self._chosen[level_id] = Thinking(self._proving(level_id))
        else:
            self._around.shell.tell(
                tr("A pack holds at most {most} levels.", most=MAX_PACK), at_once=True
            )
        self.show()

    def _prove_some(self) -> None:
        for level_id, thinking in self._chosen.items():
            if not thinking.is_done:
                proved = thinking.advance(_SECONDS_A_FRAME)
                if proved and proved.proof.refusal:
                    self._around.shell.tell(f"{proved.name}: {proved.proof.refusal}", at_once=True)
                    self._toggle(level_id)
                return

    def _share(self) -> None:
        levels = [one.answer for one in self._chosen.values() if one.answer]
        if not self._chosen:
            self._around.shell.tell(tr("Choose some levels first."), at_once=True)
        elif len(levels) < len(self._chosen):
            self._around.shell.tell(
                tr("They are still being proved. Try again in a moment."), at_once=True
            )
        else:
            self._sharing.share(levels, self.show)

    def _proving(self, level_id: str) -> Search[Proved]:
        """The par that was stored may be from before a change of the rules."""
        rules = self._game.rules
        report = Report()
        name = tr("That level")
        try:
            document = self._cards.document_of(level_id)
            name = document["name"].text
            with report.gate():
                level = self._game.read_level(document, report)
                check_requirements(level, rules, report)
            start = new_match(rules, level)
        except ContentError:
            return Proved(name, "", proof_of(None, None, ()))
        found = (yield from solving(start, limits.MEGABYTES)) if is_puzzle(rules) else None
        own_moves = [one.text for one in document["solution"].items]
        return Proved(name, drawn_text(document), proof_of(start, found, own_moves))
