"""A reply for the terminal. Players' text is never read as markup, and cannot send the terminal a control code."""

from itertools import count

from rich.text import Text

from bots.chat.model.reply import Bar, Line, Reply, Style, Tone, gauge_text, mention_line, plain_text

TONES = {
    Tone.NEUTRAL: "default",
    Tone.GOOD: "green",
    Tone.GREAT: "bright_yellow",
    Tone.BAD: "red",
    Tone.DIRE: "magenta",
    Tone.ERROR: "red",
}
STYLES = {Style.PLAIN: "", Style.STRONG: "bold", Style.FAINT: "dim", Style.STRUCK: "dim strike", Style.CODE: "cyan"}
CONTROLS = dict.fromkeys({*range(0x20), *range(0x7F, 0xA0)} - {ord("\n")}, " ")


def harmless(text: str, style: str = "") -> Text:
    return Text(text.translate(CONTROLS), style)


def render(reply: Reply, *, styled: bool) -> Text:
    """The reply, and under it its buttons, numbered from 1."""
    lines = _styled(reply) if styled else [harmless(plain_text(reply))]
    numbers = count(1)
    for row in reply.buttons:
        labels = (f"{button.label}: {button.url}" if button.url else button.label for button in row)
        keys = (Text.assemble((f"[{next(numbers)}]", "bold blue"), " ", harmless(label)) for label in labels)
        lines.append(Text("  ").join(keys))
    return Text("\n").join(lines)


def _styled(reply: Reply) -> list[Text]:
    top = [harmless(reply.headline, f"bold {TONES[reply.tone]}"), harmless(reply.caption, "dim")]
    width = max((harmless(row.label).cell_len for row in reply.body if isinstance(row, Bar)), default=0)
    rows = (*reply.working, *reply.body, *map(mention_line, reply.mentions))
    body = [_bar(row, width) if isinstance(row, Bar) else _line(row) for row in rows]
    return [*filter(None, top), *body, *filter(None, [harmless(reply.copyable, STYLES[Style.CODE])])]


def _line(line: Line) -> Text:
    return Text().join(harmless(span.text, STYLES[span.style]) for span in line)


def _bar(bar: Bar, label_width: int) -> Text:
    label = harmless(bar.label)
    label.align("left", label_width)
    return Text("  ").join([label, *(harmless(gauge_text(gauge), TONES[gauge.tone]) for gauge in bar.gauges)])
