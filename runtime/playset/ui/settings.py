"""What a player can adjust. Screens share one object, so a change is felt at once."""

from dataclasses import dataclass

FULL_VOLUME = 10
QUALITIES = ("auto", "low", "medium", "high")


@dataclass
class Settings:
    music: int = 7
    effects: int = 8
    rumble: bool = True
    reduced_motion: bool = False
    colour_marks: bool = False
    lift_shapes: bool = True
    quality: str = "auto"
    full_screen: bool = False
    language: str = "auto"


def gain_of(setting: int) -> float:
    """Squared, so that each step sounds about as large."""
    return (setting / FULL_VOLUME) ** 2
