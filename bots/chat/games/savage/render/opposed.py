"""How an opposed roll is told."""

from bots.chat.games.savage import buttons, results
from bots.chat.games.savage.render import rolls
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_, Term, figure
from bots.chat.toolkit.action import View
from engine.savage import Attempt, Contest, Side
from engine.savage.rolls import USUAL_TARGET

WINS = {Side.ATTACKER: N_("The attacker wins"), Side.DEFENDER: N_("The defender wins")}


def _side_lines(view: View, role: Term, name: str | None, total: int, attempt: Attempt | None) -> list[Line]:
    t = view.t
    critical = attempt is not None and attempt.roll.critical_failure
    trait = attempt.roll.check.trait if attempt else None
    side = dotted(t.say(role), name, trait and rolls.trait_name(t, trait))
    top = t.line("{side}: *{total}*", side=side, total=rolls.critical_text(t) if critical else figure(total))
    return [top, *([rolls.brief_line(t, attempt.roll)] if attempt else [])]


def contested(view: View, contest: Contest) -> Reply:
    t, verdict, challenge, defence = view.t, contest.verdict, contest.challenge, contest.defence
    lines = _side_lines(view, Term("savage", "Attacker"), contest.attacker, contest.attack.total, challenge)
    offers = [buttons.benny(view, challenge)] if challenge else []
    if defence:
        lines += _side_lines(view, Term("savage", "Defender"), contest.defender, defence.roll.best.total, defence)
        offers.append(buttons.benny(view, defence, t.say("Benny: defender")))
    elif verdict is None and challenge:
        lines.append(faint(t.say("The attacker may spend a Benny first. Then the defender rolls.")))
        offers += buttons.answers(view, challenge, contest.defender)
    elif not contest.attack.critical_failure:
        target = challenge.roll.check.target if challenge else USUAL_TARGET
        lines.append(faint(t.say("Below {target}, so the defender need not roll.", target=target)))
    headline, tone = t.say("{total} to beat", total=contest.attack.total), Tone.NEUTRAL
    if verdict:
        headline = dotted(t.say(WINS[verdict.winner]), rolls.raises_text(t, verdict.raises))
        tone = Tone.GOOD if verdict.winner is (Side.ATTACKER if challenge else Side.DEFENDER) else Tone.BAD
    awaited = f" → {contest.defender}" if contest.defender and not defence else ""
    return Reply(
        caption=dotted(view.name, t.say("Opposed roll") + awaited, view.label),
        headline=headline,
        tone=tone,
        body=tuple(lines),
        buttons=rows(offers),
        result=results.contest(contest),
    )
