"""Reads a theme's instruments, effects and music."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

from playset.documents.causes import Cause
from playset.documents.folders import named_file
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted
from playset.services import Service
from playset.theme.parts import named, values_of
from playset.theme.sounds import scores
from playset.theme.sounds.notation import NoteStep, read_bars, read_steps

MAX_NOTES = 20_000
SOUND_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")


class RecordingFormat(NamedTuple):
    frames: int
    channels: int
    rate: int


class Recordings(Protocol):
    def describe(self, path: Path) -> RecordingFormat | None:
        """None if the file is not audio that can be read."""


recordings = Service[Recordings]("recordings")


def read_soundtrack(document: Node, report: Report) -> scores.Soundtrack:
    instruments: dict[str, scores.Instrument | None] = {}
    for name, node in document["instruments"].entries.items():
        instruments[name] = None
        with report.catching():
            instruments[name] = tuple(map(_layer, node.items))
    effects: dict[str, scores.Sound] = {}
    for name, node in document["sounds"].entries.items():
        with report.catching():
            effects[name] = _sound(node, instruments, loops=False)
    music = None
    with report.catching():
        if document["music"].entries:
            music = _sound(document["music"], instruments, loops=True)
    return scores.Soundtrack(effects, music)


# Kept for the same reason as `_score`.
@lru_cache(maxsize=128)
def _layer(node: Node) -> scores.Layer:
    layer = scores.Layer(**values_of(node))
    if layer.ratios and len(layer.ratios) != len(layer.harmonics):
        message = f"there are {len(layer.harmonics)} harmonics and {len(layer.ratios)} ratios"
        raise mistake(
            Cause.BAD_SOUND, node["ratios"].place, message, "give one ratio for each harmonic"
        )
    if layer.band and layer.band[0] >= layer.band[1]:
        raise mistake(
            Cause.BAD_SOUND, node["band"].place, "this band runs backwards", "write [low, high]"
        )
    if layer.glide and layer.glide[1] <= 0:
        raise mistake(
            Cause.BAD_SOUND, node["glide"].place, "a glide takes time", "write [semitones, seconds]"
        )
    return layer


def _sound(
    node: Node, instruments: dict[str, scores.Instrument | None], loops: bool
) -> scores.Sound:
    ways = [key for key in ("file", "parts", "instrument") if key in node]
    if len(ways) != 1 or ("notes" in node) != ("instrument" in node):
        short = "" if loops else ", or 'instrument' with 'notes'"
        message = f"this needs either 'file' or 'parts'{short}"
        raise mistake(Cause.CONFLICTING_KEYS, node.heading, message, "give just one")
    if "file" in node:
        return read_recording(node)
    return _score(node, tuple(instruments.items()), loops)


# Some edits of the rules have the editor read the theme again, and no score depends on them.
@lru_cache(maxsize=64)
def _score(
    node: Node, known: tuple[tuple[str, scores.Instrument | None], ...], loops: bool
) -> scores.Score:
    instruments = dict(known)
    parts = node["parts"].items or [node]
    written = [read_bars(part["notes"]) for part in parts]
    harmony = read_bars(node["chords"]) if "chords" in node else []
    count = max(map(len, [*written, harmony]))
    beats = node.get("beats", 4)
    bar = beats * 60 / node.get("tempo", 90) if loops else node.get("seconds", 0.2)
    _check_size(node, count * bar, sum(sum(map(len, bars)) * count / len(bars) for bars in written))
    for bars, text in zip(
        [*written, harmony], [*(part["notes"] for part in parts), node["chords"]], strict=True
    ):
        if bars and count % len(bars):
            message = f"these {len(bars)} bars do not repeat evenly in the piece's {count}"
            raise mistake(
                Cause.BAD_SOUND, text.heading, message, "look for a missing or an extra |"
            )
    chords = read_steps(harmony, count, []) if harmony else []
    swing = node.get("swing", 0)

    def seconds(bars: float) -> float:
        """Swing delays the middle of each beat."""
        beat, share = divmod(bars * beats + 1e-9, 1)
        return float(round((beat + share + swing * min(share, 1 - share)) * bar / beats, 5))

    def notes(step: NoteStep, part: Node) -> list[scores.Note]:
        start = seconds(step.start)
        shift = 12 * part.get("octave", 0)
        length = round((seconds(step.start + step.length) - start) * part.get("hold", 1), 3)
        return [
            scores.Note(start + index * part.get("strum", 0), length, pitch + shift, step.force)
            for index, pitch in enumerate(step.pitches)
        ]

    voices = tuple(
        scores.Voice(
            named(part["instrument"], instruments, "instrument"),
            tuple(note for step in read_steps(bars, count, chords) for note in notes(step, part)),
            1 if part is node else part.get("volume", 1),
            part.get("pan", 0),
        )
        for part, bars in zip(parts, written, strict=True)
    )
    _check_size(node, count * bar, sum(len(voice.notes) for voice in voices))
    return scores.Score(voices, count * bar, loops, node.get("reverb", 0), node.get("volume", 1))


def _check_size(node: Node, seconds: float, notes: float) -> None:
    if seconds > scores.MAX_SECONDS or notes > MAX_NOTES:
        message = f"this passes the limit of {scores.MAX_SECONDS} seconds or {MAX_NOTES:,} notes"
        raise mistake(Cause.OVER_LIMIT, node.heading, message, "make it shorter")


def read_recording(node: Node) -> scores.Recording:
    name = node["file"]
    path = named_file(name)
    found = recordings().describe(path)
    if found is None:
        message = f"{quoted(name.text)} is not audio that can be read"
        raise mistake(Cause.BAD_SOUND, name.place, message, "save it as WAV, FLAC, Ogg or MP3")
    if not found.frames or found.channels > 2 or found.rate > 96_000:
        message = f"{quoted(name.text)} is empty, or passes the limit of stereo at 96 kHz"
        raise mistake(Cause.BAD_SOUND, name.place, message, "export it again, at 44.1 kHz")
    seconds = found.frames / found.rate
    _check_size(name, seconds, 0)
    return scores.Recording(path, seconds, node.get("volume", 1))
