"""A campaign's file, which the page hands to `/resume`."""

from collections.abc import Mapping

from bots.chat.dispatch.context import ChatContext
from bots.chat.model.reply import Reply
from bots.chat.parse.options import Args
from bots.chat.text.translator import N_
from bots.chat.toolkit.asking import confirm
from engine.campaign.journal import Journal
from engine.campaign_file import CampaignFile, FileReason, is_in_play
from engine.errors import Reason
from engine.projection import is_open
from engine.table import GameId

REFUSALS: Mapping[Reason, str] = {
    FileReason.NO_CAMPAIGN: N_("That file is no campaign of mine, or it has been changed.\nDownload it again."),
    FileReason.NEWER_FILE: N_("A newer version of me made that file.\nAsk whoever runs this bot to update it."),
}


def _secrets(ctx: ChatContext) -> dict[str, int]:
    """How much there is that a player's file cannot hold."""
    table, campaign = ctx.table, ctx.table.campaign
    sheets = (each for state in map(table.state, GameId) for each in (*state.characters, *state.backstage))
    return {
        "foes": sum(not is_open(table, each) for each in sheets),
        "notes": len(Journal(campaign, secret=True)) + len(campaign.gm_labels),
        "entries": len(campaign.gm_library),
    }


def upload(ctx: ChatContext, args: Args) -> Reply:
    """The reply is for the page alone, so its question may count the GM's secrets."""
    file = CampaignFile(ctx.incoming.file)
    if not file.has_secrets and any((lost := _secrets(ctx)).values()):
        text = N_(
            "This is a player's file, with none of the GM's secrets. It takes the place of all that is here.\n"
            "Lost with that: secret foes {foes}, the GM's notes {notes}, secret entries of the library {entries}."
        )
        confirm(args, text, **lost)
    elif is_in_play(ctx.table):
        confirm(args, N_("The file takes the place of all the sheets, the fight, the journal and the library here."))
    file.replace(ctx.table, ctx.player)
    return Reply(headline=ctx.t.say("The campaign is loaded from its file."), result={"resumed": True})
