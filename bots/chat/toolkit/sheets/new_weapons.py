"""A weapon among things that are bought, found or given: `/buy axe Str+d6 for 20`."""

import re
from typing import Any

from bots.chat.model.complaint import Complaint
from bots.chat.parse import names
from bots.chat.parse.block import ARTICLES
from bots.chat.parse.options import Option
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.toolkit.sheets import things
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.new_things import DICE
from bots.chat.toolkit.sheets.pasted_things import detail, weapon_in
from bots.chat.toolkit.sheets.side_arms import SideArm
from bots.chat.toolkit.sheets.statblock import ON_THE_SHEET
from engine.errors import Kind
from engine.roster import C

_BREAK = re.compile(r"\([^()]*\)|[,;]? |[,;]")


def _end(scanner: Scanner, kit: SheetKit[Any]) -> int:
    """Of the entry at the cursor: at a price or another option, or at a comma that none of its figures follows."""
    for gap in _BREAK.finditer(scanner.folded, scanner.position):
        scanner.position = gap.end()
        if gap[0][0] == "(" or (detail(scanner, kit.pasted_weapon_fields) and not things.a_sum_follows(scanner)):
            continue
        if gap[0] != " " or things.a_sum_follows(scanner) or things.an_option_follows(scanner, gap.start()):
            return gap.start()
    return len(scanner.typed)


def option(kit: SheetKit[Any]) -> Option[SideArm]:
    """Only one whose name or figures tell its kind, so that a `potion 2d4` is none."""

    def read(scanner: Scanner) -> SideArm | None:
        if not DICE.search(scanner.latin, scanner.position) or scanner.typed[scanner.position] in QUOTES:
            return None
        things.opening(scanner, ARTICLES)
        start, end = scanner.position, _end(scanner, kit)
        arm = weapon_in(Scanner(scanner.scene, scanner.typed[start:end]), kit.pasted_weapon_fields)
        if arm is None or arm.unread or not arm.name[0].isalpha():
            return None
        if (kind := kit.weapons.kind(name := things.as_listed(arm.name), arm.changes)) is None:
            return None
        scanner.position = start + arm.end
        own = {path: value for path, value in arm.changes.items() if not path.startswith(ON_THE_SHEET)}
        return SideArm(name, Changes({**kind, **own}))

    return Option(None, read, repeats=True, fallback=True)


def arm(kit: SheetKit[C], sheet: C | None, weapon: SideArm) -> None:
    if sheet is None:
        raise Complaint(Kind.RULE, "A weapon goes on a character's sheet. Say whose it is.")
    name = names.existing(weapon.name, [each.name for each in kit.weapons.carried(sheet)])
    kit.weapons.arm(sheet, name, Changes(weapon.changes))
