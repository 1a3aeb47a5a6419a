"""The commands of one message, each settled at the table that the ones before it have left. Story goes no further."""

import re
from dataclasses import replace

from bots.chat.dispatch.hearing.continuing import with_more
from bots.chat.dispatch.hearing.cutting import (
    MAX_COMMANDS,
    MAX_MESSAGE,
    Mark,
    Written,
    one_slip_away,
    written_in,
)
from bots.chat.dispatch.hearing.talk import is_a_reminder, verb_at
from bots.chat.dispatch.lookup.leads import leads_somewhere, ranked
from bots.chat.dispatch.lookup.wording import FORM, MOST_LETTERS, Term, Wording, mentions
from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.resolving.resolver import resolve
from bots.chat.dispatch.resolving.saved_rolls import shortcut_at
from bots.chat.dispatch.resolving.traits import is_complete, named_check
from bots.chat.model.complaint import Complaint, UnknownCommandError
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Button
from bots.chat.parse.names import everyone
from bots.chat.parse.options import Args
from bots.chat.text.alphabet import DIE, latin
from bots.chat.text.folding import fold
from bots.chat.text.prefixes import first_word
from bots.chat.text.translator import N_
from bots.chat.text.words import language_of
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import ALL, AS, ROLL, VS
from engine.errors import Kind, Refusal

_A_WHOLE_WORD = re.compile(r"[^/\\]*")


class TalkError(Exception):
    """The message has turned out to hold no command."""


def unknown_command(line: str) -> UnknownCommandError:
    return UnknownCommandError(Kind.SYNTAX, N_("I don't know the command “{text}”."), text=line)


class Story:
    def __init__(self, incoming: Incoming, registry: Registry, *, bare: bool) -> None:
        self._incoming, self._registry = incoming, registry
        self.written = written_in(incoming, registry, bare=bare)
        self._told = False
        self.half_meant = False
        """The last request may be talk that only looks like a command, and is if it cannot be played as written."""

    def check_size(self) -> None:
        """Talk may be of any size, so a message that could be talk is refused only at its first command."""
        if any(each.sure for each in self.written):
            self._refuse_if_too_large()

    def _refuse_if_too_large(self) -> None:
        if len(self._incoming.text) > MAX_MESSAGE:
            raise Complaint(Kind.LIMIT, "A message can be up to {limit} characters long.", limit=MAX_MESSAGE)
        if len(self.written) > MAX_COMMANDS:
            raise Complaint(Kind.LIMIT, "One message can hold up to {limit} commands.", limit=MAX_COMMANDS)

    def request(self, written: Written, scene: Scene, shortcuts: dict[str, str]) -> Request | None:
        """What it asks for; None when it is story."""
        self.half_meant = False
        told, registry = self._told or written.after_story, self._registry
        shortcuts = {} if written.mark is Mark.NOTHING else shortcuts
        request = resolve(written.line, registry, shortcuts, scene)
        if not (written.sure and request) and not shortcut_at(written.line, shortcuts):
            request = self._if_meant(written, request, scene)
        if request is None:
            self._told = True
            return None
        self._refuse_if_too_large()
        request, story_follows = with_more(request, written.more, scene, registry)
        self._told = told or story_follows
        if written.mark is Mark.BRACKETS and not self._is_a_roll(request, scene):
            return None
        if told and registry.command_for(request, scene).destructive:
            raise Complaint(
                Kind.SYNTAX,
                "“{text}” removes or resets something, and it came after story, so I did nothing.\n"
                "Tap it if you mean it.",
                text=f"/{request.line}",
                buttons=[Button(f"/{request.line}", f"/{request.line}")],
            )
        return request

    def _if_meant(self, written: Written, request: Request | None, scene: Scene) -> Request | None:
        match written.mark:
            case Mark.BRACKETS:
                return self._in_brackets(written.line, request, scene)
            case Mark.NOTHING:
                return request if request and self._is_a_statement(written.line, request, scene) else None
            case Mark.SLASH if request:
                return request
            case Mark.BANG if request and self._is_an_exclamation(written.line, request, scene):
                return None
        if request and self._args(request, scene):
            self.half_meant = written.mark is Mark.ADDRESS and len(self.written) == 1
            return request
        if request is None and written.mark is not Mark.ADDRESS and self._is_for_us(written, scene):
            raise unknown_command(written.line)
        return None

    def _is_an_exclamation(self, line: str, request: Request, scene: Scene) -> bool:
        """`!notice everyone` hails the group. After `!`, a trait with no number must be the sender's own roll."""
        named = named_check(line, self._registry, scene)
        if named is None or re.search("[0-9]", fold(line)) or (args := self._args(request, scene)) is None:
            return False
        options = [each.option.words for each in args.given]
        return ALL in options or not (named.on_sheet or AS in options)

    def _is_for_us(self, written: Written, scene: Scene) -> bool:
        """An unknown word after a prefix. A Latin one is for another bot in most groups, unless it is near ours."""
        line, registry = written.line, self._registry
        if written.sure:
            return True
        if written.mark is Mark.BANG:
            return not (written.after_story or self._told) and one_slip_away(line, registry.spellings)
        word = first_word(line.lstrip("0123456789 "))
        if not word or not _A_WHOLE_WORD.fullmatch(line.partition(" ")[0]):
            return False
        if (
            any(map(language_of, word))
            or self._incoming.only_bot
            or self._incoming.private
            or any(each.sure for each in self.written)
        ):
            return True
        own_checks = (word for each in registry.games[scene.playing].pad(scene) for word in Term.of(each.label).words)
        is_near = one_slip_away(line, registry.spellings) or one_slip_away(line, own_checks)
        return is_near or self._is_about_the_game(line, scene)

    def _is_about_the_game(self, line: str, scene: Scene) -> bool:
        """It names a character or one's own thing, opens as a question, or has later words that lead somewhere."""
        own = scene.state.active_of(scene.sender)
        if own and fold(first_word(line)) in map(fold, own.gear):
            return True
        named = [(each.opening, each.end) for each in mentions(scene, line[:MOST_LETTERS])]
        wording = Wording(line, named)
        found, opening = ranked(wording, scene, self._registry), len(first_word(line))
        later = [each for each in found if any(at > opening and fit >= FORM for at, fit in each.places.items())]
        return bool(named) or (wording.opens_plainly and line.count(" ") > 2 and wording.asks) or leads_somewhere(later)

    def _is_a_roll(self, request: Request, scene: Scene) -> bool:
        command = self._registry.command_for(request, scene)
        return command.rolls or command.answers or bool(command.action and command.action.odds)

    def _args(self, request: Request, scene: Scene) -> Args | None:
        try:
            return self._registry.args_of(request, scene)
        except (Complaint, Refusal):
            return None

    def _in_brackets(self, line: str, request: Request | None, scene: Scene) -> Request | None:
        """A roll, a check or a trait. One that does not read is an error if it holds a number or a target."""
        folded, registry = fold(line), self._registry
        has_dice = DIE.search(latin(folded, any_layout=False)) or registry.short_form.match(folded)
        if request is None or not self._is_a_roll(request, scene):
            return Request(ROLL, line, 0) if has_dice else None
        if request.words is ROLL:
            return request if has_dice or request.kept or (request.start and re.search("[0-9]", folded)) else None
        named = named_check(line, registry, scene)
        telling = re.search("[0-9]", folded) or VS.pattern.search(folded) or (named and named.on_sheet)
        is_named = request.start > 1 or request.kept
        return request if is_named and (telling or self._args(request, scene)) else None

    def _is_a_statement(self, line: str, request: Request, scene: Scene) -> bool:
        """A roll verb and then a whole check, or a trait on the sender's sheet."""
        registry, verb = self._registry, verb_at(line)
        said = line[verb[1] :] if verb else line
        if request.start == 1 or is_a_reminder(said):
            return False
        if request.words is ROLL:  # The check's word is a label beside dice that the check has no use for.
            check, self.half_meant = registry.by_word(said), True
            return bool(check and check.start > 1 and registry.is_check(check.words))
        named = named_check(said, registry, scene)
        if (not registry.by_word(said) and not (named and named.on_sheet)) or (
            args := self._args(request, scene)
        ) is None:
            return False
        if any(each.coined for each in args.given):
            return False
        command, game = registry.pick(request.words, registry.games[scene.playing])
        scene, self.half_meant = replace(scene, game_id=game.id), True
        names = everyone(scene)
        aimed = any(each.option.words is not AS and each.value in names for each in args.given)
        if aimed or command.passive:
            return True
        for_all = any(each.option.words is ALL for each in args.given)
        if command.answers or (command.own and not for_all):
            return not scene.is_gm
        return not (scene.state.fighters() or for_all) and is_complete(request)
