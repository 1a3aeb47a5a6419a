"""Any reply becomes messages that LINE takes, and loses nothing that matters on the way."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bots.chat.model.reply import (
    MAX_BUTTONS,
    MAX_REPLY_UNITS,
    Bar,
    Button,
    Gauge,
    Reply,
    Span,
    Style,
    Tone,
    plain_text,
    units,
)
from bots.line import flex, keys
from bots.line.messages import messages, with_quick_replies
from tests.fakes import specs
from tests.fakes.line_events import Answer
from tests.fakes.line_limits import check_messages, check_survives_sdk, components

AGAIN = Button("ทอยอีก", "/again")
ROLL = Reply(
    caption="สมชาย · 4d6kh3",
    headline="สำเร็จ 15",
    tone=Tone.GOOD,
    body=((Span("6 5 4 "), Span("1", Style.STRUCK), Span(" = "), Span("15", Style.STRONG)),),
    buttons=((AGAIN,),),
)


def seen(reply, quote_token=None):
    sent = messages(reply, quote_token)
    sent[-1] = with_quick_replies(sent[-1], keys.quick_replies(reply))
    check_messages(sent)
    if specs.PRESENT:
        specs.check_line(specs.LINE_API, "ReplyMessageRequest", {"replyToken": "t", "messages": sent})
    for message in sent:
        check_survives_sdk(message)
    return Answer(None, sent)


def parts(answer, **wanted):
    flexes = [message["contents"] for message in answer.messages if message["type"] == "flex"]
    return [part for bubble in flexes for part in components(bubble) if wanted.items() <= part.items()]


def fight(combatants, buttons, name="ซอมบี้คลานช้า"):
    gauges = (Gauge(0.4, "H.P. 12/30", Tone.BAD), Gauge(0.7, "S.D.C. 28/40"))
    keys = [Button(f"ยิง {name}{n}", f"/ยิง ใส่ {name}{n} เล็ง") for n in range(buttons)]
    rows = tuple(tuple(keys[n : n + 2]) for n in range(0, buttons, 2))
    return Reply(headline="รอบที่ 3", body=tuple(Bar(f"{name}{n}", gauges) for n in range(combatants)), buttons=rows)


def test_a_roll_is_one_small_bubble_with_a_large_coloured_verdict():
    answer = seen(ROLL)
    [message], [verdict] = answer.messages, parts(answer, text="สำเร็จ 15")
    assert message["contents"]["size"] == "kilo"
    assert (verdict["size"], verdict["color"]) == ("xl", flex.VERDICT_COLOURS[Tone.GOOD])
    assert answer.text == plain_text(ROLL)
    assert answer.buttons == [("ทอยอีก", "/again")]
    assert answer.alt_text == "สำเร็จ 15 · สมชาย · 4d6kh3 · 6 5 4 ~1~ = 15"


def test_a_long_caption_does_not_push_the_verdict_out_of_the_notification():
    assert "17" in seen(Reply(caption="ก" * 2000, headline="17")).alt_text


def test_a_notification_has_a_gauges_figures_and_not_its_bar():
    assert seen(fight(1, 0, "มานะ")).alt_text == "รอบที่ 3 · มานะ0 H.P. 12/30 S.D.C. 28/40"


def test_an_error_is_text_that_quotes_the_message_unless_it_offers_buttons():
    error = {"headline": "ไม่พบชื่อ", "tone": Tone.ERROR, "result": {"error": "not_found"}}
    assert seen(Reply(**error), "q").messages == [{"type": "text", "text": "ไม่พบชื่อ", "quoteToken": "q"}]
    assert seen(Reply(**error, buttons=((AGAIN,),)), "q").labels == ["ทอยอีก"]


def test_copyable_text_is_a_message_of_its_own():
    template = "/ตัวละคร มานะ\nhp 20 sdc 30"
    answer = seen(Reply(headline="คัดลอกไปแก้", copyable=template, buttons=((AGAIN,),)))
    assert [message["type"] for message in answer.messages] == ["flex", "text"]
    assert answer.messages[1] == {"type": "text", "text": template}
    assert seen(Reply(copyable=template)).messages == [{"type": "text", "text": template}]


@pytest.mark.parametrize(
    ("fraction", "widths"), [(-0.5, []), (0, []), (0.001, ["1%"]), (0.4, ["40%"]), (0.999, ["99%"]), (1.5, ["100%"])]
)
def test_a_gauge_looks_empty_or_full_only_when_it_is(fraction, widths):
    answer = seen(Reply(body=(Bar("สำเร็จ", (Gauge(fraction, "x"),)),)))
    assert [part["width"] for part in parts(answer, type="box") if "width" in part] == widths


def test_a_chart_of_totals_takes_a_line_for_each():
    chart = Reply(body=tuple(Bar(str(total), (Gauge(0.5, "5.0%"),)) for total in (1, 2)))
    assert seen(chart).text == "1 5.0%\n2 5.0%"
    assert len(parts(seen(chart), layout="horizontal", alignItems="center")) == 2


def test_an_ordinary_fight_is_one_bubble():
    assert len(seen(fight(10, 8)).messages) == 1


@pytest.mark.parametrize("name", ["ซอมบี้", "ซ" * 38])
def test_thirty_combatants_keep_every_gauge_and_button(name):
    reply = fight(30, MAX_BUTTONS, name)
    answer = seen(reply)
    assert {message["type"] for message in answer.messages} == {"flex"}
    assert len(parts(answer, width="40%")) == len(parts(answer, width="70%")) == 30
    assert [command for _, command in answer.buttons] == [button.command for row in reply.buttons for button in row]


def test_a_card_too_large_for_bubbles_is_text_and_keeps_its_buttons():
    reply = replace(fight(0, 4), body=(Bar("ซอมบี้ตัวโต", (Gauge(0.5, "5"),)),) * 195)
    answer = seen(reply)
    assert answer.messages[0] == {"type": "text", "text": plain_text(reply)}
    assert len(answer.buttons) == 4


def test_a_line_that_outweighs_a_bubble_is_text():
    reply = Reply(body=((Span("1", Style.STRUCK), Span(" ")) * 500,))
    assert seen(reply).messages == [{"type": "text", "text": plain_text(reply).strip()}]


def test_a_command_too_long_for_a_button_is_never_cut_short():
    assert seen(Reply(headline="1", buttons=((Button("ยาว", "/r " + "1+" * 150), AGAIN),))).labels == ["ทอยอีก"]


def test_a_long_row_of_keys_is_split_evenly():
    answer = seen(Reply(buttons=(tuple(Button(f"d{n}", f"/d{n}") for n in (4, 6, 8, 10, 12, 20, 100)),)))
    assert [len(row["contents"]) for row in parts(answer, layout="horizontal")] == [3, 4]


def choices(*labels, width=1):
    buttons = [Button(label, f"/ตี {number}") for number, label in enumerate(labels)]
    rows = tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))
    return Reply(headline="ตีใคร", buttons=rows)


def test_the_working_is_small_print_with_every_die():
    answer = seen(Reply(headline="โดน", working=ROLL.body * 3, body=((Span("ซอมบี้1 ล้ม"),),)))
    assert answer.text == "โดน\n" + "6 5 4 ~1~ = 15\n" * 3 + "ซอมบี้1 ล้ม"
    assert len(parts(answer, size=flex.SMALL_PRINT)) == 3


def test_a_card_has_two_rows_of_keys_and_the_rest_are_quick_replies_that_a_swipe_also_reaches():
    reply = fight(2, 12)
    answer, offered = seen(reply), [(button.label, button.command) for row in reply.buttons for button in row]
    assert len(answer.messages) == 1
    assert answer.on_card == [offered[:2], offered[2:4]]
    assert answer.quick_replies == offered[4:]
    assert answer.buttons == offered


def test_buttons_past_the_last_quick_reply_are_still_there():
    answer = seen(fight(0, MAX_BUTTONS))
    assert (len(answer.messages), len(answer.quick_replies), len(answer.buttons)) == (1, 13, MAX_BUTTONS)


def test_short_rows_are_joined_so_that_more_keys_stay_on_the_card():
    answer = seen(choices(*(f"ตี {number}" for number in range(8)), width=2))
    assert ([len(row) for row in answer.on_card], answer.quick_replies) == ([4, 4], [])


def test_a_long_quick_reply_keeps_both_ends_and_a_key_keeps_everything():
    labels = [f"ฟันด้วยขวานดับเพลิงเล่มใหญ่ใส่ซอมบี้คลานช้าตัวที่ {number}" for number in range(5)]
    answer = seen(choices(*labels))
    assert answer.labels == labels
    assert [(label[:3], label[-1]) for label, _ in answer.quick_replies] == [("ฟัน", digit) for digit in "234"]


def test_labels_that_differ_only_in_the_middle_are_never_shown_cut():
    labels = [f"Attack the zombie {number} with the fire axe" for number in range(4)]
    answer = seen(choices(*labels, "Next round, and quickly"))
    assert answer.labels[:4] == labels
    assert answer.quick_replies == [("Next roun…nd quickly", "/ตี 4")]


def test_thai_marks_do_not_count_against_a_quick_reply():
    assert keys.short_label("ที่" * 20) == "ที่" * 20
    assert keys.short_label("ที่" * 21) == "ที่" * 9 + "…" + "ที่" * 10


def words(longest):
    return st.text(st.sampled_from('กี้ำЯё🎲<&"\\ \n\t\x01\u200b\u202ea1'), max_size=longest)


gauges = st.builds(Gauge, st.floats(-1, 2), words(12), st.sampled_from(Tone))
lines = st.lists(st.builds(Span, words(20), st.sampled_from(Style)), max_size=6).map(tuple)
bars = st.builds(Bar, words(40), st.lists(gauges, min_size=1, max_size=2).map(tuple))
rows = st.lists(st.builds(Button, words(60), words(20) | st.just("ก" * 300)), max_size=8).map(tuple)


def repeated(items, most):
    return st.builds(lambda some, times: tuple(some * times), st.lists(items, max_size=4), st.integers(1, most))


replies = st.builds(
    Reply,
    caption=words(100),
    headline=words(100),
    tone=st.sampled_from(Tone),
    working=repeated(lines, 3),
    body=repeated(lines | bars, 60),
    copyable=words(100),
    buttons=repeated(rows, 5),
    result=st.sampled_from([{}, {"error": "syntax"}]),
    panel=st.booleans(),
).filter(lambda reply: units(plain_text(reply)) <= MAX_REPLY_UNITS)


@given(replies)
@settings(max_examples=150, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
def test_any_reply_is_within_the_limits_and_shows_all_its_words(reply):
    sent = messages(reply, "q")
    sent[-1] = with_quick_replies(sent[-1], keys.quick_replies(reply))
    check_messages(sent)
    shown = Answer(None, sent).text
    body = [[row.label] if isinstance(row, Bar) else [span.text for span in row] for row in reply.working + reply.body]
    for text in [reply.caption, reply.headline, reply.copyable, *(text for row in body for text in row)]:
        assert text.strip() in shown
