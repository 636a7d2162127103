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
    ending: tuple[StoryPage, ...]
    credits: tuple[StoryPage, ...]


def read_identity(theme: Node, art: ArtReader, report: Report) -> Identity:
    pictures: dict[str, Image | None] = {"logo": None, "icon": None}
    for key, name in theme["title_screen"].entries.items():
        with report.catching():
            pictures[key] = read_image(Node({"image": name}, name.place), art)
    ending, credits = (read_pages(theme[key], art, report) for key in ("ending", "credits"))
    return Identity(pictures["logo"], pictures["icon"], ending, credits)


def read_pages(listed: Node, art: ArtReader, report: Report) -> tuple[StoryPage, ...]:
    """A picture that cannot be read is reported, and its page is kept without it."""
    pages = []
    for node in listed.items:
        image = None
        with report.catching():
            image = read_image(node, art)
        pages.append(StoryPage(node["text"].text if node.entries else node.text, image))
    return tuple(pages)
