"""The editor's two colour schemes."""

from playset_editor import appearance


def lightness_of(icon):
    picture = icon.pixmap(24, 24).toImage()
    return picture.pixelColor(picture.rect().center()).lightness()


def test_an_icon_follows_a_change_of_scheme(designer):
    icon = appearance.icon("square")
    appearance.dress(dark=False)
    on_light = lightness_of(icon)
    appearance.dress(dark=True)
    assert on_light < 100 < 180 < lightness_of(icon)
