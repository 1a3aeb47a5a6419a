"""Each player's last roll, for `/again`.

It is kept in the chat where it was typed, so one made behind the screen is never the group's.
"""

from dataclasses import replace

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.model.reply import Reply
from bots.chat.parse.names import quoted
from bots.chat.text.folding import fold
from bots.chat.text.references import reference_in, without_reference
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import AGAIN, AS, ROLL
from engine.table import Table


def repeated(request: Request, home: Table, sender: str | None, registry: Registry) -> Request:
    """The sender's last roll in place of a bare `/again`. Any other request stays as it is."""
    seated = home.players.get(sender or "")
    if request.words is not AGAIN or request.rest or not (seated and seated.last_roll):
        return request
    return replace(registry.find(seated.last_roll) or Request(ROLL, seated.last_roll, 0), language=request.language)


def remember(home: Table, scene: Scene, request: Request, reply: Reply) -> None:
    if seated := home.players.get(scene.sender or ""):
        line = request.line if request.start or request.words is ROLL else scene.t.command(request.words, request.line)
        seated.last_roll, seated.last_message = _repeatable(scene, line, reply), scene.incoming.message_id


def _repeatable(scene: Scene, line: str, reply: Reply) -> str:
    """The line as `/again` runs it. A button need not say whose turn it was, so that is put in."""
    bare = without_reference(line.removeprefix("/"))
    if reference_in(line) is None or any(AS.end(fold(word)) for word in bare.split()[1:]):
        return bare
    state = scene.state
    rollers = [sheet for each in reply.figures if each.actor and (sheet := state.find(each.actor))]
    if not rollers or rollers[0] is state.active_of(scene.sender):
        return bare
    first = rollers[0]
    together = first.group and any(each is not first and each.group == first.group for each in rollers)
    return f"{bare} {scene.t.option(AS, quoted(first.group if together and first.group else first.name))}"
