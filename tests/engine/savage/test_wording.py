"""Every row and every refusal has its words, so that a new one cannot reach a chat unnamed."""

import pytest

from bots.chat.games.savage import GAME, content_words
from bots.chat.games.savage.rule_cards import RULES as CARDS
from bots.chat.text.translator import translator
from engine.savage import Cause, Edge, Fright, Maim, PowerId, Rank, SavageReason, Situation, Status
from engine.savage.rulebook import RULES
from locales import LANGUAGES


def test_every_id_has_a_name():
    ids = {*Cause, *Situation, *Edge, *Status, *Maim, *PowerId, *(row.id for row in RULES.rows)}
    assert ids == set(content_words.NAMES)
    assert (set(content_words.FRIGHTS), set(content_words.RANKS)) == (set(Fright), set(Rank))


def test_no_id_means_two_things():
    ids = [*{*Cause, *Situation}, *Edge, *Status, *Maim, *PowerId]
    assert {each for each in ids if ids.count(each) > 1} == {Edge.BERSERK}


@pytest.mark.parametrize("table", ["EDGES", "CONDITIONS", "MANOEUVRES", "POWERS"])
def test_no_spelling_names_two_things_of_a_kind(table):
    keys = [key for words in getattr(content_words, table).values() for key in words.keys]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_a_table_named_is_said_as_it_was_typed(language):
    t = translator(language)
    assert [content_words.name_of(t, "own", "dodge"), content_words.name_of(t, "Fleet-Footed")] == [
        "dodge",
        "Fleet-Footed",
    ]


def test_every_edge_and_power_has_a_rule_card():
    assert {*content_words.EDGES.values(), *content_words.POWERS.values()} <= {card.terms for card in CARDS}


def test_every_refusal_is_worded():
    assert set(GAME.refusals) >= set(SavageReason)
