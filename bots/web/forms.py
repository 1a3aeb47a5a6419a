"""A sheet's form as it comes back. Only what its visitor changed is played, and never over another's change."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from bots.chat.model.reply import Reply, clip
from bots.chat.text.layout import dotted
from bots.chat.text.translator import Term, Translator
from bots.web.asked import one_line
from bots.web.controls import Control, Edit, Part, Section, Shape
from bots.web.viewer import Viewer

MOST_TRIED = 40
"""Of the changed fields of a refused form, this many are tried by themselves to find the ones at fault."""
LONGEST_VALUE = 40


@dataclass(slots=True)
class Form:
    sections: Sequence[Section]
    typed: dict[str, str] = field(default_factory=dict)
    """The visitor's changes, by key."""
    errors: dict[str, Reply] = field(default_factory=dict)
    """By key. One that belongs to no field is under the empty key."""

    @property
    def controls(self) -> dict[str, Control]:
        return {control.key: control for section in self.sections for control in section.controls}

    @property
    def opened(self) -> str:
        """The values that it is shown with, which come back with it."""
        return json.dumps({key: each.value for key, each in self.controls.items()}, ensure_ascii=False)

    def take(self, t: Translator, sent: Mapping[str, str]) -> None:
        """A field that somebody else has changed since is refused, and sending it again then overrules them."""
        controls = self.controls
        for key, was in _opened(sent).items():
            control, value = controls.get(key), one_line(sent.get(key, ""))
            if value == one_line(was) or (control.value if control else "") == value:
                continue
            if control is None:
                gone = Term("page", "Somebody has taken off the sheet what you changed to “{text}”.")
                self.errors[""] = Reply(headline=t.say(gone, text=clip(value, LONGEST_VALUE)))
                continue
            self.typed[key] = value
            if control.value != was:
                text = Term("page", "Somebody has changed this to “{text}”. Save again to put yours in its place.")
                self.errors[key] = Reply(headline=t.say(text, text=clip(control.said, LONGEST_VALUE) or "—"))

    def _changed(self) -> Iterator[tuple[str, list[Edit]]]:
        """Notes go last first, since striking one renumbers those after it."""
        for section in self.sections:
            controls = section.controls[::-1] if section.part is Part.NOTES else section.controls
            yield from (
                (each.key, list(each.edits(self.typed[each.key]))) for each in controls if each.key in self.typed
            )

    def play(self, viewer: Viewer) -> Reply | None:
        """All of it as one message. None if it was refused, and then the transaction must not be committed."""
        changed = dict(self._changed())
        if self.errors or not any(changed.values()):
            return None if self.errors else Reply()
        reply = viewer.play(_message(edit for edits in changed.values() for edit in edits))
        if not reply.failed:
            return reply
        for key, edits in [*changed.items()][:MOST_TRIED]:
            if edits and (alone := viewer.guest.play(_message(edits))).failed:
                self.errors[key] = alone
        self.errors = self.errors or {"": reply}
        return None


def _opened(sent: Mapping[str, str]) -> dict[str, str]:
    try:
        return {key: value for key, value in json.loads(sent.get("opened", "")).items() if isinstance(value, str)}
    except (ValueError, AttributeError, RecursionError):
        return {}


def _message(edits: Iterable[Edit]) -> str:
    commands = []
    for (head, tail, _), alike in groupby(edits, lambda each: (each.head, each.tail, bool(each.options))):
        commands.append(" ".join(filter(None, (head, *(each.options for each in alike), tail))))
    return "\n".join(commands)


def differences(before: Sequence[Section], after: Sequence[Section]) -> str:
    """`Vigor d8 → d10 · + Brawny`. A weapon that has come or gone is told by its name alone."""
    arms = [{each.title for each in side if each.part is Part.WEAPON} for side in (before, after)]

    def told(sections: Sequence[Section]) -> Iterator[tuple[str, tuple[str, Control]]]:
        for section in (each for each in sections if each.title not in arms[0] ^ arms[1]):
            scope = f"{section.title}: " if section.part is Part.WEAPON else ""
            yield from ((each.key, (scope, each)) for each in section.controls if each.value)

    old, new = dict(told(before)), dict(told(after))
    parts = [*(f"− {each}" for each in sorted(arms[0] - arms[1])), *(f"+ {each}" for each in sorted(arms[1] - arms[0]))]
    for key, (scope, control) in (old | new).items():
        was, now = (clip(side[key][1].said, LONGEST_VALUE) if key in side else "—" for side in (old, new))
        if control.shape in (Shape.BOX, Shape.PROSE) and (key in old) != (key in new):
            what = control.label if control.shape is Shape.BOX else f"✎ {clip(control.value, LONGEST_VALUE)}"
            parts.append(f"{scope}{'+' if key in new else '−'} {what}")
        elif was != now:
            parts.append(f"{scope}{'' if control.shape is Shape.CHOICE else f'{control.label} '}{was} → {now}")
    return dotted(*parts)
