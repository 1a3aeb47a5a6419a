"""What must hold after every message of a random evening."""

import random

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.model.records import table_in
from engine.campaign.carrying import carried
from engine.dice import RandomSource
from engine.table import GameId, is_undone
from tests.support import markers
from tests.support.chat import Chat, everything_in, games_of
from tests.support.evening import PLAYERS, Evening, records
from tests.support.throws import unnumbered, watching

LOOKS = ("/status", "/log", "/saved", "/pad", "/stats")


def seeded(seed):
    return RandomSource(random.Random(seed))


def board(chat):
    return {key: text for key, text in chat.memory.parts().items() if is_undone(key)}


def sheets_of(table):
    return [sheet for game in GameId for sheet in table.state(game).characters]


def check_secrets(chat, said, known):
    """`known` grows by what is brought on, and by what the GM hands to a sheet that all can read."""
    table = table_in(chat.memory)
    if board(chat) != board(said.before):
        known |= markers.made_known(table)
    if not said.private:
        found = markers.found_in(everything_in(said.reply))
        if said.by == "GM":
            known |= found & markers.found_in(said.text) - {"Qzxstory"}  # The GM has said it in the open.
        cut_short = {each for each in found if each.isalpha() and any(whole.startswith(each) for whole in known)}
        assert found - cut_short <= known, said.text
    assert "Qzxstory" not in repr(records(chat)), said.text
    hidden = {sheet.name for game in GameId for sheet in table.state(game).backstage}
    gone = {sheet.name for sheet in sheets_of(table_in(said.before.memory)) if sheet.standing} & hidden
    assert not gone or said.reply.result.get("undone") or gone <= {each.name for each in sheets_of(table)}, said.text


def check_undo(chat, said):
    """It puts back what the message changed, and if that was nothing it puts back no more without asking."""
    was, found = board(said.before), REGISTRY.find(said.text[1:])
    if board(chat) == was or (found and REGISTRY.pick(found.words, REGISTRY.games["savage"])[0].rewinds):
        return
    undone = chat.fork()
    undone.say_all("/undo", by="GM", private=said.private)
    assert board(undone) == was, said.text


def check_fix(evening, said, seed):
    """The message again, with an option more or with that as a fix, and perhaps another's roll between."""
    found = REGISTRY.find(said.text[1:])
    command = found and REGISTRY.pick(found.words, evening.game)[0]
    if not (command and command.action and command.action.odds and said.reply.figures) or "#" in said.text:
        return
    change = evening.random.choice(["+3", "-3", *evening.options(command, 1, private=said.private)])
    between = evening.line(evening.random.choice([each for each in evening.commands if each.rolls]), private=False)
    other = evening.random.choice([each for each in PLAYERS if each != said.by])
    fixed = said.before.fork()
    fixed.source = seeded(seed)
    fixed.say_all(said.text, by=said.by, private=said.private)
    fixed.source = seeded(seed + 1000)
    later = fixed.say(between, other)
    before, ticket = records(fixed), table_in(fixed.memory).next_number
    unfixed = board(fixed)
    with watching(ticket) as same_dice:
        reply = fixed.say(f"/fix {change}", said.by, private=said.private)
    if reply.failed:
        assert records(fixed) == before, (said.text, change)
        return
    if reply.panel:  # A name alone asks for that one's usual fixes.
        assert board(fixed) == unfixed, (said.text, change)
        return
    entries = [*(table := table_in(fixed.memory)).history, *table.records.entries.values()]
    [line] = [move.line for each in entries for move in each.moves if ticket in move.versions]
    typed = said.before.fork()
    typed.source = same_dice()
    result = typed.say_all(f"/{line}", by=said.by, private=said.private).result
    assert {**result, "command": ""} == {**reply.result, "command": ""}, (said.text, change)
    typed.source = seeded(seed + 1000)
    if later and not later.failed:
        assert typed.say_all(between, by=other).result.keys() == later.result.keys(), (said.text, change, between)
    assert unnumbered(games_of(fixed.table)) == unnumbered(games_of(typed.table)), (said.text, change, between)


def check_export(chat, language, known):
    there = Chat(language)
    there.say_all("/gm", by="GM")
    there.say_all("/screen", *chat.pages("GM", private=True), by="GM", private=True)
    assert games_of(there.table) == games_of(chat.table)
    assert carried(there.table.campaign, secrets=True) == carried(chat.table.campaign, secrets=True)
    assert all(each.get(there.table) == each.get(chat.table) for each in REGISTRY.switches.values())
    for by in ("Player", "GM"):
        looker = chat.fork()
        pages = looker.pages(by)
        looks = [everything_in(looker.say(each, by)) for each in LOOKS]
        assert markers.found_in("\n".join([*pages, *looks])) <= known, by
    Chat(language).say_all(*pages, "/status")


def play(game, language, seed):
    evening, known = Evening(game, language, seed), set()
    for step, said in enumerate(evening, 1):
        check_secrets(evening.chat, said, known)
        if not said.reply.failed:
            check_undo(evening.chat, said)
            check_fix(evening, said, step)
        if step % 120 == 0:
            check_export(evening.chat, language, known)
    check_export(evening.chat, language, known)
    return evening


@pytest.mark.parametrize("game", REGISTRY.games.values(), ids=lambda game: game.id)
def test_evenings_keep_their_secrets_and_their_undos_fixes_and_exports_are_exact(game):
    evenings = [play(game, language, seed) for seed, language in enumerate(("en", "ru", "th"))]
    missed = set(evenings[0].commands).difference(*(each.played for each in evenings))
    assert len(missed) < len(evenings[0].commands) / 10, [each.words.english for each in missed]
