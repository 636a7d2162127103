"""Hands levels to others: as a link, as a pack, as a file, or in a room."""

from functools import partial
from typing import NamedTuple

from playset import templates
from playset.app import links
from playset.app.author import Author
from playset.app.friends.friends import RoomPlan
from playset.app.maker.level_texts import Proof, shared_text
from playset.app.maker.share_sheet import ShareSheet
from playset.app.maker.surroundings import Surroundings
from playset.app.screens.menu import Act, Heading, LabelledActs
from playset.documents import folders
from playset.engine.game import Game
from playset.translation.words import tr, tr_count

_LONGEST_STEM = 60


class Proved(NamedTuple):
    name: str
    drawn: str
    proof: Proof


class Sharing:
    def __init__(self, game: Game, around: Surroundings, author: Author) -> None:
        self._game = game
        self._around = around
        self._author = author

    def share(self, levels: list[Proved], back: Act) -> None:
        """Hands over their link at once, and shows its QR code."""
        fragment = self._fragment_of(levels)
        if len(fragment) > links.MAX_LINK:
            self._around.shell.tell(tr("That is too much for one link."), at_once=True)
        else:
            self._send(fragment)
            self._show(levels, back)

    def save_file(self, name: str, text: str) -> None:
        shell = self._around.shell
        stem = folders.slug(name)[:_LONGEST_STEM] or "level"
        if website := self._around.website:
            website.offer_file(f"{stem}.yaml", text.encode())
            return
        storage = shell.profile.storage
        taken = {file.removesuffix(".yaml") for file in storage.names("exports/*.yaml")}
        file = f"{templates.unused(f'exports/{stem}', taken, '-')}.yaml"
        try:
            storage.write(file, text.encode())
        except OSError as error:
            shell.tell(tr("It could not be saved: {reason}", reason=error.strerror), at_once=True)
        else:
            shell.tell(tr("Saved as {file}", file=storage.path(file)), at_once=True)

    def _show(self, levels: list[Proved], back: Act) -> None:
        around = self._around
        author = self._author
        again = partial(self._show, levels, back)
        fragment = self._fragment_of(levels)
        first = levels[0]
        text = self._texts_of(levels)[0]

        def sign(name: str) -> None:
            author.rename(name)
            again()

        choices: LabelledActs = {
            "send": (tr("Send link"), partial(self._send, fragment)),
            "sign": (
                tr("Change your name") if author.name else tr("Add your name"),
                partial(around.ask, tr("Your name"), author.name, sign),
            ),
        }
        if len(levels) == 1:
            choices["file"] = (tr("Save as a file"), partial(self.save_file, first.name, text))
        if len(levels) == 1 and around.friends:
            choices["friends"] = (tr("Play with Friends"), partial(self._open_a_room, text, again))
        about = [
            first.name
            if len(levels) == 1
            else tr_count(len(levels), "{count} level", "{count} levels")
        ]
        about += [tr("by {author}", author=author.name)] if author.name else []
        about += (
            [tr("par {par}", par=first.proof.par)] if len(levels) == 1 and first.proof.par else []
        )
        theme = around.content.theme(self._game)
        heading = Heading(tr("Share"), ", ".join(about), theme.palette, back)
        around.shell.show(ShareSheet(heading, self._address_with(fragment), choices), theme)

    def _open_a_room(self, text: str, back: Act) -> None:
        assert self._around.friends
        plan = RoomPlan(self._game, links.linked_level(text.encode()))
        self._around.friends.show_menu(plan, back)

    def _texts_of(self, levels: list[Proved]) -> list[str]:
        return [shared_text(one.drawn, one.proof, self._author.name) for one in levels]

    def _fragment_of(self, levels: list[Proved]) -> str:
        texts = self._texts_of(levels)
        if len(texts) == 1:
            return links.link_to(self._game.id, "text", texts[0].encode())
        return links.link_to(self._game.id, "pack", links.pack_of(texts))

    def _address_with(self, fragment: str) -> str:
        website = self._around.website
        return (
            website.address_with(fragment) if website else f"{self._game.site_address}#{fragment}"
        )

    def _send(self, fragment: str) -> None:
        if self._around.website:
            self._around.website.share(fragment)
        else:
            self._around.shell.to_share.append(self._address_with(fragment))
