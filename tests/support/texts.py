"""Hypothesis strategies for what people, and their cats, type."""

from hypothesis import strategies as st

from bots.chat.catalogue import REGISTRY

_ODD = "\x00\x07\x1b\t\r\n\u00a0\u200b\u200d\u202e\ufeff\ud83dİẞ😀👩‍👧🎲<>&\"'«»“”*_`{}@#^%!/\\=:;,.+-−()"
_PIECES = st.one_of(
    st.sampled_from(sorted(REGISTRY.spellings)),
    st.sampled_from(["2d6", "к20", "1D100", "+3", "s8", "6x", "kh1", "adv", " ", " ", "\n/", "555", "ครับ", "9" * 16]),
    st.text(_ODD, max_size=3),
    st.text(st.characters(min_codepoint=0x0E01, max_codepoint=0x0E59), max_size=6),
    st.text(st.characters(min_codepoint=0x0401, max_codepoint=0x0451), max_size=6),
    st.text(max_size=4),
)
any_text = st.builds(
    lambda prefix, pieces, times: prefix + "".join(pieces) * times,
    st.sampled_from(["/", "/", "!", "", "/r ", "ทอย", "/r d6 #"]),
    st.lists(_PIECES, max_size=7),
    st.sampled_from([1] * 9 + [200]),
)

_VALUES = ["0", "1", "2", "3", "12", "200", "9" * 15, "+2", "-4", "-" + "9" * 15, "45%", "d4", "d8", "3d12", "2d6+1"]
_VALUES += ["d1", "d0", "1000d6", "d6-9", "d6/0", "x3", "x0", "3m", "2 h", "^1", "^2", "#note", '"a b"', '""', "нет"]


@st.composite
def commands(draw, game, names):
    """A real command, at times another game's, with a jumble of its own option words, names and values."""
    command = draw(st.sampled_from([*game.commands * 5, *REGISTRY.general, *REGISTRY.commands]))
    words = [word for option in command.options if option.words for word in option.words.languages]
    value = st.sampled_from(_VALUES) | st.sampled_from(names)
    pairs = st.tuples(st.sampled_from(words or [""]), value | st.just("")).map(" ".join)
    start = draw(st.sampled_from([f"/{word}" for word in command.words.languages] + list(command.examples) * 3))
    prefix = draw(st.sampled_from([""] * 8 + ["/odds ", "/secret "]))
    return " ".join([prefix + start, *draw(st.lists(pairs | value, max_size=3))])
