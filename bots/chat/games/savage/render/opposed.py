"""How an opposed roll is told: a plain one, a Test, a grapple or a push."""

from bots.chat.games.savage import buttons, content_words, results, terms, words
from bots.chat.games.savage.render import conditions, rolls, turns
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.text.layout import dotted, faint, plain, rows
from bots.chat.text.translator import N_, Term, figure
from bots.chat.toolkit.action import View
from engine.savage import Attempt, Contest, Side, Status, grappling
from engine.savage.opposed import TESTS
from engine.savage.rolls import USUAL_TARGET

WINS = {Side.ATTACKER: N_("The attacker wins"), Side.DEFENDER: N_("The defender wins")}
NAMES = {grappling.GRAPPLE: Term("savage", "Grapple"), grappling.PUSH: Term("savage", "Push")}
_TEST = Term("savage", "Test")
_FAILS = {grappling.GRAPPLE: N_("the grapple fails"), grappling.PUSH: N_("the push fails")}
_ICONS: dict[Status | None, str] = {grappling.GRAPPLE: "🤼", grappling.PUSH: "💪"}


def _side_lines(view: View, role: Term, name: str | None, total: int, attempt: Attempt | None) -> list[Line]:
    t = view.t
    critical = attempt is not None and attempt.roll.critical_failure
    trait = attempt.roll.check.trait if attempt else None
    side = dotted(t.say(role), name, trait and terms.trait_name(t, trait))
    top = t.line("{side}: *{total}*", side=side, total=t.say(terms.CRITICAL) if critical else figure(total))
    return [top, *([rolls.dice_line(t, attempt.roll)] if attempt else [])]


def _verdict(view: View, contest: Contest) -> tuple[str, Tone]:
    """Its tone is for the one who has just rolled."""
    t, verdict = view.t, contest.verdict
    if verdict is None:
        return (
            f"⏳ {contest.attacker or view.name}: {t.say('{total} to beat', total=contest.attack.total)}",
            Tone.NEUTRAL,
        )
    if contest.imposed and contest.defender:
        suffered = dotted(content_words.name_of(t, contest.imposed), t.say(terms.SHAKEN) if contest.shaken else "")
        return (
            f"{'💫' if contest.shaken else _ICONS.get(contest.test, '🎭')} {contest.defender}: {suffered}",
            Tone.GREAT if contest.shaken else Tone.GOOD,
        )
    if contest.test is grappling.PUSH and contest.won and contest.defender:
        feet = t.say("pushed back, but stays up") if contest.footing else t.say("pushed back")
        return f"💪 {contest.defender}: {feet}", Tone.GOOD
    tone = Tone.GOOD if verdict.winner is (Side.ATTACKER if contest.challenge else Side.DEFENDER) else Tone.BAD
    if contest.test and not contest.won:
        failed = t.say(_FAILS.get(contest.test, N_("the Test fails")))
        return f"{rolls.ICONS[Tone.BAD]} {contest.attacker or view.name}: {failed}", tone
    name = contest.attacker if verdict.winner is Side.ATTACKER else contest.defender
    winner = t.say(WINS[verdict.winner]) + (f": {name}" if name else "")
    return f"🏆 {dotted(winner, terms.raises_text(t, verdict.raises))}", tone


def _with_no_sheet(view: View, contest: Contest) -> str:
    """What the table must play for a defender who lost."""
    if contest.imposed:
        return content_words.name_of(view.t, contest.imposed)
    return view.t.say("Now Athletics, at −2 after a raise, or fall Prone.")


def contested(view: View, contest: Contest) -> Reply:
    t, challenge, defence = view.t, contest.challenge, contest.defence
    lines = _side_lines(view, Term("savage", "Attacker"), contest.attacker, contest.attack.total, challenge)
    offers, notes = [buttons.benny(view, challenge)] if challenge else [], []
    if defence:
        lines += _side_lines(view, Term("savage", "Defender"), contest.defender, defence.roll.best.total, defence)
        held = contest.test and not contest.won
        offers.append(None if held else buttons.benny(view, defence, t.say("Benny: defender")))
        if footing := contest.footing:
            made = footing.attempt
            lines += _side_lines(view, Term("savage", "Footing"), made.actor, made.roll.best.total, made)
            offers.append(buttons.benny(view, made, t.say("Benny: footing")) if footing.left else None)
        elif contest.won and contest.defender is None and contest.test in grappling.TRAITS:
            notes.append(plain(_with_no_sheet(view, contest)))
    elif contest.verdict is None and challenge:
        notes.append(faint(t.say("The attacker may spend a Benny first. Then the defender rolls.")))
        offers += buttons.answers(view, challenge, contest.defender)
    elif not contest.attack.critical_failure:
        target = challenge.roll.check.target if challenge else USUAL_TARGET
        notes.append(faint(t.say("Below {target}, so the defender need not roll.", target=target)))
    if contest.imposed in TESTS and contest.defender and defence:
        other = content_words.CONDITIONS[
            Status.VULNERABLE if contest.imposed is Status.DISTRACTED else Status.DISTRACTED
        ]
        offers.insert(
            0,
            view.button(t.say("Instead: {condition}", condition=other), words.INSTEAD, other, reference=defence.number),
        )
    if contest.test and challenge:
        notes += conditions.still_shaken(view, [view.table.savage.find(contest.attacker or "")])
    headline, tone = _verdict(view, contest)
    sides = " → ".join(filter(None, [contest.attacker or (view.name if challenge else ""), contest.defender]))
    what = t.say(NAMES.get(contest.test, _TEST)) if contest.test else t.say("Opposed roll")
    reply = Reply(
        headline=headline,
        tone=tone,
        caption=dotted(sides or view.name, what, view.label),
        working=tuple(lines),
        body=tuple(notes),
        buttons=rows([*offers, buttons.amend(view)]),
        result=results.contest(contest),
    )
    return turns.carried_on(view, reply, [*offers, buttons.amend(view)]) if contest.test and contest.verdict else reply
