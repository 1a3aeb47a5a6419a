from hypothesis import given
from hypothesis import strategies as st

from bots.chat.text.folding import clean

LETTERS = [*"a1 ~йЁё", *map(chr, range(0x0E30, 0x0E4F)), "ก"]


@given(st.text(LETTERS, max_size=8))
def test_text_is_cleaned_alike_with_and_without_an_invisible_character(text):
    assert clean(text) == clean(f"\u200b{text}")
