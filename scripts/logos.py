"""Draws the logos and the icons of the five featured games."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont

from playset.scene.text import font_file

CONTENT = Path(__file__).resolve().parents[1] / "content"
# All is drawn this large, and then shrunk, which smooths its edges.
SIDE = 800
INK = "#15121c"

Point = tuple[float, float]


def canvas(width: int = SIDE) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    picture = Image.new("RGBA", (width, SIDE))
    return picture, ImageDraw.Draw(picture)


def shaded(colour: str, share: float) -> tuple[int, ...]:
    """Toward white, or with less than 0, toward black."""
    end = 255 if share > 0 else 0
    return tuple(round(one + (end - one) * abs(share)) for one in ImageColor.getrgb(colour))


def block(pen: ImageDraw.ImageDraw, x: float, y: float, side: float, colour: str) -> None:
    pen.rounded_rectangle((x, y, x + side, y + side), side / 6, shaded(colour, -0.3))
    pen.rounded_rectangle((x, y, x + side, y + side * 0.88), side / 6, colour)
    gleam = (x + side * 0.16, y + side * 0.12, x + side * 0.6, y + side * 0.24)
    pen.rounded_rectangle(gleam, side / 12, shaded(colour, 0.5))


def shape(rows: list[str], side: int, colour: str, turn: float = 0) -> Image.Image:
    picture = Image.new("RGBA", (side * len(rows[0]), side * len(rows)))
    pen = ImageDraw.Draw(picture)
    for y, row in enumerate(rows):
        for x in (x for x, cell in enumerate(row) if cell == "#"):
            block(pen, x * side + 4, y * side + 4, side - 8, colour)
    return picture.rotate(turn, Image.Resampling.BICUBIC, expand=True)


def die(colour: str, pips: list[Point], turn: float) -> Image.Image:
    picture = Image.new("RGBA", (420, 420))
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((0, 0, 419, 419), 90, INK)
    pen.rounded_rectangle((18, 18, 401, 401), 74, shaded(colour, -0.25))
    pen.rounded_rectangle((18, 18, 401, 372), 74, colour)
    for x, y in pips:
        pen.circle((210 + 104 * x, 196 + 98 * y), 40, "white")
    return picture.rotate(turn, Image.Resampling.BICUBIC, expand=True)


def dice() -> Image.Image:
    picture, _ = canvas()
    picture.alpha_composite(die("#22b455", [(-1, 1), (0, 0), (1, -1)], -16), (280, 20))
    corners: list[Point] = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
    picture.alpha_composite(die("#9b4dff", [*corners, (0, 0)], 12), (10, 280))
    return picture


def rook() -> Image.Image:
    picture, pen = canvas()
    pen.rounded_rectangle((90, 600, 710, 780), 40, "#5d3d2c")
    pen.rounded_rectangle((90, 590, 710, 660), 34, "#74c044")
    for x in range(110, 690, 83):
        pen.polygon([(x, 655), (x + 83, 655), (x + 41, 700)], "#74c044")
    half = [(42, 30), (42, 100), (92, 100), (92, 30), (176, 30), (176, 180), (112, 236)]
    half += [(128, 440), (196, 496), (196, 590)]
    outline = [(400 + x, y) for x, y in half] + [(400 - x, y) for x, y in reversed(half)]
    pen.polygon(outline, "#3d8bf2")
    pen.polygon([(310, 250), (350, 250), (342, 430), (298, 430)], shaded("#3d8bf2", 0.4))
    pen.line([*outline, *outline[:2]], INK, 22, "curve")
    return picture


def blocks() -> Image.Image:
    picture, _ = canvas()
    picture.alpha_composite(shape(["###", ".#."], 240, "#f238c4"), (40, 40))
    picture.alpha_composite(shape(["#.", "##"], 240, "#10cfee"), (40, 280))
    picture.alpha_composite(shape(["#", "#"], 240, "#ffd814"), (520, 280))
    return picture


def tower() -> Image.Image:
    picture, pen = canvas()
    pen.rounded_rectangle((110, 735, 690, 790), 20, "#d5dadd")
    picture.alpha_composite(shape([".#.", "###"], 165, "#a55cf0"), (150, 405))
    picture.alpha_composite(shape(["####"], 165, "#19d3e6", -8), (50, 205))
    picture.alpha_composite(shape(["##"], 165, "#ff9324", 14), (230, 0))
    return picture


def noughts() -> Image.Image:
    picture, pen = canvas()
    pen.rounded_rectangle((20, 20, 780, 780), 130, "#e3bd87")
    for line in ((392, 70, 408, 730), (70, 392, 730, 408)):
        pen.rounded_rectangle(line, 8, "#4d3021")
    for x, y in ((225, 225), (575, 575)):
        for way in (1, -1):
            ends = [(x - 90, y - 90 * way), (x + 90, y + 90 * way)]
            pen.line(ends, "#12a148", 72)
            for end in ends:
                pen.circle(end, 35, "#12a148")
        pen.circle((800 - x, y), 128, None, "#e02424", 64)
    return picture


# Each has its mark, its icon's ground, and its name's parts with their colours.
GAMES: dict[str, tuple[Callable[[], Image.Image], str, dict[str, str]]] = {
    "dice-wars": (dice, "#34373e", {"Dice": "#f5f6f8", "Wars": "#ffd24a"}),
    "chessformer": (rook, "#f0d7ab", {"Chess": "#f4f6fb", "former": "#ffc83d"}),
    "tetroid": (blocks, "#fafbfd", {"Tetr": "#2a3140", "oid": "#0a93c4"}),
    "stacktris": (tower, "#2d3436", {"Stack": "#f2f5f6", "tris": "#55efc4"}),
    "tic-tac-toe": (noughts, "#2e1d13", {"Tic-": "#3ecb73", "Tac-": "#f6e3c4", "Toe": "#ff6257"}),
}


def logo(mark: Image.Image, parts: dict[str, str]) -> Image.Image:
    picture, pen = canvas(6 * SIDE)
    picture.alpha_composite(mark)
    font = ImageFont.truetype(font_file(True), 440)
    x = SIDE + 50.0
    for text, colour in parts.items():
        pen.text((x, 590), text, shaded(colour, -0.6), font, "ls", stroke_width=6)
        pen.text((x, 570), text, colour, font, "ls", stroke_width=6)
        x += pen.textlength(text, font) + 8
    cut = picture.crop(picture.getbbox())
    return cut.resize((round(cut.width * 200 / cut.height), 200), Image.Resampling.LANCZOS)


def icon(mark: Image.Image, ground: str) -> Image.Image:
    """With a margin, since a phone may cut it round."""
    picture = Image.new("RGBA", (SIDE + 300, SIDE + 300), ground)
    picture.alpha_composite(mark, (150, 150))
    return picture.resize((384, 384), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    for name, (draw, ground, parts) in GAMES.items():
        folder = CONTENT / name / "art"
        folder.mkdir(exist_ok=True)
        logo(draw(), parts).quantize().save(folder / "logo.png", optimize=True)
        icon(draw(), ground).convert("RGB").quantize(128).save(folder / "icon.png", optimize=True)
