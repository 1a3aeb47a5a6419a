import random

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.text.translator import translator
from engine.dice import RandomSource
from engine.table import Table
from tests.support.served import Served

WEAR = {
    "savage": ["/npc «Ночной страж» x3 vigor d8 armor 1", "/wound Wolf 1", "/fatigue 1", "/remove «Ночной страж2»"],
    "deadreign": ["/npc ซอมบี้ x3 sloucher", "/damage 7 vs ซอมบี้3", "/bleed", "/time 2 min", "/remove ซอมบี้2"],
    "other": ["/npc Крыса x3 hp 4 «острый нюх» 60%", "/hp Крыса3 -1", "/remove Крыса2", "/init Mira 9 Крыса 3"],
}


@pytest.mark.parametrize("game", REGISTRY.games)
@pytest.mark.parametrize("language", ["ru", "th"])
def test_a_table_exported_from_telegram_gives_the_same_sheets_on_line(game, language):
    with Served(source=RandomSource(random.Random(1))) as bot:
        here, there = (bot.telegram.group(), bot.telegram.user("Kim")), (bot.line.group(), bot.line.user("Kim"))
        bot.say(*here, f"/lang {language}\n/game {game}\n{translator('en').say(REGISTRY.games[game].demo)}")
        bot.say(*here, "\n".join(["/scene" if game == "deadreign" else "/session", *WEAR[game]]))
        exported = bot.say(*here, "/export")
        assert not exported.labels
        bot.say(*there, f"/lang {language}\n{exported.text}")

        tables = [Table.load(bot.run(bot.service.document(address))) for address in addresses(here[0], there[0])]
        sheets = [
            [each.model_dump(exclude={"owner", "free"}) for each in getattr(table, game).characters] for table in tables
        ]
        assert sheets[0] == sheets[1]
        assert {"Ночной страж3", "ซอมบี้3", "Крыса3"} & {sheet["name"] for sheet in sheets[1]}


def addresses(telegram_chat, line_chat):
    return f"telegram:{telegram_chat.id}", f"line:{line_chat.id}"
