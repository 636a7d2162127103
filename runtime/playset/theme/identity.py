"""What makes a game its maker's own: its logo and icon, and pages of story, ending and credits."""

from dataclasses import dataclass

from playset.documents.nodes import Node
from playset.documents.problems import Report
from playset.theme.art import ArtReader
from playset.theme.looks import Image
from playset.theme.sprites.images import read_image

# A game that extends another does not inherit these.
OWN_KEYS = ("title_screen", "ending", "credits")


@dataclass(frozen=True)
class StoryPage:
    text: str
    image: Image | None = None


@dataclass(frozen=True, eq=False)
class Identity:
    logo: Image | None
    icon: Image | None
    author: str
    ending: tuple[StoryPage, ...]
    credits: tuple[StoryPage, ...]

    @property
    def has_title(self) -> bool:
        return bool(self.logo or self.author)


NO_IDENTITY = Identity(None, None, "", (), ())


def read_identity(theme: Node, art: ArtReader, report: Report) -> Identity:
    title = theme["title_screen"]

    def picture(key: str) -> Image | None:
        with report.catching():
            named = Node({"image": title[key]}, title[key].place)
            return read_image(named, art) if key in title else None
        return None

    ending, credits = (read_pages(theme[key], art, report) for key in ("ending", "credits"))
    return Identity(picture("logo"), picture("icon"), title["author"].text, ending, credits)


def read_pages(listed: Node, art: ArtReader, report: Report) -> tuple[StoryPage, ...]:
    """A picture that cannot be read is reported, and its page is kept without it."""
    pages = []
    for node in listed.items:
        image = None
        with report.catching():
            image = read_image(node, art)
        pages.append(StoryPage(node["text"].text if node.entries else node.text, image))
    return tuple(pages)


def pages_of(listed: Node) -> tuple[StoryPage, ...]:
    """A level's, which `playset check` has passed."""
    return read_pages(listed, ArtReader(Report()), Report())
