import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.chat.text.folding import clean

LETTERS = [*"a1 ~йЁё", *map(chr, range(0x0E30, 0x0E4F)), "ก"]


@given(st.text(LETTERS, max_size=8))
def test_text_is_cleaned_alike_with_and_without_an_invisible_character(text):
    assert clean(text) == clean(f"\u200b{text}")


@pytest.mark.parametrize(("typed", "meant"), [("ซื้\u0e49อ", "ซื้อ"), ("ซ\u0e49\u0e37อ", "ซื้อ"), ("น\u0e33\u0e49", "น้ำ")])
def test_thai_marks_typed_twice_or_out_of_order_are_the_word_that_they_look_like(typed, meant):
    assert clean(typed) == meant
