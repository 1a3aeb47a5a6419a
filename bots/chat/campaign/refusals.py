"""The texts for what the engine's campaign refuses."""

from collections.abc import Mapping

from bots.chat.text.translator import N_
from engine.campaign.reasons import CampaignReason as Why
from engine.errors import Reason

REFUSALS: Mapping[Reason, str] = {
    Why.TOO_LONG_A_TIME: N_("Up to {limit} days can pass at one go."),
    Why.TOO_MANY_SUPPLIES: N_("There can be up to {limit} kinds of supplies."),
    Why.TOO_LARGE_A_RATION: N_("A day's ration can be up to {limit}."),
    Why.TOO_MANY_NOTES: N_("The journal holds up to {limit} notes.\nStrike one out first: `/note party 12 off`"),
    Why.CAMPAIGN_IS_FULL: N_(
        "The journal and the library are full: together they hold {limit} MB.\n"
        "Strike out a note, or delete a table, first."
    ),
    Why.NO_SUCH_ENTRY: N_("The journal has no note {number}."),
    Why.NOT_THE_AUTHOR: N_("Only its author or the GM can strike that note out."),
    Why.LIBRARY_IS_FULL: N_("The library holds up to {limit} of those.\nDelete one first."),
    Why.NOT_IN_THE_LIBRARY: N_("The library has no “{text}”."),
    Why.ONLY_A_NAME: N_("The figures of “{text}” are the GM's, and only the GM who has them can bring it."),
    Why.TOO_LITTLE_MONEY: N_("There is not enough money for that."),
    Why.TOO_MUCH_MONEY: N_("A sum can be up to {limit}."),
    Why.NOBODY_PRESENT: N_("No hero is here for that.\nSee who is: `/status`"),
    Why.TOO_MANY_MODIFIERS: N_("An effect can have up to {limit} modifiers."),
    Why.TOO_LARGE_A_NUMBER: N_("That number can be up to {limit}."),
    Why.LASTS_NO_TIME: N_("An effect must last some time."),
    Why.NO_SUCH_LABEL: N_("{name} is under no such effect."),
    Why.TOO_MANY_SECRET_LABELS: N_("There can be up to {limit} secret labels.\nSee what could go: `/effect`"),
    Why.TOO_FEW_ROWS: N_("A table needs at least two rows, each on a line of its own."),
    Why.TOO_MANY_ROWS: N_("A table can have up to {limit} rows."),
    Why.ROW_TOO_LONG: N_("A row can be up to {limit} characters long, and “{text}” is longer."),
    Why.ROW_BACKWARDS: N_("The row {low}–{high} runs backwards."),
    Why.GAP: N_("The table has no row for {number}.\nAdd one, or put the right dice after the table's name."),
    Why.OVERLAP: N_("The table has two rows for {number}."),
    Why.ROWS_DO_NOT_FIT: N_("Those dice have {totals} totals, and the rows are {rows}.\nNumber the rows."),
    Why.TABLES_TOO_DEEP: N_("Tables can go up to {limit} deep, and “{text}” went deeper."),
    Why.TAKEN_ALREADY: N_("That find has been taken already."),
}
