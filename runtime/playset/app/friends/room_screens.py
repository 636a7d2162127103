"""Which of a room's screens is shown, the sheet or the stage, and what their buttons do."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from playset.app.friends.sheet import RoomSheet, SheetContents
from playset.app.friends.sheet_rows import rows_of, subtitle_of
from playset.app.friends.visit import RoomVisit
from playset.app.screens.menu import Act, Heading, LabelledActs, Offer
from playset.app.screens.menu_screen import MenuScreen
from playset.app.screens.pages import Choices
from playset.app.screens.pause_screens import PauseScreens
from playset.app.shell import Shell
from playset.engine.match import Match
from playset.engine.moves import Record
from playset.play.session import Replay, Session
from playset.rooms.protocol import is_free, spaced
from playset.rooms.sessions import RaceSession, RoomSession
from playset.scene.overlay import Bitmap
from playset.search.opponents import strengths
from playset.stage.callbacks import HostCallbacks
from playset.stage.staging import Stage, stage_of
from playset.translation.words import tr


@dataclass(frozen=True)
class RoomActs:
    """`step_out` keeps the seat, and `give_up_seat` forgets it."""

    sit: Act
    share: Act
    step_out: Act
    give_up_seat: Act


class RoomScreens:
    def __init__(
        self, shell: Shell, asides: PauseScreens, visit: RoomVisit, acts: RoomActs
    ) -> None:
        self.visit = visit
        self.qr_code: Bitmap | None = None
        self._shell = shell
        self._asides = asides
        self._acts = acts
        self._theme = visit.played.theme
        self._stage: Stage | None = None
        self._was_stopped = False
        self._is_greeted = False
        self._strengths = strengths(visit.played.game.rules)
        usual = self._theme.screens.opponent
        usual = usual if usual in self._strengths else self._strengths[0]
        self._computers = [usual] * len(visit.info["sitters"])

    def tick(self) -> None:
        visit = self.visit
        if visit.poll():
            self.refresh()
        if not visit.has_connected:
            return
        session = visit.session
        if session and (session.room_news, session.room_standing) != (visit.news, visit.standing):
            session.room_news = visit.news
            session.room_standing = visit.standing
            self._shell.screen.changed = True
        if session and not (self._stage and self._stage.session is session):
            self._begin(session)
        elif not self._is_greeted:
            self.show_sheet()
        self._is_greeted = True
        is_stopped = self._is_stopped
        if is_stopped and not self._was_stopped:
            self.show_sheet()
        self._was_stopped = is_stopped

    def refresh(self) -> None:
        screen = self._shell.screen
        if isinstance(screen, MenuScreen) and isinstance(screen.menu, RoomSheet):
            screen.menu.refresh()
            screen.changed = True

    def show_sheet(self) -> None:
        if self._stage:
            self._stage.cancel()
        self._shell.show(RoomSheet(self._contents), self._theme)

    @property
    def _is_stopped(self) -> bool:
        """Whether play has ended for a reason that the board does not show."""
        visit = self.visit
        sitter = visit.sitter
        session = visit.session
        if session is None or session.position.is_over or session.backlog:
            return False
        if isinstance(session, RaceSession) and session.is_finished:
            return False
        is_out = bool(sitter and (sitter["covered"] or sitter["resigned"]))
        return is_out or visit.info["state"] == "over"

    def _begin(self, session: Session) -> None:
        callbacks = HostCallbacks(
            self._acts.step_out,
            menu=self.show_sheet,
            on_change=lambda _: self.visit.keep_race(),
            closing=self._closing,
        )
        self._shell.languages.enter(session.game)
        self._stage = stage_of(session, self._theme, callbacks, self._shell.profile.settings)
        self._was_stopped = False
        self._resume()

    def _resume(self) -> None:
        assert self._stage
        self._shell.show(self._stage, self._stage.theme)

    def _closing(self) -> LabelledActs:
        """The buttons of the result's card."""
        assert self._stage
        controller = self._stage.controller
        session = self._stage.session
        if isinstance(session, RaceSession):
            offers: LabelledActs = {"ranking": (tr("Ranking"), self.show_sheet)}
            return (
                offers
                if session.is_finished
                else offers | {"restart": (tr("Again"), controller.restart)}
            )
        offers = {"players": (tr("Players"), self.show_sheet)}
        if not session.position.is_over:
            return offers | {"watch": (tr("Watch the rest"), controller.commands()["watch"].act)}
        offers["replay"] = (tr("Replay"), self._show_replay)
        return offers | (
            {"rematch": (tr("Rematch"), self._ask_for_rematch)} if self.visit.sitter else {}
        )

    def _contents(self) -> SheetContents:
        visit = self.visit
        info = visit.info
        theme = self._theme
        back = self._resume if self._can_resume else self._acts.step_out
        heading = Heading(tr(info["title"]), subtitle_of(visit), theme.palette, back)
        show_help = partial(self._asides.show_help, visit.played.game, heading, self.show_sheet)
        heading = replace(heading, corner=Offer("help", tr("Help"), "help", show_help))
        rows = rows_of(visit, self._computers, self._cycle)
        choices = {"lobby": self._in_lobby, "playing": self._in_play, "over": self._at_end}
        is_over = info["state"] == "over"
        story = self._asides.story_offer(
            visit.played.level, heading, self.show_sheet, theme, is_over
        )
        contents = SheetContents(heading, rows, choices[info["state"]]() | story)
        if info["state"] != "lobby" or visit.sitter is None:
            return contents
        return replace(
            contents, code=spaced(info["code"]), qr_code=self.qr_code, share=self._acts.share
        )

    @property
    def _can_resume(self) -> bool:
        sitter = self.visit.sitter
        has_given_up = (
            self.visit.info["race"] and sitter and (sitter["resigned"] or sitter["finished"])
        )
        return bool(self._stage) and self.visit.info["state"] == "playing" and not has_given_up

    def _in_lobby(self) -> LabelledActs:
        if self.visit.sitter is None:
            return {"sit": (tr("Sit down"), self._acts.sit)}
        label = tr("Start the race") if self.visit.info["race"] else tr("Start with computers")
        start: LabelledActs = {"start": (label, self._start)} if self.visit.is_maker else {}
        return start | {"leave room": (tr("Leave the room"), self._leave_for_good)}

    def _in_play(self) -> LabelledActs:
        visit = self.visit
        sitter = visit.sitter
        is_race = visit.info["race"]
        offers: LabelledActs = {"resume": (tr("Resume"), self._resume)} if self._can_resume else {}
        if sitter and sitter["covered"]:
            offers["resume"] = (tr("Take my seat back"), self._come_back)
        if sitter and not (sitter["resigned"] or sitter["finished"]):
            offers["resign"] = (tr("Give up") if is_race else tr("Resign"), self._ask_to_resign)
            if not (is_race or sitter["covered"]):
                offers["stand in"] = (tr("Let a computer play"), self._leave_for_now)
        elif is_race and self.visit.is_maker:
            offers["end"] = (tr("End the race"), partial(visit.send, "start"))
        heading = Heading("", "", self._theme.palette)
        settings = partial(self._asides.show_settings, heading, self.show_sheet, self._theme)
        return offers | {
            "share": (tr("Invite a watcher"), self._acts.share),
            "settings": (tr("Settings"), settings),
            "leave": (tr("Come back later"), self._acts.step_out),
        }

    def _at_end(self) -> LabelledActs:
        visit = self.visit
        sitter = visit.sitter
        offers: LabelledActs = {}
        if sitter and not sitter["rematch"]:
            offers["rematch"] = (tr("Rematch"), self._ask_for_rematch)
        elif self.visit.is_maker:
            offers["start"] = (tr("Start without waiting"), self._start)
        elif sitter is None and any(is_free(one) for one in visit.info["sitters"]):
            offers["sit"] = (tr("Sit down"), self._acts.sit)
        if visit.session:
            offers["replay"] = (tr("Replay"), self._show_replay)
        return offers | {"leave room": (tr("Leave the room"), self._leave_for_good)}

    def _cycle(self, index: int) -> None:
        following = self._strengths.index(self._computers[index]) + 1
        self._computers[index] = self._strengths[following % len(self._strengths)]
        self.refresh()

    def _start(self) -> None:
        pairs = zip(self.visit.info["sitters"], self._computers, strict=False)
        seats = [name if is_free(one) else one["kind"] for one, name in pairs]
        self.visit.send("start", seats=[] if self.visit.info["race"] else seats)

    def _ask_for_rematch(self) -> None:
        self.visit.send("rematch")
        self.show_sheet()

    def _come_back(self) -> None:
        self.visit.send("return")
        self._resume()

    def _ask_to_resign(self) -> None:
        def resign() -> None:
            self.visit.send("resign")
            self.show_sheet()

        verb = tr("Give up") if self.visit.info["race"] else tr("Resign")
        heading = Heading(
            tr("{action}?", action=verb),
            tr("It cannot be undone."),
            self._theme.palette,
            self.show_sheet,
        )
        choices: LabelledActs = {"resume": (tr("Play on"), self._resume), "resign": (verb, resign)}
        self._shell.show(Choices(heading, choices), self._theme)

    def _leave_for_now(self) -> None:
        self._leave(self._acts.step_out)

    def _leave_for_good(self) -> None:
        self._leave(self._acts.give_up_seat)

    def _leave(self, then: Callable[[], None]) -> None:
        if self.visit.sitter:
            self.visit.send("leave")
        if self.visit.connection.is_online or not self.visit.sitter:
            then()

    def _show_replay(self) -> None:
        session = self.visit.session
        assert session
        match = session.match
        if isinstance(session, RoomSession):
            secret = session.remote.secret
            if secret is None:
                return
            if secret.hash != session.luck_hash:
                self._shell.tell(tr("The server's luck is not what it promised at the start."))
            match = Match(session.game.rules, session.level, secret)
            list(match.replay(Record(session.remote.history)))
        callbacks = HostCallbacks(self.show_sheet)
        stage = stage_of(
            Replay(session.game, match), self._theme, callbacks, self._shell.profile.settings
        )
        self._shell.show(stage, stage.theme)
