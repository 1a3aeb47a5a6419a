"""Draws LINE's rich menu in every language: `python tools/draw_rich_menu.py`.

It needs Debian's fonts-noto-core and libraqm0; without Raqm, Thai marks land in the wrong places. Each picture records
its keys, so that a test notices when they change.
"""

import json
import math
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, features
from PIL.PngImagePlugin import PngInfo

import locales
from bots.chat import notices
from bots.chat.model.reply import Button
from bots.line import rich_menu

FONTS = Path("/usr/share/fonts/truetype/noto")
LATIN_FONT, THAI_FONT = "NotoSans-Bold.ttf", "NotoLoopedThai-Bold.ttf"
THAI = range(0x0E00, 0x0E80)
BACKGROUND, KEY, INK, ACCENT = "#0F172A", "#1E2B45", "#FFFFFF", "#F5B942"
OVERSAMPLING = 2
GAP, LABEL_SIZE, ICON_RADIUS, STROKE = 10, 104, 84, 11
COLOURS = 48

Point = tuple[float, float]


class Pen:
    """Draws in a square from -1 to 1 around a key's icon."""

    def __init__(self, draw: ImageDraw.ImageDraw, centre: Point) -> None:
        self._draw, self._centre = draw, centre
        self._radius, self._width = ICON_RADIUS * OVERSAMPLING, STROKE * OVERSAMPLING

    def at(self, x: float, y: float) -> Point:
        return self._centre[0] + x * self._radius, self._centre[1] + y * self._radius

    def line(self, *points: Point) -> None:
        self._draw.line([self.at(*point) for point in points], ACCENT, self._width)
        for point in points:
            self.dot(*point, STROKE / ICON_RADIUS / 2)

    def dot(self, x: float, y: float, radius: float) -> None:
        self._draw.ellipse([self.at(x - radius, y - radius), self.at(x + radius, y + radius)], ACCENT)

    def frame(self, left: float, top: float, right: float, bottom: float, rounding: float = 0.2) -> None:
        corners = [self.at(left, top), self.at(right, bottom)]
        self._draw.rounded_rectangle(corners, rounding * self._radius, outline=ACCENT, width=self._width)

    def sign(self, text: str, height: float) -> None:
        font = ImageFont.truetype(FONTS / LATIN_FONT, height * self._radius)
        self._draw.text(self._centre, text, ACCENT, font, anchor="mm")


def around(degrees: float, radius: float = 1) -> Point:
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def twenty_sided(pen: Pen) -> None:
    pen.line(*(around(degrees) for degrees in range(0, 361, 60)))
    pen.line(*(around(degrees, 0.58) for degrees in range(0, 361, 120)))
    for degrees in range(0, 360, 120):
        for turn in (-60, 0, 60):
            pen.line(around(degrees, 0.58), around(degrees + turn))


def six_sided(pen: Pen) -> None:
    pen.frame(-0.9, -0.9, 0.9, 0.9, 0.3)
    for x, y in ((0, 0), (-0.42, -0.42), (0.42, -0.42), (-0.42, 0.42), (0.42, 0.42)):
        pen.dot(x, y, 0.15)


def keypad(pen: Pen) -> None:
    for x in (-0.9, 0.1):
        for y in (-0.9, 0.1):
            pen.frame(x, y, x + 0.8, y + 0.8)


def padlock(pen: Pen) -> None:
    pen.frame(-0.75, -0.2, 0.75, 0.95)
    shackle = (around(degrees, 0.42) for degrees in range(-90, 91, 10))
    pen.line((-0.42, -0.15), *((x, y - 0.5) for x, y in shackle), (0.42, -0.15))
    pen.dot(0, 0.37, 0.16)


def book(pen: Pen) -> None:
    for side in (-1, 1):
        pen.line((0, -0.55), (side * 0.35, -0.75), (side, -0.75), (side, 0.6), (side * 0.35, 0.6), (0, 0.8), (0, -0.55))


def ringed(text: str) -> Callable[[Pen], None]:
    def draw(pen: Pen) -> None:
        pen.frame(-0.95, -0.95, 0.95, 0.95, 0.95)
        pen.sign(text, 1.2)

    return draw


ICONS: dict[str, Callable[[Pen], None]] = {
    "d20": twenty_sided,
    "d100": ringed("%"),
    "pad": keypad,
    "peek": padlock,
    "rule": book,
    "help": ringed("?"),
}
"""By the end of the key's English command."""


def font_for(label: str, room: float) -> ImageFont.FreeTypeFont:
    """Looped letters, which Thai readers find the easiest at a small size."""
    path = FONTS / (THAI_FONT if any(ord(letter) in THAI for letter in label) else LATIN_FONT)
    font = ImageFont.truetype(path, LABEL_SIZE * OVERSAMPLING)
    return font.font_variant(size=font.size * min(1, room / font.getlength(label)))


def picture(buttons: tuple[Button, ...]) -> Image.Image:
    image = Image.new("RGB", (rich_menu.WIDTH * OVERSAMPLING, rich_menu.HEIGHT * OVERSAMPLING), BACKGROUND)
    draw, gap = ImageDraw.Draw(image), GAP * OVERSAMPLING
    for index, (button, english) in enumerate(zip(buttons, notices.shortcuts("en"), strict=True)):
        x, y, width, height = (value * OVERSAMPLING for value in rich_menu.bounds(index).values())
        draw.rounded_rectangle((x + gap, y + gap, x + width - gap, y + height - gap), 3 * gap, KEY)
        icon = next((icon for word, icon in ICONS.items() if english.command.endswith(word)), six_sided)
        icon(Pen(draw, (x + width / 2, y + height * 0.33)))
        draw.text((x + width / 2, y + height * 0.85), button.label, INK, font_for(button.label, width * 0.86), "ms")
    return image.reduce(OVERSAMPLING).quantize(COLOURS, dither=Image.Dither.NONE)


def main() -> None:
    if not features.check("raqm"):
        raise SystemExit("Pillow cannot lay out Thai here: install libraqm0.")
    for language in locales.LANGUAGES:
        buttons, info = notices.shortcuts(language), PngInfo()
        info.add_text("labels", json.dumps([button.label for button in buttons]))
        path = Path(str(rich_menu.PICTURES / f"{language}.png"))
        picture(buttons).save(path, pnginfo=info, optimize=True)
        print(f"{path}: {path.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
