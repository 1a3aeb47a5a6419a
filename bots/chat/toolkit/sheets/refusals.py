"""The texts for what the engine's belongings refuse."""

from collections.abc import Mapping

from bots.chat.text.translator import N_
from engine.belongings import BelongingsReason
from engine.errors import Reason

REFUSALS: Mapping[Reason, str] = {
    BelongingsReason.COUNT_OUT_OF_RANGE: N_("A count can be from 0 to {limit}."),
    BelongingsReason.SPARE_NEEDS_SHOTS: N_("Say first how many shots it holds.\nLike this: `/weapon pistol shots 6`"),
    BelongingsReason.TOO_MANY_THINGS: N_("A sheet holds up to {limit} things.\nSee what could go: `/gear`"),
    BelongingsReason.NOTES_TOO_LONG: N_("A sheet holds up to {limit} characters of notes.\nSee what could go: `/note`"),
    BelongingsReason.NOT_ENOUGH: N_("Not enough: {thing} ×{count}."),
    BelongingsReason.NO_SUCH_THING: N_("There is no “{text}” among these things.\nSee what there is: `/gear`"),
    BelongingsReason.MEMBER_IS_FIGHTING: N_("{name} fights as one of a group.\nRename the group, or wait for the end."),
    BelongingsReason.NO_SUCH_NOTE: N_("There is no note {number}.\nSee those that there are: `/note`"),
}
