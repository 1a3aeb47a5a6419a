"""Secrets that can be told at sight: every hidden name, label and note starts with `Qzx`, and some figures are odd."""

import base64
import re
import zlib

from engine.campaign.carrying import carried
from engine.roster import Veil
from engine.table import GameId

NAME = "Qzx"
_MARKER = re.compile(r"(?i)qzx[a-z]+|(?<![\w^])(?:77[0-9]|881|947|613|7[0-3][0-9]{3}|42[0-9]{3}|379[0-9]|6119)(?!\w)")
_PART = re.compile(r"(?m)^/\S+ ([0-9]+)/[0-9]+ ([A-Z2-7]+)$")

_FOES = {
    "savage": (
        "/npc Qzx{0} {1} Qzxskill d6 power Qzxpower fighting d8 vigor d8 parry 4 toughness 6 pace 881\n"
        "/weapon Qzxclaws str+d6\n/weapon Qzxbow 2d6 shooting shots 947 spare 3799"
    ),
    "deadreign": (
        "/npc Qzx{0} {1} Qzxskill 45% hp 72999 sdc 42999 pe 613 hf 9 attacks 3\n"
        "/weapon Qzxclaws 2d6\n/weapon Qzxgun 1d6 gun shots 947 spare 3799"
    ),
    "other": "/npc Qzx{0} {1} Qzxskill 881",
}
_KINDS = {
    "savage": ("wildcard", "x2", "wildcard pp 779 spellcasting d8"),
    "deadreign": ("", "x2", "zombie"),
    "other": ("", "x2"),
}
_ABOUT = ('/note as "Qzx{0}": Qzxnote', '/gear Qzxthing 6119 as "Qzx{0}"', '/save Qzxroll sheet "Qzx{0}"')
_LABEL = {"savage": '/effect "Qzx{0}" Qzxlabel +1 damage'}


def preparations(game, tag, random):
    """The GM's messages behind the screen that make one foe, or a group, and say secret things of it."""
    yield _FOES[game].format(tag, random.choice(_KINDS[game]))
    yield "\n".join([*_ABOUT, _LABEL.get(game, "")]).format(tag)


def unpacked(text):
    """What each pack in an export holds."""
    words = []
    for place, part in _PART.findall(text):
        words[-1:] = [*words[-1:], part] if place == "1" or not words else [words[-1] + part]
    packs = (base64.b32decode(word + "=" * (-len(word) % 8)) for word in words)
    return "\n".join(zlib.decompressobj().decompress(each).decode(errors="ignore") for each in packs)


def found_in(text):
    """Those in an export's packs too."""
    return {each.capitalize() for each in _MARKER.findall(f"{_PART.sub('', text)}\n{unpacked(text)}")}


def made_known(table):
    """The markers that the players may know, told from the stored table and with no help from the projection."""
    texts = [carried(table.campaign, secrets=False).model_dump_json()]
    for state in map(table.state, GameId):
        texts += [repr(state.stock), *state.fighters()]
        texts += (each.model_dump_json() if each.veil is Veil.OPEN else each.name for each in state.characters)
    return found_in("\n".join(texts)) - {"Qzxstory", "Qzxnote"}
