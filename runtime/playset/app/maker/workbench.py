"""The screens of one level in the making: drawing it, its details, playing it and sharing it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playset.app.author import Author
from playset.app.maker.details import Details
from playset.app.maker.drawing import Drawing
from playset.app.maker.level_texts import shared_text
from playset.app.maker.screen import MakerActs, MakerScreen
from playset.app.maker.sharing import Proved, Sharing
from playset.app.maker.surroundings import Surroundings
from playset.app.maker.verdict_bar import verdict_of
from playset.app.screens.menu import Act, Heading, LabelledActs
from playset.checking.solutions import as_written
from playset.engine.moves import Record
from playset.play.session import Replay, Session
from playset.stage.callbacks import HostCallbacks
from playset.stage.staging import stage_of
from playset.translation.words import tr


class Workbench:
    def __init__(
        self, drawing: Drawing, around: Surroundings, author: Author, sharing: Sharing, back: Act
    ) -> None:
        self.drawing = drawing
        self._around = around
        self._shell = around.shell
        self._author = author
        self._sharing = sharing
        acts = MakerActs(back, self._show_details, self._play, self._watch, self._share)
        self._screen = MakerScreen(drawing, acts, around.shell.thumbnails)
        self._last_shown: object = None
        drawing.session.message_posted.connect(partial(around.shell.tell, at_once=True))

    @property
    def is_shown(self) -> bool:
        return self._shell.screen in (self._screen, self._last_shown)

    @property
    def _name(self) -> str:
        described = self.drawing.editor.analysis.described
        return described["name"].text if described else ""

    def show(self) -> None:
        self._shell.show_tool(self._screen, self._screen.theme)

    def _show_details(self) -> None:
        drawing = self.drawing
        theme = self._screen.theme

        def on_the_board(change: Callable[[], object]) -> None:
            change()
            self.show()

        def generate() -> None:
            self._shell.seed += 1
            drawing.generate(self._shell.seed)

        def save() -> None:
            text = shared_text(drawing.text, drawing.proof, self._author.name)
            self._sharing.save_file(self._name, text)

        known = drawing.editor.commands() | ({"generate": generate} if drawing.can_generate else {})
        labels = {
            "flip_across": tr("Flip"),
            "mirror": tr("Mirror left half"),
            "crop": tr("Crop"),
            "generate": tr("Generate"),
        }
        commands: LabelledActs = {
            name: (label, partial(on_the_board, known[name]))
            for name, label in labels.items()
            if name in known
        }
        commands["file"] = (tr("Save as a file"), save)
        heading = Heading(tr("Details"), "", theme.palette, self.show)
        details = Details(heading, drawing, self._around.ask, self._author, commands)
        details.each_frame = drawing.keep
        self._shell.show(details, theme)
        self._last_shown = self._shell.screen

    def _play(self) -> None:
        drawing = self.drawing
        start = drawing.analysis.start
        if start is None:
            self._refuse(tr("It cannot be played yet."))
            return

        def note(session: Session) -> None:
            if session.has_won and drawing.playtest.verdict:
                drawing.own_moves = as_written(start, session.match.history)
                drawing.keep()

        level = replace(start.level, par=drawing.proof.par)
        seats = self._around.playing.usual_seats(drawing.game)[: len(start.players)]
        self._shell.seed += 1
        self._stage(Session(drawing.game, level, self._shell.seed, seats), note)

    def _watch(self) -> None:
        verdict = self.drawing.playtest.verdict
        if verdict and verdict.solution:
            played = verdict.match.copy()
            list(played.replay(Record(verdict.solution.moves)))
            self._stage(Replay(self.drawing.game, played))

    def _stage(self, session: Session, on_change: Callable[[Session], None] | None = None) -> None:
        callbacks = HostCallbacks(self.show, on_change=on_change, back_label=tr("Edit"))
        theme = self._around.content.theme(session.game)
        stage = stage_of(session, theme, callbacks, self._shell.profile.settings)
        self._shell.show(stage, stage.theme)
        self._last_shown = stage

    def _share(self) -> None:
        drawing = self.drawing
        drawing.hurry()
        proof = drawing.proof
        if proof.refusal:
            self._refuse(proof.refusal)
            return
        drawing.keep(even_unchanged=True)
        self._sharing.share([Proved(self._name, drawing.text, proof)], self.show)
        self._last_shown = self._shell.screen

    def _refuse(self, reason: str) -> None:
        problem = verdict_of(self.drawing).problem
        self._shell.tell(f"{reason} {problem}." if problem else reason, at_once=True)
