"""The kinds of problem. Teams keep these codes in their settings, so none is ever renamed."""

from enum import Enum


class Cause(Enum):
    """Its value explains it, and docs/codes.md is made from these."""

    NO_CONTENT = "A path on the command line matches no file, or holds nothing to check."
    UNREADABLE_FILE = "The file cannot be opened. Check its name and its permissions."
    ENCODING = "The file is not Unicode. It is read as `--encoding` says, or as Windows-1252."
    OVER_LIMIT = "Something is larger, deeper or longer than Playset allows."

    YAML_SYNTAX = "The text is not YAML or JSON, or is not one whole document."
    TAB = "YAML is indented with spaces alone, since a tab has no agreed width."
    HIDDEN_CHARACTER = "A control character, or a space that is not one, has been pasted in."
    NEEDS_QUOTES = "YAML would cut this text short, or take it for something else. Quote it."
    DUPLICATE_KEY = "A key is given twice, and other programs would silently keep the last."

    NEWER_FORMAT = "The file is for a later Playset than this one."
    UNKNOWN_KEY = "The key is misspelt, or indented under the wrong heading."
    MISSING_KEY = "Something that is needed has been left out."
    CONFLICTING_KEYS = "Keys that exclude one another stand together, or one does not fit here."
    WRONG_TYPE = "The value is of another kind than the key takes."
    WRONG_VALUE = "The value is out of range, or is none of those allowed."

    UNKNOWN_GAME = "No game has this id, beside the file, in your library or built in."
    MISSING_FILE = "A file that this one names is not there."
    OUTSIDE_PROJECT = "Content may name only files in its own game's folder, or built-in ones."
    EXTEND_CYCLE = "A file extends itself, perhaps by way of others."
    MISPLACED_LEVEL = "A level names one game, and lies in the folder of another."
    DUPLICATE_LEVEL = "Two levels have one name, or one id, by which stars and saves are kept."
    UNUSED_FILE = "Neither a level nor the ruleset names this board."

    MAP_LAYOUT = "As it is written, rows or cells of a map would be joined, lost or guessed at."
    EMPTY_MAP = "There is nothing to play on."
    SHORT_ROW = "A row is shorter than the others, and is filled with open sites."
    UNKNOWN_SYMBOL = "A character of a map is not in the legend."
    WRONG_BOARD = "The rules cannot be played on this kind of board."
    SPLIT_TERRITORY = "A territory's hexes do not all touch."
    UNREACHABLE_TERRITORY = "Neither land nor a bridge leads to a territory."
    REQUIREMENT = "The level fails one of the checks in its ruleset's `require`."
    FLOATING_PIECE = "A piece falls before the first move, so the map does not show the start."
    NO_SEAT = "A player has things and no seat, or a seat and nothing to play with."
    DEAD_START = "At the start, the game is over or there is no legal move."
    UNSOLVABLE = "No sequence of moves wins the level."
    UNPROVEN = "The solver reached its limit before it had an answer."
    LOCKED_OUT = "A level `needs` more wins or stars than the levels before it can give."
    FALSE_CLAIM = "`hopeless` or `estimate` is wrong about a position."
    BROKEN_SOLUTION = "A level's own `solution` does not win it."
    SHORTER_SOLUTION = "A level can be won in fewer moves than its own `solution` takes."
    WRONG_PAR = "`par` is not the length of the shortest solution."

    EXPRESSION_SYNTAX = "An expression or a step is not well formed."
    UNKNOWN_NAME = "The name is misspelt, or is declared nowhere."
    BAD_NAME = "This cannot be a name, or belongs to the language."
    DECLARED_TWICE = "Two things have one name."
    TYPE_MISMATCH = "An expression is of another type than is wanted here."
    WRONG_ARGUMENTS = "A word or a definition is given more or fewer values than it takes."
    NOT_ALLOWED_HERE = "This changes the game, uses chance or needs a board, where that cannot be."
    CIRCULAR_DEFINITION = "A definition or a procedure uses itself."
    LEAKED_SECRET = "A secret is used where a player who may not see it would learn of it."
    AMBIGUOUS_SET = "A name is used as a set that has since changed, so it could mean either."
    UNUSED_NAME = "Nothing uses this name. Often a use of it is misspelt, or was left out."
    UNPLAYED_ACTION = "The action was never legal in trial games. If it is rare, give an example."
    NO_ENDING = "In a trial game a player had no legal move, and no ending held."
    ENDLESS_GAME = "Trial games went on and on. Add an ending, such as a limit on moves."
    IDLE_SEAT = "A player never had a turn in any trial game."
    RULE_FAILED = "A rule could not go on when it was run, as when it divides by zero."
    EXAMPLE_FAILED = "One of the ruleset's `examples` does not come out as it says."

    BAD_SHAPE = "An outline, a polygon or a box has no inside, or is not convex."
    BAD_SOUND = "Notes, an instrument or an audio file cannot be played."
    BAD_ART = "A picture, a model or a font is damaged, or uses what Playset cannot draw."
    MISSING_LETTERS = "No font has some letters of a text, so they would be drawn as boxes."
    BAD_TRANSLATION = "A translation cannot be read, or has other braces than its original."
    MISSING_TRANSLATION = "Some of a game's text has no translation, or only a doubtful one."
    STALE_TRANSLATION = "A translation is of text that the game no longer has."
    BROKEN_SAVE = "A save's moves do not lead to the position that it records."

    BAD_IMPORT = "A Tiled map, a collection or a packed game is damaged, or cannot be used."
    UNMAPPED_TILE = "A tile stands for nothing in the legend, so its cells are left open."
    LEFT_OUT = "Part of an imported file has no place in a level, or part of a model is not drawn."

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")
