"""`/rule`: looks a rule up by term, alias or near miss, or browses them by buttons."""

from collections.abc import Callable, Sequence

from bots.chat.dispatch.context import ChatContext
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.text.folding import fold
from bots.chat.text.layout import dotted, rows, split_lines
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words, key_of, nearest, usual_typos
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.campaign import journal_button
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.game import Game, Origin, RuleCard
from bots.chat.toolkit.paging import PAGE, page_of
from engine.errors import Kind

RULES_A_PAGE = 12
MOST_RELATED = 4
SHORTEST_PART = 3

TERM = Option(None, values.rest, Term("placeholder in help", "TERM"), fallback=True)
_OWN = Words("word before a rule of the table's own", "house rule, our own, homebrew")
_ASKING = Words(
    "words around the term that a rule is asked for", "how does, how do, how to, work, works, what is, about"
)
_ORIGINS = {
    Origin.SOURCE: N_("*From the source.* {text}"),
    Origin.PUBLISHED: N_("*Published rule.* {text}"),
    Origin.RULING: N_("*Our ruling.* {text}"),
}
_WAYS_TO_MATCH: tuple[Callable[[str, RuleCard], object], ...] = (
    lambda key, card: key in card.terms.keys,
    lambda key, card: len(key) >= SHORTEST_PART and any(term.startswith(key) for term in card.terms.keys),
    lambda key, card: len(key) > SHORTEST_PART and nearest(key, card.terms.keys, typos=usual_typos(key)),
    lambda key, card: any(
        min(len(key), len(term)) > SHORTEST_PART and (key in term or term in key) for term in card.terms.keys
    ),
)


def _rule(ctx: ChatContext, args: Args) -> Reply:
    if TERM not in args:
        return _index(ctx, args.get(PAGE, 1))
    term = args.scanner.typed[args.given[0].opening :]  # `One Arm` opens with no page's number.
    if end := _OWN.end(fold(term)):
        offers = [journal_button(ctx.t, term[end:].strip(" :")), ctx.button(ctx.t.say("Settings"), vocabulary.SET)]
        raise Complaint(Kind.NOT_FOUND, "I play only the house rules that are among my settings.", buttons=offers)
    key = key_of(without_tail(term).rstrip("?"))
    for game in ctx.registry.games.values():
        if cards := [card for card in game.rules if key == card.id.lower()]:
            return _card(ctx, game, cards[0], ())
    bare = _ASKING.pattern.sub("", fold(without_tail(term).rstrip("?"))).strip()
    command = ctx.registry.by_word(bare)
    keys = (key, key_of(bare), key_of(ctx.t.word(command.words)) if command and not command.rest else "")
    for each in filter(None, keys):
        if cards := _about(each, ctx.game):
            cards.sort(key=lambda card: each not in key_of(ctx.t.word(card.terms)))
            return _card(ctx, ctx.game, cards[0], cards[1 : 1 + MOST_RELATED])
    others = ((game, card) for game in ctx.registry.games.values() for card in _about(key, game)[:1])
    offers = [
        ctx.button(dotted(ctx.t.say(game.title), ctx.t.word(card.terms)), args.words, card.id) for game, card in others
    ]
    offers.append(ctx.button(ctx.t.say("All rules"), vocabulary.RULE))
    raise Complaint(
        Kind.NOT_FOUND, "{game} has no rule about “{text}”.", game=ctx.game.title, text=term, buttons=offers
    )


def _about(key: str, game: Game) -> list[RuleCard]:
    """Those that match in the closest way that any does."""
    found = ([card for card in game.rules if matches(key, card)] for matches in _WAYS_TO_MATCH)
    return next(filter(None, found), [])


def _link(ctx: ChatContext, card: RuleCard) -> Button:
    return ctx.button(ctx.t.word(card.terms), vocabulary.RULE, card.id)


def _index(ctx: ChatContext, page: int) -> Reply:
    t = ctx.t
    cards, next_page = page_of(ctx.game.rules, page, RULES_A_PAGE)
    more = ctx.button(t.say("More…"), vocabulary.RULE, next_page) if next_page else None
    return Reply(
        caption=t.say(ctx.game.title),
        headline=t.say("Rules"),
        body=(t.line("Tap one, or type `{command}` and a term.", command=t.command(vocabulary.RULE)),),
        buttons=rows([*(_link(ctx, card) for card in cards), more]),
        panel=True,
    )


def _card(ctx: ChatContext, game: Game, card: RuleCard, related: Sequence[RuleCard]) -> Reply:
    t = ctx.t
    paragraphs = (t.line(_ORIGINS[origin], text=t.line(text)) for origin, text in card.text)
    own = [Button(t.say("Try it"), t.say(card.example)), ctx.button(t.say("All rules"), vocabulary.RULE)]
    return Reply(
        caption=t.say(game.title),
        headline=t.word(card.terms),
        body=tuple(line for paragraph in paragraphs for line in split_lines(paragraph)),
        buttons=rows([*own, *(_link(ctx, other) for other in related)]),
        result={"rule": card.id, "origins": list(dict.fromkeys(origin.name.lower() for origin, _ in card.text))},
        panel=True,
    )


RULE = Command(
    words=vocabulary.RULE,
    keywords=Words("keywords", "explain, what is, how does, rulebook, meaning"),
    run=_rule,
    summary=N_("Look a rule up"),
    examples=(N_("/rule"), N_("/rule damage")),
    options=(PAGE, TERM),
    menu=True,
)
