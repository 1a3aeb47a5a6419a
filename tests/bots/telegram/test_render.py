import re

from hypothesis import given, settings
from hypothesis import strategies as st

from bots.chat.model.reply import MAX_REPLY_UNITS, Bar, Button, Gauge, Reply, Span, Style, plain_text, units
from bots.telegram import keyboard, payloads, render
from tests.fakes.telegram_limits import checked_keyboard, checked_text


def shown(*replies):
    """As Telegram would parse it, within all of its limits."""
    checked_keyboard({"reply_markup": {"inline_keyboard": keyboard.of(replies)}})
    return checked_text({"text": render.html(replies), "parse_mode": "HTML"})


def test_each_part_has_its_style():
    dice = (Span("6"), Span("1", Style.STRUCK), Span("f", Style.FAINT), Span("/r", Style.CODE))
    reply = Reply(caption="Анна", headline="7", body=(dice, Bar("H.P.", (Gauge(0.5, "5"),))), copyable="/char @a <b>")
    assert render.html([reply]) == (
        "<b>7</b>\nАнна\n6<s>1</s><i>f</i><code>/r</code>\n████░░░░ 5 · H.P.\n<pre>/char @a &lt;b&gt;</pre>"
    )


def test_a_players_text_becomes_neither_markup_nor_a_mention():
    reply = Reply(caption='<a href="tg://user?id=1">x</a> &amp; @everyone')
    text, entities = shown(reply)
    assert (text.replace("\u2060", ""), entities) == (reply.caption, [])
    assert "@everyone" not in text + render.bare([reply])


def test_too_many_styles_fall_back_to_tildes():
    reply = Reply(headline="500", body=(tuple(Span("1", Style.STRUCK) for _ in range(500)),))
    text, entities = shown(reply)
    assert (text, [entity["type"] for entity in entities]) == (plain_text(reply), ["bold"])


def test_a_reply_full_of_at_signs_still_fits():
    text, _ = shown(Reply(caption="@a" * (MAX_REPLY_UNITS // 2)))
    assert not re.search(r"@\w", text)


def test_merged_replies_number_their_buttons():
    replies = [Reply(headline=name, buttons=((Button("Again", f"/r {name}"),),)) for name in ("d6", "d8")]
    assert shown(*replies)[0] == "① d6\n\n② d8"
    assert keyboard.of(replies) == [
        [{"text": "① Again", "callback_data": "/r d6"}],
        [{"text": "② Again", "callback_data": "/r d8"}],
    ]


def test_a_long_alert_keeps_its_verdict():
    text = render.alert(Reply(caption="😀" * 300, headline="17", body=((Span("[17]"),),)))
    assert (text[:4], text[-6:]) == ("17\n😀", "…\n[17]")
    assert units(text) <= 200


def test_a_command_is_stored_only_when_it_does_not_fit():
    short, long = "/" + "я" * 31 + "a", "/" + "я" * 32
    [note] = payloads.notes_for(Reply(buttons=((Button("a", short), Button("b", long)),)))
    assert (payloads.payload(short), payloads.payload(long), note.value) == (short, note.key, long)


words = st.text("a@<&>яก😀\n ", max_size=12).map(lambda text: f"x{text}")
spans = st.builds(Span, words, st.sampled_from(Style))
replies = st.builds(
    lambda caption, length, row, spread, buttons: Reply(
        caption=(caption * length)[:900], body=((row,) * spread,), buttons=((Button("b", caption * 9),) * buttons,)
    ),
    words,
    st.integers(1, 200),
    spans,
    st.integers(0, 70),
    st.integers(0, 40),
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(replies, min_size=1, max_size=30))
def test_whatever_is_merged_fits_and_loses_no_button(pile):
    merged = pile[: render.fit(pile)]
    shown(*merged)
    checked_text({"text": render.bare(merged)})
    assert sum(map(len, keyboard.of(merged))) == sum(len(reply.buttons[0]) for reply in merged)


def test_long_working_is_folded_and_short_working_is_not():
    die = (Span("6 + "), Span("1", Style.STRUCK))
    short = Reply(headline="hit", working=(die,) * 2, body=((Span("wound"),),))
    assert render.html([short]) == "<b>hit</b>\n6 + <s>1</s>\n6 + <s>1</s>\nwound"
    for working in ((die,) * 3, (die * 500,)):
        text, entities = shown(Reply(headline="hit", working=working, body=short.body))
        [quote] = [entity for entity in entities if entity["type"] == "expandable_blockquote"]
        assert text[: quote["offset"]] + text[quote["offset"] + quote["length"] :] == "hit\n\nwound"
        assert text.count("6") == sum(map(len, working)) // 2
