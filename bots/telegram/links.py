"""Links that open the bot in Telegram."""

PRIVATE_COMMANDS = ("page",)
"""What a link may run in the private chat. Anybody can make such a link, so these must be harmless."""


def to_group(username: str, *, pinning: bool = False) -> str:
    """It adds the bot to a group. With `pinning` an admin uses it to give the bot that one right."""
    return f"https://t.me/{username}?startgroup=play{'&admin=pin_messages' if pinning else ''}"


def to_private(username: str, command: str) -> str:
    """`command` is its English word."""
    return f"https://t.me/{username}?start={command}"


def followed(text: str) -> str:
    """The command that a link to the private chat stands for, if this is the text that such a link sends."""
    start, _, command = text.partition(" ")
    return f"/{command}" if start == "/start" and command in PRIVATE_COMMANDS else text
