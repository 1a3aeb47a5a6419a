import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.dice import Dice, ScriptedSource, parse, parse_expression, roll_all
from engine.dice.limits import DiceReason
from engine.errors import Refusal
from tests.support.notation import expressions, pools


def totals(text, dice):
    source = ScriptedSource(dice)
    rolled = [each.total for each in roll_all(parse(text), Dice(source))]
    assert source.problem() is None
    return rolled


@pytest.mark.parametrize(
    ("text", "dice", "want"),
    [
        ("d6+2*3", {6: [1]}, [7]),
        ("10-d6-2", {6: [3]}, [5]),
        ("-d6/2", {6: [5]}, [-3]),
        ("d6--2", {6: [1]}, [3]),
        ("d6*-2", {6: [4]}, [-8]),
        ("2x(d6+1)x10", {6: [1, 2]}, [20, 30]),
        ("3d6dh1", {6: [6, 1, 3]}, [4]),
        ("2d6!kh1", {6: [5, 6, 6, 1]}, [13]),
        ("2d6ro<3", {6: [2, 1, 3]}, [4]),
        ("d6rr>4", {6: [5, 6, 4]}, [4]),
        ("d6ro1!", {6: [1, 6, 1]}, [7]),
        ("4d10s7f1", {10: [1, 1, 1, 7]}, [-2]),
        ("2d6 adv", {6: [1, 4, 5]}, [9]),
        ("dis 3+d20+d4", {20: [9, 4], 4: [1]}, [8]),
        ("4dFkh2", {3: [1, 3, 2, 3]}, [2]),
    ],
)
def test_what_notation_comes_to(text, dice, want):
    assert totals(text, dice) == want


@pytest.mark.parametrize(("sign", "want"), [(">=", True), ("<=", True), ("=", True), (">", False), ("<", False)])
def test_a_comparison_on_a_tie(sign, want):
    [rolled] = roll_all(parse(f"d20+1 {sign} d6"), Dice(ScriptedSource({20: [4], 6: [5]})))
    assert (rolled.total, rolled.target, rolled.success) == (5, 5, want)


@pytest.mark.parametrize(
    ("allowed", "refused", "reason"),
    [
        ("1000d6", "1001d6", DiceReason.TOO_MANY_ASKED),
        ("10x100d6", "10x100d6;d6", DiceReason.TOO_MANY_ASKED),
        ("d1000000", "d1000001", DiceReason.TOO_MANY_SIDES),
        ("100xd6", "101xd6", DiceReason.TOO_MANY_REPEATS),
        ("50xd6;50xd6", "50xd6;51xd6", DiceReason.TOO_MANY_REPEATS),
        ("(" * 20 + "d6" + ")" * 20, "(" * 21 + "d6" + ")" * 21, DiceReason.TOO_DEEP),
        ("d1*" + "9" * 15, "d1*" + "9" * 16, DiceReason.TOO_MANY_DIGITS),
        ("d1+" + "9" * 14 + "8", "d1+" + "9" * 15, DiceReason.TOO_MANY_DIGITS),
        ("d6" + "+1" * 249, "d6" + "+1" * 249 + "1", DiceReason.TOO_LONG),
        ("d6rr<6", "d6rr<7", DiceReason.ENDLESS),
        ("d1ro1", "d1!", DiceReason.ENDLESS),
        ("1000d100rr<50", "1000d100rr<100", DiceReason.TOO_MANY_THROWN),
        ("2d6kh2", "2d6kh3", DiceReason.KEEPS_TOO_MANY),
        ("2d6dl1", "2d6dl2", DiceReason.KEEPS_TOO_MANY),
        ("3d6kh2", "3d6kh2kl1", DiceReason.BAD_SUFFIX),
        ("4dF", "4dF!", DiceReason.BAD_SUFFIX),
        ("d6+-1", "d6+--1", DiceReason.UNREADABLE),
        ("d6>1", "d6>1>2", DiceReason.UNREADABLE),
        ("d6/1", "d6/(d1-1)", DiceReason.DIVISION_BY_ZERO),
    ],
)
def test_each_limit_and_one_past_it(allowed, refused, reason):
    assert roll_all(parse(allowed), Dice())
    with pytest.raises(Refusal) as refusal:
        roll_all(parse(refused), Dice())
    assert refusal.value.reason is reason


@settings(derandomize=True, deadline=None)
@given(expressions(pools()))
def test_a_tree_prints_as_notation_that_parses_back_to_it(text):
    tree = parse_expression(text)
    assert parse_expression(str(tree)) == tree


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.text("0123456789dkhlfsro%!+-*/x#()<>=; adv", max_size=14))
def test_any_text_is_rolled_or_refused(text):
    try:
        rolled = roll_all(parse(text), Dice())
    except Refusal as refusal:
        assert refusal.reason in DiceReason
    else:
        assert all(abs(each.total) < 10**15 for each in rolled)


def test_a_script_tells_what_did_not_fit():
    for dice, problem in [({6: [1]}, "ran out of d6"), ({6: [1, 7]}, "a d6 has no 7"), ({6: [1, 2, 3]}, "not used")]:
        source = ScriptedSource(dice)
        roll_all(parse("2d6"), Dice(source))
        assert problem in source.problem()
