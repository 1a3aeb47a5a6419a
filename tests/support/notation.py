"""Hypothesis strategies for dice notation."""

from hypothesis import strategies as st


@st.composite
def pools(draw, most_dice=3, most_sides=6, *, exploding=True):
    count, sides = draw(st.integers(1, most_dice)), draw(st.integers(2, most_sides))
    face, kept = draw(st.integers(1, sides - 1)), draw(st.integers(1, count))
    explode = draw(st.sampled_from(["", "!"] if exploding else [""]))
    reroll = draw(st.sampled_from(["", "", f"ro{face}", f"ro<{face + 1}", *([f"rr{face}"] if exploding else [])]))
    keep = draw(st.sampled_from(["", "", f"kh{kept}", f"kl{kept}", f"dl{count - kept}", f"dh{count - kept}"]))
    counted = draw(st.sampled_from(["", "", "", f"s{face + 1}", f"s{face + 1}f1"]))
    return draw(st.sampled_from([f"{count}d{sides}{explode}{reroll}{keep}{counted}"] * 5 + [f"{count}dF{keep}"]))


def expressions(dice, most=3):
    """Sums and products that start with a die, and never divide by zero."""
    number = st.integers(1, 9).map(str)
    term = st.tuples(st.sampled_from("+-*"), dice | number).map("".join) | number.map("/{}".format)
    chain = st.tuples(dice, st.lists(term, max_size=most - 1).map("".join)).map("".join)
    return chain | st.tuples(chain, number).map(lambda pair: f"-({pair[0]})*{pair[1]}")
