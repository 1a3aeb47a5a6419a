"""`taokost chat --json`: one object a line in, one line out for each."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Any, BinaryIO

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveInt, StrictBool, StrictInt, ValidationError

from bots.chat.model.reply import Button, Reply, plain_text
from bots.console.session import MAX_TOPIC, PLAYER_PREFIX, Seat, Session
from engine.dice.source import ScriptedSource

LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
"""JSON allows these in a string, but many readers would end the line there."""


def _epoch_seconds(iso: object) -> float:
    """A time that names no zone is in UTC."""
    moment = datetime.fromisoformat(str(iso))
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


class Request(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str
    chat: str | None = None
    player: str | None = Field(default=None, alias="from")
    private: StrictBool | None = None
    topic: str | None = Field(default=None, max_length=MAX_TOPIC)
    at: Annotated[float, Field(gt=0), BeforeValidator(_epoch_seconds)] | None = None
    dice: dict[PositiveInt, list[StrictInt]] | None = None
    cards: list[str] | None = None


def run(session: Session, seat: Seat, lines: Iterable[bytes], output: BinaryIO) -> None:
    """Answer until the input ends. `seat` fills in what a request leaves out."""
    for line in lines:
        if line.strip():
            text = json.dumps(answer(session, seat, line), ensure_ascii=False, default=dict).translate(LINE_BREAKS)
            output.write(text.encode("utf-8", "backslashreplace") + b"\n")
            output.flush()


def answer(session: Session, seat: Seat, line: bytes) -> dict[str, Any]:
    """A line that is no request runs nothing, and gets `input_error`."""
    try:
        request = Request.model_validate(json.loads(line))
    except ValidationError as error:
        first = error.errors()[0]
        complaint = f"{first['loc'][0]}: {first['msg']}" if first["loc"] else "the line is not a JSON object"
        return _shown(None) | {"input_error": complaint}
    except (ValueError, RecursionError):
        return _shown(None) | {"input_error": "the line is not JSON in UTF-8"}
    source = ScriptedSource(request.dice, request.cards)
    chat, player = request.chat or seat.chat, request.player or seat.player
    seat = Seat(chat=chat, player=player, private=bool(request.private), topic=request.topic or "")
    shown = _shown(session.say(seat, request.text, source=source, at=request.at))
    return shown | {"script_error": problem} if (problem := source.problem()) else shown


def _shown(reply: Reply | None) -> dict[str, Any]:
    if reply is None:
        return {"text": None, "buttons": [], "result": {}, "mentions": []}
    buttons = [_key(button) for row in reply.buttons for button in row]
    mentions = [mention.player.removeprefix(PLAYER_PREFIX) for mention in reply.mentions]
    return {"text": plain_text(reply), "buttons": buttons, "result": reply.result, "mentions": mentions}


def _key(button: Button) -> dict[str, object]:
    extras = {"url": button.url, "private": button.private}
    return {"label": button.label, "command": button.command} | {name: each for name, each in extras.items() if each}
