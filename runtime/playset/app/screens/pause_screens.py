"""The screens that interrupt a game or a menu, and lead back to it: pause, help and settings."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from playset.app.content_cache import ContentCache
from playset.app.host import Website
from playset.app.links import LinkKind, link_to
from playset.app.screens.guide import Guide
from playset.app.screens.menu import Act, Heading, LabelledActs, Offer
from playset.app.screens.pages import CONTROLS, Choices
from playset.app.screens.settings_menu import SettingsMenu
from playset.app.shell import Shell
from playset.app.story.story_menu import StoryMenu
from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.saves import write_save
from playset.play.session import Session
from playset.stage.staging import Stage
from playset.theme.identity import StoryPage, pages_of
from playset.theme.theme import Theme
from playset.translation.words import tr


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
            pages[-1].paragraphs.append(tr(CONTROLS))
        again = partial(self.show_help, game, heading, back)
        credits = partial(
            self.show_story, heading, tr("Credits"), theme.identity.credits, again, theme
        )
        corner = (
            Offer("credits", tr("Credits"), "heart", credits) if theme.identity.credits else None
        )
        own = Heading(
            tr("How to play"), "", heading.palette, back, corner, backdrop=heading.backdrop
        )
        self._shell.show(Guide(own, pages, back), theme)

    def show_story(
        self, heading: Heading, title: str, pages: Sequence[StoryPage], back: Act, theme: Theme
    ) -> None:
        heading = Heading(title, "", heading.palette, back, backdrop=heading.backdrop)
        self._shell.show(StoryMenu(heading, pages, tr("Done"), back), theme)

    def story_offer(
        self, level: Level, heading: Heading, back: Act, theme: Theme, is_won: bool = False
    ) -> LabelledActs:
        """The button that shows a level's pages again, if it has any."""
        pages = pages_of(level.document["before"])
        pages += pages_of(level.document["after"]) if is_won else ()
        show = partial(self.show_story, heading, tr(level.name), pages, back, theme)
        return {"story": (tr("Story"), show)} if pages else {}

    def show_settings(self, heading: Heading, back: Act, theme: Theme | None = None) -> None:
        shell = self._shell

        def next_language() -> None:
            shell.languages.choose_next()
            self.show_settings(heading, back, theme)

        own = Heading(tr("Settings"), "", heading.palette, back, backdrop=heading.backdrop)
        language = (shell.languages.choice_in_words, next_language)
        shell.show(SettingsMenu(own, shell.profile.settings, shell.profile.save, language), theme)

    def pause(self, stage: Stage) -> None:
        stage.cancel()
        game = stage.session.game
        theme = stage.theme
        resume = partial(self._shell.show, stage, theme)
        backdrop = self._shell.photographer.blurred(replace(stage.scene(), overlay=[]))
        heading = Heading(tr("Paused"), "", theme.palette, resume, backdrop=backdrop)

        def restart() -> None:
            resume()
            stage.hud.ask_to_restart()

        def save_replay() -> None:
            if file := self._shell.progress.save_replay(stage.session):
                self._shell.tell(tr("Saved as {file}", file=file))

        def again() -> None:
            self._shell.show(Choices(heading, choices), theme)

        choices: LabelledActs = {
            "resume": (tr("Resume"), resume),
            "restart": (tr("Restart"), restart),
            "help": (tr("How to play"), partial(self.show_help, game, heading, again)),
            "settings": (
                tr("Settings"),
                partial(self.show_settings, heading, partial(self.pause, stage), theme),
            ),
            "replay": (tr("Save a replay"), save_replay),
            "leave": (tr("Leave"), stage.controller.callbacks.back or self._shell.show_launcher),
        }
        session = stage.session
        if self._website:
            is_over = session.match.over
            words = tr("Share the replay") if is_over else tr("Send this game")
            share = partial(self.share, session, "replay" if is_over else "save")
            choices["replay"] = (words, share)
            # A link holds the whole match, so it would show one person the other's secrets.
            if game.rules.has_secrets and len(session.people) > 1 and not is_over:
                del choices["replay"]
        if self.with_friends and self._shell.slot:
            choices["friends"] = (tr("Play with Friends"), partial(self.with_friends, session))
        if self._shell.slot and (remix := self.remixing(session)):
            choices["remix"] = (tr("Remix this level"), remix)
        choices |= self.story_offer(session.level, heading, again, theme, session.has_won)
        choices["leave"] = choices.pop("leave")
        again()

    def share(self, session: Session, kind: LinkKind = "save") -> None:
        """Hands the player a link to the game as it stands, or to its replay."""
        assert self._website
        path = session.level.document.place.source.path
        if session.level.id and not session.game.has_level(path):
            self._shell.tell(
                tr("A game on a level from a link cannot be sent. Send the level's link.")
            )
            return
        data = write_save(session.game, session.match, session.seat_names)
        self._website.share(link_to(session.game.id, kind, data))
