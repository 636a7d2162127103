"""The screens that interrupt a game or a menu, and lead back to it: pause, help and settings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from playset.app.content_cache import ContentCache
from playset.app.host import Website
from playset.app.links import LinkKind, link_to
from playset.app.screens.guide import Guide
from playset.app.screens.menu import Act, Heading, LabelledActs
from playset.app.screens.pages import CONTROLS, Choices
from playset.app.screens.settings_menu import SettingsMenu
from playset.app.shell import Shell
from playset.engine.game import Game
from playset.engine.saves import write_save
from playset.play.session import Session
from playset.stage.staging import Stage
from playset.theme.theme import Theme


class PauseScreens:
    def __init__(self, shell: Shell, content: ContentCache, website: Website | None) -> None:
        self._shell = shell
        self._content = content
        self._website = website
        self.with_friends: Callable[[Session], None] | None = None
        self.remixing: Callable[[Session], Act | None] = lambda session: None

    def show_help(self, game: Game, heading: Heading, back: Act) -> None:
        theme = self._content.theme(game)
        pages = self._content.guide(game)
        if not self._shell.screen.by_finger:
            pages[-1].paragraphs.append(CONTROLS)
        heading = Heading("How to play", "", heading.palette, back, backdrop=heading.backdrop)
        self._shell.show(Guide(heading, pages, back), theme)

    def show_settings(self, heading: Heading, back: Act, theme: Theme | None = None) -> None:
        heading = Heading("Settings", "", heading.palette, back, backdrop=heading.backdrop)
        self._shell.show(
            SettingsMenu(heading, self._shell.profile.settings, self._shell.profile.save), theme
        )

    def pause(self, stage: Stage) -> None:
        stage.cancel()
        game = stage.session.game
        theme = stage.theme
        resume = partial(self._shell.show, stage, theme)
        backdrop = self._shell.photographer.blurred(replace(stage.scene(), overlay=[]))
        heading = Heading("Paused", "", theme.palette, resume, backdrop=backdrop)

        def restart() -> None:
            resume()
            stage.hud.ask_to_restart()

        def save_replay() -> None:
            if file := self._shell.progress.save_replay(stage.session):
                self._shell.tell(f"Saved as {file}")

        def again() -> None:
            self._shell.show(Choices(heading, choices), theme)

        choices: LabelledActs = {
            "resume": ("Resume", resume),
            "restart": ("Restart", restart),
            "help": ("How to play", partial(self.show_help, game, heading, again)),
            "settings": ("Settings", partial(self.show_settings, heading, again, theme)),
            "replay": ("Save a replay", save_replay),
            "leave": ("Leave", stage.controller.callbacks.back or self._shell.show_launcher),
        }
        session = stage.session
        if self._website:
            is_over = session.match.over
            words = "Share the replay" if is_over else "Send this game"
            share = partial(self.share, session, "replay" if is_over else "save")
            choices["replay"] = (words, share)
            # A link holds the whole match, so it would show one person the other's secrets.
            if game.rules.has_secrets and len(session.people) > 1 and not is_over:
                del choices["replay"]
        if self.with_friends and self._shell.slot:
            choices["friends"] = ("Play with Friends", partial(self.with_friends, session))
        if self._shell.slot and (remix := self.remixing(session)):
            choices["remix"] = ("Remix this level", remix)
        choices["leave"] = choices.pop("leave")
        again()

    def share(self, session: Session, kind: LinkKind = "save") -> None:
        """Hands the player a link to the game as it stands, or to its replay."""
        assert self._website
        path = session.level.document.place.source.path
        if session.level.id and not session.game.has_level(path):
            self._shell.tell("A game on a level from a link cannot be sent. Send the level's link.")
            return
        data = write_save(session.game, session.match, session.seat_names)
        self._website.share(link_to(session.game.id, kind, data))
