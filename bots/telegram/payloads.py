"""What a button carries. A payload is only ever a command run as its tapper, so forging one gains nothing.

Telegram allows 64 bytes. A longer command is kept as a note of its chat, and the payload is the note's key. The
buttons of any campaign but a chat's first start with its number.
"""

import base64
import hashlib
import re

from bots.chat.model.reply import Reply
from bots.store.chats import Note
from bots.store.events import DAY

MAX_PAYLOAD_BYTES = 64
STORED = "#"
STORED_SECONDS = 90 * DAY
_CAMPAIGN = re.compile("([0-9]{1,18}):")


def payload(command: str, prefix: str = "") -> str:
    """After `prefix`, the command itself if it fits, or else its key."""
    if len(f"{prefix}{command}".encode()) <= MAX_PAYLOAD_BYTES and not command.startswith(STORED):
        return prefix + command
    digest = hashlib.sha256(command.encode()).digest()[:15]
    return prefix + STORED + base64.urlsafe_b64encode(digest).decode()


def prefix_of(reply: Reply) -> str:
    return f"{reply.campaign}:" if reply.campaign else ""


def campaign_of(data: str) -> tuple[int, str]:
    """The campaign that a button was made in, and the rest of its payload."""
    found = _CAMPAIGN.match(data)
    return (int(found[1]), data[found.end() :]) if found else (0, data)


def notes_for(reply: Reply, prefix: str = "") -> list[Note]:
    """What must be stored before this reply's buttons are shown."""
    prefix = prefix or prefix_of(reply)
    keys = {payload(b.command, prefix).removeprefix(prefix): b.command for row in reply.buttons for b in row}
    return [Note(key, command, STORED_SECONDS) for key, command in keys.items() if key.startswith(STORED)]


def is_well_formed(data: str) -> bool:
    """Whether a button of ours could carry it."""
    return data.startswith(("/", STORED)) and len(data.encode("utf-8", "replace")) <= MAX_PAYLOAD_BYTES
