"""Puts a site together. Each file in a folder is named by its contents, so no version mixes."""

import hashlib
import html
import json
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from string import Template
from typing import Any, Literal
from urllib.parse import urljoin

from PIL import Image

from playset.app.making import can_make
from playset.app.screens.menu import HOUSE_COLOURS
from playset.audio.clips import cached_file
from playset.checking.font_subsets import web_font
from playset.documents.cache import source_digest
from playset.documents.problems import shown_path
from playset.engine.game import Game
from playset.engine.level import Level
from playset.exchange.drafts import CannotExport
from playset.hosts.web.speakers import sound_key
from playset.native.building import name_for_browsers
from playset.publishing import Files, art, bundles, downloads, media, packing
from playset.publishing.content import SiteContent
from playset.publishing.folder import SERVICE_WORKER
from playset.publishing.late_files import LateFiles
from playset.publishing.notices import notices
from playset.publishing.searches import compiled, levels_to_be_made, recipes_by_key
from playset.scene.text import font_file
from playset.theme.art import BadArt
from playset.theme.identity import NO_IDENTITY
from playset.theme.looks import Font
from playset.theme.sounds.scores import Score, Sound
from playset.ui.widgets import ink_on

_STATIC = bundles.PACKAGE / "hosts" / "web" / "static"
# These scripts are not among the page's modules.
_STANDALONE = _STATIC / "standalone"
_PYODIDE = f"pyodide-{downloads.PYODIDE_VERSION}"
_STEPS = (
    "Reading the game",
    "Packing Python",
    "Making the sounds and the pictures",
    "Compiling the opponents and the hints",
    "Compiling for the level maker",
)

Purpose = Literal["export", "serve", "watch"]


def site_of(
    rulesets: Sequence[Path],
    purpose: Purpose = "export",
    server: str = "",
    tell: Callable[[str], object] = len,
    late: LateFiles | None = None,
) -> Files:
    """Only an export keeps itself for offline play. A watched site reloads when it changes.

    Its rooms are at the `server`, if it has one. `tell` is given a line as each step begins.
    With `late`, sounds and searches are left to that, so that the site is ready sooner.
    Raises CannotExport, ContentError or SystemLack.
    """
    if any(path.stem != "ruleset" for path in rulesets):
        raise CannotExport("only a game with a folder of its own can be published")

    def begin(step: str) -> None:
        tell(f"[{_STEPS.index(step) + 1}/{len(_STEPS)}] {step}")

    # Packing mostly waits for the network and for Node, so the games are read meanwhile.
    with ThreadPoolExecutor() as pool:
        gathering = pool.submit(bundles.python)
        begin("Reading the game")
        content = SiteContent(rulesets)
        begin("Packing Python")
        python = gathering.result()
    return _Site(content, python, purpose, server, begin, late).files


class _Site:
    def __init__(
        self,
        content: SiteContent,
        python: bundles.Python,
        purpose: Purpose,
        server: str,
        begin: Callable[[str], None],
        late: LateFiles | None,
    ) -> None:
        self._late = late
        # Whoever serves a site is waiting for it.
        self._uses_xz = purpose == "export" and packing.can_use_xz()
        self._pack = packing.as_xz if self._uses_xz else packing.deflated
        self.files: Files = {"NOTICES.txt": notices(self._uses_xz)}
        first = next(iter(content.themes))
        is_single = len(content.themes) == 1
        title = first.name if is_single else "Playset"
        palette = content.themes[first].palette if is_single else HOUSE_COLOURS
        colour = media.hex_of(palette.bottom)
        settings: dict[str, Any] = self._add_python(content, python)
        begin("Making the sounds and the pictures")
        settings |= self._add_media(content)
        begin("Compiling the opponents and the hints")
        settings["searches"] = self._add_searches(content.levels)
        begin("Compiling for the level maker")
        self._maker_files: list[str] = []
        self._add_maker(content, settings)
        settings |= {"games": [game.id for game in content.themes], "purpose": purpose}
        settings["id"] = first.site_id if is_single else "playset"
        settings["address"] = first.site_address if is_single else ""
        settings["server"] = server
        cover = media.cover_of(first, content.levels[first][0], content.themes[first])
        identity = content.themes[first].identity if is_single else NO_IDENTITY
        picture = self._add_cover(cover)
        settings["covers"] = {first.id: picture}
        # Each takes a moment to draw, and whoever serves a site is waiting for it.
        for game in list(content.themes)[1:] if purpose == "export" else ():
            drawn = media.cover_of(game, content.levels[game][0], content.themes[game])
            settings["covers"][game.id] = self._add_cover(drawn)
        icon = media.picture_of(identity.icon) if identity.icon else cover
        small_icon, large_icon = self._add_manifest(title, colour, icon)
        logo = identity.logo and settings["pictures"][identity.logo.texture.key]
        blanks = {
            "title": html.escape(title),
            "about": html.escape(first.about if is_single else ""),
            "colour": colour,
            "ink": media.hex_of(palette.text),
            "panel": media.hex_of(palette.panel),
            "accent": media.hex_of(palette.accent),
            "accent_ink": media.hex_of(ink_on(palette.accent)),
            "picture": logo or picture,
            "heading": "unseen" if logo else "",
            "icon": small_icon,
            # Most previews take only a whole address.
            "preview": html.escape(
                urljoin(settings["address"], large_icon if identity.icon else picture)
            ),
            "scripts": self._add_scripts(),
            "guard": (_STANDALONE / "start-guard.js").read_text("utf-8"),
        }
        page = (_STATIC / "index.html").read_text("utf-8")
        version = _digest(repr([sorted(self.files), settings, blanks, page]).encode())
        # No text of a game's may end the script that holds this.
        blanks["site"] = json.dumps(settings | {"version": version}).replace("<", "\\u003c")
        self.files["index.html"] = Template(page).substitute(blanks).encode()
        self.files[SERVICE_WORKER] = self._service_worker(version, purpose)
        self.files["version.txt"] = version.encode()

    def _service_worker(self, version: str, purpose: Purpose) -> bytes:
        if purpose != "export":
            return (_STANDALONE / "service-worker.uninstall.js").read_bytes()
        head = f"const VERSION = {json.dumps(version)};\n"
        usual = [name for name in self.files if name not in self._maker_files]
        head += f"const FILES = {json.dumps(usual)};\n"
        head += f"const MAKER_FILES = {json.dumps(self._maker_files)};\n"
        return head.encode() + (_STANDALONE / SERVICE_WORKER).read_bytes()

    def _add(self, folder: str, suffix: str, data: bytes) -> str:
        name = f"{folder}/{_digest(data)}{suffix}"
        self.files[name] = data
        return name

    def _add_cover(self, cover: Image.Image) -> str:
        return self._add("pictures", ".jpg", media.as_file(cover, "JPEG"))

    def _add_python(self, content: SiteContent, python: bundles.Python) -> dict[str, object]:
        pyodide = downloads.pyodide()
        for name in ("pyodide", "pyodide.asm"):
            # Some hosts do not know that .mjs is JavaScript.
            self.files[f"{_PYODIDE}/{name}.js"] = pyodide[f"{name}.mjs"]
        of_games = {"content": bundles.bundle(content.files())}
        if any(game.rules.names.is_live for game in content.themes):
            of_games["physics"] = bundles.physics()
        return {
            "pyodide": _PYODIDE,
            "lockInfo": json.loads(pyodide["pyodide-lock.json"])["info"],
            "xzDecoder": self._add("python", ".js", packing.xz_decoder()) if self._uses_xz else "",
            "python": self._add_packed(python._asdict()),
            "bundles": self._add_packed(of_games),
        }

    def _add_packed(self, parts: dict[str, bytes]) -> dict[str, tuple[str, int]]:
        """Returns the address and the size of each."""
        with ThreadPoolExecutor() as pool:
            packed = dict(zip(parts, pool.map(self._pack, parts.values()), strict=True))
        return {
            part: (self._add("python", f".{part}.bin", data), len(data))
            for part, data in packed.items()
        }

    def _add_media(self, content: SiteContent) -> dict[str, object]:
        fonts = {
            "Playset": font_file(False).read_bytes(),
            "Playset Bold": font_file(True).read_bytes(),
        }
        for (path, _), font in content.art.items():
            if isinstance(font, Font):
                fonts[font.key] = _cut_down(path, font, content.text())
        return {
            "fonts": {name: self._add("fonts", ".ttf", data) for name, data in fonts.items()},
            "pictures": {
                one.key: self._add("pictures", ".webp", art.as_webp(one))
                for one in art.textures_in(content.art.values())
            },
            "sounds": {sound_key(sound): self._add_sound(sound) for sound in content.sounds()},
        }

    def _add_sound(self, sound: Sound) -> str:
        if self._late and isinstance(sound, Score):
            name = f"sounds/{cached_file(sound).stem}.mp3"
            return self._late.add(name, partial(media.as_mp3, sound))
        return self._add("sounds", ".mp3", media.as_mp3(sound))

    def _add_searches(self, levels: dict[Game, list[Level]]) -> dict[str, str]:
        recipes = recipes_by_key(levels)
        if late := self._late:
            return {
                key: late.add(f"searches/{name_for_browsers(one)}.wasm", partial(compiled, one))
                for key, one in recipes.items()
            }
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            searches = zip(recipes, pool.map(compiled, recipes.values()), strict=True)
            return {key: self._add("searches", ".wasm", data) for key, data in searches}

    def _add_maker(self, content: SiteContent, settings: dict[str, Any]) -> None:
        """Its code, and the searches for sizes that no level of the site has."""
        likes = {
            game: own[game.has_board] for game, own in content.levels.items() if game.level_files
        }
        levels = {
            game: levels_to_be_made(game, like)
            for game, like in likes.items()
            if can_make(game, content.themes[game], like)
        }
        before = set(self.files)
        settings["maker"] = self._add_maker_code() if levels else ""
        settings["searches"] |= self._add_searches(levels)
        self._maker_files = [name for name in self.files if name not in before]

    def _add_maker_code(self) -> str:
        if self._late:
            name = f"python/{source_digest(bundles.PACKAGE)[:16]}.bin"
            return self._late.add(name, lambda: self._pack(bundles.maker_code()))
        return self._add("python", ".bin", self._pack(bundles.maker_code()))

    def _add_scripts(self) -> str:
        """Returns their folder."""
        paths = sorted(_STATIC.glob("*.js"))
        folder = f"scripts-{_digest(b''.join(path.read_bytes() for path in paths))}"
        self.files |= {f"{folder}/{path.name}": path.read_bytes() for path in paths}
        return folder

    def _add_manifest(self, title: str, colour: str, icon: Image.Image) -> list[str]:
        """Returns its icons, from the smallest."""
        icons = [
            {
                "src": self._add("pictures", ".png", media.icon_of(icon, side)),
                "sizes": f"{side}x{side}",
                "type": "image/png",
            }
            for side in (192, 512)
        ]
        manifest = {"name": title, "start_url": ".", "display": "fullscreen", "icons": icons}
        manifest |= {"background_color": colour, "theme_color": colour}
        self.files["manifest.json"] = json.dumps(manifest).encode()
        return [one["src"] for one in icons]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _cut_down(path: Path, font: Font, text: str) -> bytes:
    try:
        return web_font(font, text)
    except BadArt as error:
        raise CannotExport(f"{shown_path(path)} {error.reason}: {error.suggestion}") from None
