"""However a roll is spaced, cased or spelt out, it comes to the same or is asked about."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from bots.chat.text.numbers import CARDINALS
from tests.support.chat import Chat, buttons_of
from tests.support.notation import expressions, pools

TOKEN = re.compile(r"[0-9]+|[kd][hl]|r[or]|[<>]=|.")
WORDS = {value: [word for word, each in CARDINALS.spellings.items() if each == value] for value in range(21)}
SIGNS = {"+": ["plus", "плюс", "บวก"], "-": ["minus", "минус", "ลบ"]}

plain = st.tuples(
    st.sampled_from(["", "", "3x"]), expressions(pools(4, 10)), st.sampled_from(["", "", ">=9", "<12", " adv"])
).map("".join)
short = st.tuples(
    st.sampled_from(["s8", "2s6", "e10", "s12w8"]), st.sampled_from(["", "t6"]), st.sampled_from(["", "+2", "-1"])
).map("".join)


@st.composite
def retyped(draw):
    roll = draw(plain | plain | short)
    tokens = TOKEN.findall(roll.removesuffix(" adv")) + [" adv"] * roll.endswith(" adv")
    typed = ""
    for token in tokens:
        words = WORDS.get(int(token), []) if token.isdigit() else SIGNS.get(token, [])
        if words and draw(st.integers(0, 5)) == 0:
            token = f" {draw(st.sampled_from(words))} "
        typed += " " * draw(st.sampled_from([0, 0, 0, 1, 2])) + draw(st.sampled_from([token, token.upper()]))
    return roll, typed


def said(text):
    reply = Chat(seed=1).say(f"/roll {text}")
    return reply, {key: value for key, value in reply.result.items() if key in ("rolls", "label", "error")}


@settings(derandomize=True, deadline=None, max_examples=200)
@given(retyped())
def test_a_roll_retyped_is_the_same_roll_or_a_question(pair):
    (_, meant), (reply, got) = map(said, pair)
    assert got == meant or got.get("error") == "syntax" or "error" in meant
    for button in buttons_of(reply) if reply.failed else ():
        assert Chat().say(button.command) is not None
