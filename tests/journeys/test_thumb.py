"""From `/start` to a won fight with nothing but a thumb, in each game and language."""

import random

import pytest

from bots.chat.model.reply import plain_text
from bots.chat.text.translator import translator
from engine.table import GameId
from locales import LANGUAGES
from tests.support.chat import Chat, buttons_of
from tools.phone.group import PLATFORMS, playing

TAPS_TO_AN_ATTACK = 4
MAX_TAPS = 120
MAX_SPOKEN_LETTERS = 30
TRIES = 4
"""The dice are real, so a hero can lose. Every fight must end, and one of these must be won."""

each_game = pytest.mark.parametrize("game", [GameId.SAVAGE, GameId.DEADREIGN])  # The games that have attacks.
each_language = pytest.mark.parametrize("language", LANGUAGES)


def practice(language):
    return translator(language).say("⚔ Practice fight")


def stands(side):
    return any(sheet.standing for sheet in side)


def is_decided(state):
    return not (stands(state.heroes()) and stands(state.cast()))


def is_heros_attack(reply, state):
    """An attack's reply has its attacker before an arrow, and its target after."""
    return any(f"{hero.name} → {foe.name}" in plain_text(reply) for hero in state.heroes() for foe in state.cast())


def in_a_practice_fight(game, language="en", seed=0):
    chat = Chat(language, game, seed)
    chat.say("/start")
    chat.tap(practice(language))
    return chat


def tap_first(chat, reply=None, by="Player"):
    return chat.say(buttons_of(reply or chat.last)[0].command, by)


@each_game
@each_language
def test_the_hero_attacks_within_four_taps_of_start(game, language):
    for seed in range(4):
        chat = in_a_practice_fight(game, language, seed)
        replies = (tap_first(chat) for _ in range(TAPS_TO_AN_ATTACK - 1))
        assert any(is_heros_attack(reply, chat.table.state(game)) for reply in replies), f"seed {seed}: {chat.text}"


def first_key(group, platform):
    """On LINE, one that is on the card itself and speaks briefly, since its text is posted in the player's name."""
    if platform == "telegram":
        return group.seen.labels[0]
    answer = group.seen.message
    assert len(answer.messages) == 1
    assert 1 <= len(answer.on_card) <= 2
    label, spoken = answer.on_card[0][0]
    assert len(spoken) <= MAX_SPOKEN_LETTERS, spoken
    return label


def wins_by_taps(group, platform, game, language):
    group.say("Player", "/start")
    group.tap("Player", practice(language))
    while not is_decided(group.table.state(game)):
        assert group.inputs < MAX_TAPS, group.seen.text
        group.tap("Player", first_key(group, platform))
    if not stands(group.table.state(game).heroes()):
        return False
    group.tap("Player", first_key(group, platform))
    assert group.table.state(game).fight is None, "the first button after the last foe falls ends the fight"
    assert group.seen.labels
    return True


@each_game
@each_language
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_practice_fight_is_won_by_taps_alone(platform, game, language):
    def attempt(seed):
        with playing(platform, language, game, seed) as group:
            return wins_by_taps(group, platform, game, language)

    assert any(map(attempt, range(TRIES)))


@each_game
@each_language
def test_a_wandering_thumb_is_never_refused_without_a_way_on(game, language):
    """Any button of the newest reply, or `/start` again where that has none."""
    for seed in range(3):
        chat, chance = in_a_practice_fight(game, language, seed), random.Random(seed)
        offered = buttons_of(chat.last)
        for _ in range(40):
            button = chance.choice(offered)
            reply = chat.say(button.command)
            assert reply is not None, button
            assert reply.buttons or not reply.failed, f"{button}: {chat.text}"
            offered = buttons_of(reply) or buttons_of(chat.say("/start"))


@each_game
def test_a_second_tap_or_a_stale_one_does_nothing_and_says_why(game):
    for seed in range(2):
        chat, used = in_a_practice_fight(game, seed=seed), []
        while not is_decided(chat.table.state(game)):
            used.append(chat.last)
            newest, board = tap_first(chat), chat.table.board()
            assert not newest.failed, chat.text
            for old in {id(reply): reply for reply in (used[-1], used[0])}.values():
                again = chat.say(buttons_of(old)[0].command, dice={}, cards=[])
                assert again.failed, f"{buttons_of(old)[0]}: {chat.text}"
                assert again.headline
                assert chat.table.board() == board
            chat.last = newest


def at_the_heros_turn(group, game):
    """With a GM, since without one everybody may do everything."""
    group.say("Player", "/practice")
    group.say("GM", "/gm")
    group.say("GM", "/init")
    state = group.table.state(game)
    while not any(foe.name in group.seen.labels[0] for foe in state.cast()):
        assert group.inputs < MAX_TAPS
        group.say("GM", "/next")
    return state.heroes()[0].name


@each_game
@pytest.mark.parametrize("platform", PLATFORMS)
def test_anothers_tap_does_nothing_and_a_double_tap_attacks_once(platform, game):
    with playing(platform, "en", game, 0) as group:
        hero, bot = at_the_heros_turn(group, game), group.bot
        turn, label = group.seen, group.seen.labels[0]
        # A used key leaves a Telegram message, but the second tap was on its way by then.
        key = {"data": turn.message.button(label)["callback_data"]} if platform == "telegram" else {}

        def tap(who):
            board = group.table.board()
            return bot.tap(turn, group.user(who), label, **key), group.table.board() != board

        bot.script(dice={})
        refusal, changed = tap("Stranger")
        assert (f"{hero} is not your" in refusal.text, changed) == (True, False)
        assert refusal.alert == (platform == "telegram")
        attack, changed = tap("Player")
        assert (f"{hero} → " in attack.text, changed) == (True, True)
        bot.script(dice={})
        refusal, changed = tap("Player")
        assert ("has had its turn" in refusal.text, changed) == (True, False)
