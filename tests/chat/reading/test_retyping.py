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

plain = (
    st.tuples(
        st.sampled_from(["", "", "3x"]), expressions(pools(4, 10)), st.sampled_from(["", "", ">=9", "<12", " adv"])
    )
    .map("".join)
    .filter(lambda roll: not re.search("[kd][hl].* adv", roll))
)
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


@st.composite
def as_people_type(draw):
    """Any letter case, spaces around the signs, and a sum's plain numbers and signs in words."""
    roll, typed = draw(plain | plain | short), ""
    for token in re.split(r"([-+*/]|>=|<(?=12))", roll):
        words = WORDS.get(int(token), []) if token.isdigit() else SIGNS.get(token, []) if typed else []
        token = f" {draw(st.sampled_from(words))} " if words and draw(st.booleans()) else token
        typed += " " * draw(st.integers(0, 2)) + draw(st.sampled_from([token, token.upper()]))
    return roll, typed


def said(text):
    reply = Chat(seed=1).say(f"/roll {text}")
    return reply, {key: value for key, value in reply.result.items() if key in ("rolls", "label", "error")}


@settings(derandomize=True, deadline=None, max_examples=100)
@given(as_people_type())
def test_a_roll_as_people_type_it_is_the_same_roll(pair):
    (_, meant), (_, got) = map(said, pair)
    assert "rolls" in meant
    assert got == meant


@settings(derandomize=True, deadline=None, max_examples=100)
@given(retyped())
def test_a_roll_broken_up_anywhere_is_the_same_roll_or_a_question(pair):
    (_, meant), (reply, got) = map(said, pair)
    assert "rolls" in meant
    assert got == meant or (got == {"error": "syntax"} and buttons_of(reply))
