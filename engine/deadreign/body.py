"""What a blow, care or the passing of time does to a body (D6 to D8, D12, D13, D20, D28). No dice are thrown here."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from pydantic import BaseModel

from engine.bounds import Amount, Figure, Serial
from engine.campaign.state import HOUR, MINUTE
from engine.deadreign.sheet import Body, Pool, Sheet, State

HALF = 50
DEATH_BLOW_SDC = 12
"""With less S.D.C. than this, a softened Death Blow halves the H.P. instead."""


class Lands(StrEnum):
    BODY = auto()
    ARMOR = auto()
    NOTHING = auto()


class Finisher(StrEnum):
    KNOCKOUT = auto()
    DEATH_BLOW = auto()


@dataclass(frozen=True, slots=True)
class Protection:
    """Worn and Natural A.R. Nought is none."""

    worn: Amount = 0
    natural: Amount = 0


def protection_of(sheet: Sheet, body: Body) -> Protection:
    broken = sheet.armor is not None and body.armor <= 0
    return Protection(0 if broken else sheet.ar, sheet.nar)


def where_it_lands(total: int, protection: Protection) -> Lands:
    """A tie goes to the armour: only a higher To Strike gets through."""
    if protection.worn and total <= protection.worn:
        return Lands.ARMOR
    return Lands.NOTHING if protection.natural and total <= protection.natural else Lands.BODY


def share(points: int, percent: int) -> int:
    """Fractions of damage round down, to at least 1."""
    return max(1, points * percent // 100) if points > 0 else 0


class Blow(BaseModel):
    kind: Literal["blow"] = "blow"
    number: Serial
    amount: Amount = 0
    total: Figure | None = None
    """The To Strike total, if there was one."""
    lands: Lands | None = None
    """Set when the A.R. has no say."""
    head: bool = False
    finisher: Finisher | None = None
    blunt: bool = False
    waiting: bool = False
    """It only keeps the place of a hit that is not answered yet."""
    softened: bool | None = None
    """How the roll with the impact went, once it is made."""


class Landed(NamedTuple):
    lands: Lands
    amount: int


def landing(sheet: Sheet, body: Body, blow: Blow) -> Lands:
    if blow.lands or blow.total is None:
        return blow.lands or Lands.BODY
    return where_it_lands(blow.total, protection_of(sheet, body))


def suffer(sheet: Sheet, body: Body, blow: Blow) -> Landed:
    """Change `body` by one blow."""
    lands = landing(sheet, body, blow)
    if blow.waiting or body.dead or lands is Lands.NOTHING:
        return Landed(lands, 0)
    if lands is Lands.ARMOR:
        body.armor = max(0, body.armor - blow.amount)
        return Landed(lands, blow.amount)
    if sheet.is_object:
        body.sdc = max(0, body.sdc - blow.amount)
        return Landed(lands, blow.amount)
    amount = _death_blow(body, blow) if blow.finisher is Finisher.DEATH_BLOW else _wound(sheet, body, blow)
    check_death(sheet, body)
    return Landed(lands, amount)


def felt(amount: int, finisher: Finisher | None, *, softened: bool) -> int:
    """A knockout is double damage however it is taken; any other blow can be halved."""
    if finisher is Finisher.KNOCKOUT:
        return 2 * amount
    return share(amount, HALF) if softened else amount


def _wound(sheet: Sheet, body: Body, blow: Blow) -> int:
    amount = felt(blow.amount, blow.finisher, softened=bool(blow.softened))
    headshot = blow.head and sheet.zombie
    if headshot and sheet.head:
        body.head = max(0, body.head - amount)
        return amount
    absorbed = 0 if headshot else min(body.sdc, amount)
    body.sdc -= absorbed
    body.hp -= amount - absorbed
    body.unconscious |= blow.finisher is Finisher.KNOCKOUT and not blow.softened
    return amount


def _death_blow(body: Body, blow: Blow) -> int:
    if blow.softened and body.sdc >= DEATH_BLOW_SDC:
        lost = share(body.sdc, HALF)
        body.sdc -= lost
        return lost
    lost = share(body.hp, HALF) if blow.softened else max(0, body.hp)
    body.hp -= lost
    return lost


def fatal_hp(sheet: Sheet) -> int:
    return 0 if sheet.zombie else -sheet.pe - 1


def check_death(sheet: Sheet, body: Body) -> None:
    beheaded = sheet.zombie and sheet.head > 0 and body.head <= 0
    body.dead |= beheaded or (sheet.hp is not None and (body.hp <= fatal_hp(sheet) or body.coma > sheet.pe * HOUR))
    if body.dead:
        _stop_bleeding(body)


class Happening(StrEnum):
    TIME = auto()
    BLEED = auto()
    BANDAGE = auto()
    HEAL = auto()
    LOSE = auto()
    STABILISED = auto()
    NOT_STABILISED = auto()


class BodyChange(BaseModel):
    """Anything but a blow."""

    kind: Literal["change"] = "change"
    what: Happening
    amount: Amount = 0
    """Seconds or points."""
    pool: Pool | None = None
    """What is healed or lost. With None it is the H.P. and then the S.D.C."""


def undergo(sheet: Sheet, body: Body, change: BodyChange) -> None:
    """Change `body` by time or by care. Nothing changes the dead."""
    if body.dead:
        return
    if change.what is Happening.TIME:
        _pass_time(sheet, body, change.amount)
    elif change.what is Happening.HEAL:
        _heal(sheet, body, change.amount, change.pool)
    elif change.what is Happening.LOSE:
        _lose(sheet, body, change.amount, change.pool or Pool.HP)
    elif change.what is Happening.BLEED:
        body.bleeding = True
    else:
        _stop_bleeding(body)
    if sheet.state_with(body) is not State.COMA:
        body.coma = body.retry = 0
    elif change.what is Happening.STABILISED:
        body.hp, body.unconscious, body.coma, body.retry = 1, True, 0, 0
    elif change.what is Happening.NOT_STABILISED:
        body.retry = HOUR


def _stop_bleeding(body: Body) -> None:
    body.bleeding, body.bled = False, 0


def _pass_time(sheet: Sheet, body: Body, seconds: int) -> None:
    if sheet.hp is None:
        return
    body.retry = max(0, body.retry - seconds)
    until_coma = 0 if body.hp <= 0 else body.hp * MINUTE - body.bled if body.bleeding else seconds
    body.coma += max(0, seconds - until_coma)
    if body.bleeding:
        minutes, body.bled = divmod(body.bled + seconds, MINUTE)
        body.hp = max(body.hp - minutes, fatal_hp(sheet))
    check_death(sheet, body)


def _lose(sheet: Sheet, body: Body, points: int, pool: Pool) -> None:
    left = getattr(body, pool) - points
    setattr(body, pool, left if pool is Pool.HP else max(0, left))
    check_death(sheet, body)


def _heal(sheet: Sheet, body: Body, points: int, only: Pool | None) -> None:
    for pool in (only,) if only else (Pool.HP, Pool.SDC):
        gained = min(points, sheet.full(pool) - getattr(body, pool))
        setattr(body, pool, getattr(body, pool) + gained)
        points -= gained
    if only is not Pool.ARMOR and body.hp > 0:
        body.unconscious = False
