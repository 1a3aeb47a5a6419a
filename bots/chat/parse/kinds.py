"""Common kinds of weapon and vehicle, whose word in any language finds a thing that is named in another."""

from collections.abc import Collection
from functools import lru_cache

from bots.chat.parse.likeness import matching
from bots.chat.text.folding import fold
from bots.chat.text.words import Words

PISTOL = Words("kind of thing", "pistol, handgun, glock, beretta")
REVOLVER = Words("kind of thing", "revolver")
SHOTGUN = Words("kind of thing", "shotgun")
RIFLE = Words("kind of thing", "rifle, carbine, winchester")
SUBMACHINE_GUN = Words("kind of thing", "submachine gun, smg, uzi")
MACHINE_GUN = Words("kind of thing", "machine gun")
KINDS = (
    *(PISTOL, REVOLVER, SHOTGUN, RIFLE, SUBMACHINE_GUN, MACHINE_GUN),
    Words("kind of thing", "bow, longbow, shortbow"),
    Words("kind of thing", "crossbow"),
    Words("kind of thing", "grenade"),
    Words("kind of thing", "knife, dagger"),
    Words("kind of thing", "machete"),
    Words("kind of thing", "sword, longsword, shortsword, greatsword"),
    Words("kind of thing", "katana"),
    Words("kind of thing", "axe, hatchet"),
    Words("kind of thing", "spear"),
    Words("kind of thing", "bat"),
    Words("kind of thing", "club, baton"),
    Words("kind of thing", "crowbar"),
    Words("kind of thing", "hammer, sledgehammer"),
    Words("kind of thing", "pipe"),
    Words("kind of thing", "shovel"),
    Words("kind of thing", "chainsaw"),
    Words("kind of thing", "staff"),
    Words("kind of thing", "whip"),
    Words("kind of thing", "bite"),
    Words("kind of thing", "claws, claw"),
    Words("kind of thing", "car, jeep"),
    Words("kind of thing", "truck, pickup"),
    Words("kind of thing", "van"),
    Words("kind of thing", "bus"),
    Words("kind of thing", "motorcycle, motorbike"),
    Words("kind of thing", "boat"),
)


@lru_cache(maxsize=2048)
def kinds_of(name: str) -> tuple[Words, ...]:
    """Those whose word is in the name: `9mm pistol` is a pistol, and `Crossbow` is no bow."""
    text = fold(name)
    return tuple(kind for kind in KINDS if any(kind.within(text)))


def of_the_kind(word: str, names: Collection[str]) -> tuple[list[str], int]:
    """The names of the kind that the word is, and how much of it says so, since Thai runs on into the next word."""
    ends = {name: max(_end(word, kind) for kind in kinds) for name in names if (kinds := kinds_of(name))}
    end = max(ends.values(), default=0)
    return [name for name in ends if ends[name] == end > 0], end


def _end(word: str, kind: Words) -> int:
    """Another grammatical case counts, but a mere start does not."""
    if matching(word, [each for each in kind.languages if len(each) <= len(word)]):
        return len(word)
    return kind.end(fold(word)) or 0
