"""Any other game in the chat: dice, a few numbers and an order."""

from bots.chat.games.other import checks, health, openings, order, points, sheets
from bots.chat.games.other.hints import HINTS, LACKS
from bots.chat.games.other.improving import IMPROVE
from bots.chat.games.other.rule_cards import RULES
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit.game import Game
from bots.chat.toolkit.sheets.ready import Shelves
from engine.other.sheet import OtherReason
from engine.table import GameId

_READY = Shelves(sheets.KIT, GameId.OTHER, order.start).commands(hero=N_("/heroes Tess"), foes=N_("/bestiary Thug x3"))

GAME = Game(
    id=GameId.OTHER,
    words=Words(
        "game",
        "other, dice, dnd, coc, ~another game, ~d&d, ~d&d 5e, ~dnd 5e, ~dnd5e, ~5e, ~dungeons and dragons,"
        " ~dungeons & dragons, ~pathfinder, ~cthulhu, ~call of cthulhu, ~call of cthulhu 7e, ~coc 7e, ~coc7",
    ),
    title=Term("game title", "D&D / Cthulhu / other"),
    topics={
        Term("other", "Sheets and checks"): (
            checks.COMMAND,
            *health.COMMANDS,
            points.ADJUST,
            points.SANITY,
            IMPROVE,
            *sheets.COMMANDS,
            *_READY,
        ),
        Term("other", "The order"): order.COMMANDS,
    },
    refusals={
        OtherReason.TOO_MANY_NUMBERS: N_("A sheet holds up to {limit} numbers."),
        OtherReason.TOO_LARGE: N_("A number here can be up to {limit}."),
        OtherReason.NO_HIT_POINTS: N_("{name} has no hit points yet.\nGive them a number: `/hp 20`"),
        OtherReason.NO_SUCH_NUMBER: N_(
            "{name} has no “{label}”.\nWrite it like this: `/char stealth +5`, `/char INT 60`\n"
            "Or give the number with the roll: `/stealth +2`, `/listen 20%`"
        ),
        OtherReason.NO_DICE: N_("{name} has no dice for “{label}”.\nWrite them like this: `/char rapier +6 1d8+4`"),
        OtherReason.TOO_LITTLE: N_("{name} has too little: {label} {left}."),
        OtherReason.NO_ORDER: N_("No fight is on.\nStart one: `/init`"),
        OtherReason.NOT_IN_THE_ORDER: N_("{name} is not in the order."),
        OtherReason.ORDER_IS_FULL: N_("The order holds up to {limit} places."),
    },
    rules=RULES,
    pad=lambda scene: sheets.keys(scene, scene.state.active_of(scene.sender)),
    tracker=order.tracker,
    awaited=order.awaited,
    check_named=openings.check_named,
    in_percent=sheets.CHECK,
    hints=HINTS,
    lacks=LACKS,
    kit=sheets.KIT,
    export=sheets.export,
    first_roll=N_("/roll d20+5"),
    demo=N_("/char Mira hp 20 ac 15 stealth +5 spot hidden 60% san 55\n/gear rope\n/npc Wolf hp 7 ac 13\n/init all"),
)
