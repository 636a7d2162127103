"""Chooses the language, by the player's setting or else their system's, and puts it to use."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from playset.app.profile import Profile
from playset.engine.game import Game
from playset.translation.catalogues import (
    ENGLISH,
    app_folder,
    catalogue_files,
    files_for,
    language_of,
)
from playset.translation.words import tr, use_language

_AUTO = "auto"


class Languages:
    """`rulesets` gives the games on offer, whose names are translated before any is opened."""

    def __init__(self, profile: Profile, rulesets: Callable[[], Iterable[Path]]) -> None:
        self.language = ENGLISH
        self._profile = profile
        self._rulesets = rulesets
        self._preferred: list[str] = []
        self._game_folders: list[Path] = []

    @property
    def choice_in_words(self) -> str:
        if self._profile.settings.language == _AUTO:
            return tr("Auto")
        # Translators: the name of your own language, in that language.
        name = tr("English")
        return self.language if name == "English" and self.language != ENGLISH else name

    def prefer(self, languages: Sequence[str]) -> None:
        """A host tells what the player reads, from the best to the worst."""
        self._preferred = list(map(language_of, languages))
        self.reload()

    def enter(self, game: Game) -> None:
        """Its translations come before any others."""
        if game.folders != self._game_folders:
            self._game_folders = game.folders
            self.reload()

    def choose_next(self) -> None:
        settings = self._profile.settings
        offered = sorted(
            {ENGLISH, *(language_of(path.stem) for path in catalogue_files(self._homes))}
        )
        later = [one for one in offered if settings.language == _AUTO or one > settings.language]
        settings.language = next(iter(later), _AUTO)
        self._profile.save()
        self.reload()

    def reload(self) -> None:
        files = catalogue_files(self._homes)
        wanted = [self._profile.settings.language, *self._preferred]
        known = (one for one in wanted if one.partition("-")[0] == ENGLISH or files_for(one, files))
        self.language = next(known, ENGLISH)
        use_language(self.language, self._homes)

    @property
    def _homes(self) -> list[Path]:
        homes = [*self._game_folders, app_folder(), *(path.parent for path in self._rulesets())]
        return list(dict.fromkeys(homes))
