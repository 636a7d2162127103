"""Save a picture of a game or level. It needs no display."""

import argparse
import random
from pathlib import Path

from playset.cli.common import WrongUsage, add_target, open_level, picture_size, whole_number
from playset.search.opponents import strengths
from playset.search.simulation import play_live
from playset.translation.catalogues import app_folder
from playset.translation.words import use_language


def configure(parser: argparse.ArgumentParser) -> None:
    add_target(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE.png", help="where it goes"
    )
    about = "in pixels; 1280x720 by default"
    parser.add_argument("--size", type=picture_size, default=(1280, 720), metavar="WxH", help=about)
    parser.add_argument("--seed", type=int, default=0, help="decides chance and the random moves")
    about = "play this many random moves first, or in real time so many inputs"
    parser.add_argument("--moves", type=whole_number(0, 10**6), default=0, metavar="N", help=about)
    parser.add_argument("--language", default="", metavar="CODE", help="of its words, such as es")


def run(options: argparse.Namespace) -> int:
    from playset.cli.pictures import save_picture, set_stage

    if options.output.suffix.lower() != ".png":
        raise WrongUsage("the picture is a PNG, so its name must end in .png")
    game, level = open_level(options.target)
    use_language(options.language, [*game.folders, app_folder()])
    stage = set_stage(game, level, options.seed, options.size)
    match = stage.session.match
    luck = random.Random(options.seed)
    if match.rules.dynamics:
        play_live(match, strengths(match.rules)[-1], luck, options.moves)
    for _ in range(options.moves):
        if not match.moves:
            break
        stage.controller.play(luck.choice(stage.session.view.moves))
    save_picture(stage, options.output)
    print(options.output)
    return 0
