import random

import pytest

from tests.support.chat import Chat, error

HEROES = {"A": "Ann", "B": "Bob", "C": "Cid"}


def party(game="savage"):
    chat = Chat("en", game)
    chat.say_all("/gm", by="Gil")
    for player, name in HEROES.items():
        chat.say_all(f"/char {name}", by=player)
    return chat


def purses(chat, game):
    """The party's money, then each hero's with whether they are away."""
    state = chat.table.state(game)
    return [(state.money, False), *((each.money, each.away) for each in state.characters)]


@pytest.mark.parametrize(("game", "seed"), [("savage", 0), ("deadreign", 1)])
def test_money_is_conserved_by_every_transfer_split_and_undo(game, seed):
    chance, chat = random.Random(seed), party(game)
    chat.say_all("/give all 33.33$", "/money party 100.01", by="Gil")
    history, ran = [purses(chat, game)], set()
    moves = ["/give {n} {a}$", "/give all {a}$", "/give party {a} dollars", "/give {n} ${a} from party"]
    moves += ["/pay {a} {n}", "/split", "/away", "/undo"]
    for _ in range(80):
        by, name, amount = chance.choice([*HEROES]), chance.choice([*HEROES.values()]), chance.randint(1, 4000) / 100
        if (move := chance.choice(moves if history[1:] else moves[:-1])) == "/undo":
            chat.say_all(move, by="Gil")
            history.pop()
            assert (now := purses(chat, game)) == history[-1]
        else:
            reply, now = chat.say(move.format(n=name, a=amount), by), purses(chat, game)
            assert now == history[-1] or not reply.failed
            history = history if now == history[-1] else [*history, now][-10:]
        ran |= set() if chat.last.failed else {move}
        assert sum(money for money, _ in now) == 3 * 3333 + 10001
    assert ran == set(moves)


@pytest.mark.parametrize(
    ("typed", "money"),
    [
        *[("1,200", 1200), ("1,200.5", 1200.5), ("1 200", 1200), ("1,234,567", 1234567), ("7,5", 7.5), ("7,50", 7.5)],
        *[("0.07", 0.07), ("$12", 12), ("+$12", 22), ("$-3", 7), ("−3", 7), ("minus three", 7), ("12 долларов", 12)],
        *[("๑๒", 12), ("12 ดอลลาร์", 12), ("0", 0)],
    ],
)
def test_a_sum_is_read_as_people_write_it(typed, money):
    chat = Chat("en", "savage")
    assert chat.say_all("/char Ann\n/money 10", f"/money {typed}").result["money"] == money


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *[
            ("/money lots", "syntax"),
            ("/money 1.005", "syntax"),
            ("/money 1,2345", "syntax"),
            ("/money 1.2.3", "syntax"),
        ],
        *[("/money 2d6", "syntax"), ("/money 5 6", "syntax"), ("/money -10.01", "rule"), ("/money +5 gold", "rule")],
        *[("/money 99999999999999", "limit"), ("/pay", "syntax"), ("/pay 11", "rule"), ("/buy rope", "syntax")],
        *[("/buy rope for 11", "rule"), ("/buy rope for ten pounds", "rule"), ("/buy rope for -1", "syntax")],
        *[("/buy 3 ropes for 4 each", "rule"), ("/gear -11$", "rule"), ("/gear 1.005$", "syntax")],
        *[("/gear rope -1.5", "syntax"), ("/gear -3kg flour", "syntax"), ("/gear - rope", "not_found")],
        *[("/gear -5€", "not_found"), ("/give Bob -5$", "syntax"), ("/give all 6$", "rule"), ("/split", "rule")],
        *[("/money as Bob 5", "forbidden"), ("/money all +5", "forbidden"), ("/money name gold", "forbidden")],
    ],
)
def test_bad_input_changes_nothing(text, kind):
    chat = party()
    chat.say_all("/money 10$", by="A")
    before = chat.table
    assert error(chat.say(text, "A")) == kind
    assert (chat.table.savage, chat.table.campaign) == (before.savage, before.campaign)
