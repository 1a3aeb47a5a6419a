"""An example that names the table's own characters, in place of those of the game's demonstration table."""

from bots.chat.dispatch.registry import Registry
from bots.chat.parse.likeness import folded, matching
from bots.chat.parse.names import quoted
from bots.chat.text.prefixes import unprefixed
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import CHAR, NPC

_SHORTEST_NAME = 3


def with_own_names(example: str, scene: Scene, registry: Registry) -> str:
    """Heroes stand in for heroes, the sender's first, and the cast for foes. Where there are too few, it stays."""
    word, *parts = example.split(" ")
    made = (registry.by_word(unprefixed(line)) for line in scene.t.say(registry.games[scene.game_id].demo).split("\n"))
    sides = {each.rest.partition(" ")[0]: each.words for each in made if each and each.words in (CHAR, NPC)}
    if (own_word := registry.by_word(unprefixed(word))) is None or own_word.words in (CHAR, NPC):
        return example
    for place, part in enumerate(parts):
        stem = folded(part).words
        if len(stem) >= _SHORTEST_NAME and not part[0].islower() and (found := matching(stem, sides)):
            own = scene.state.active_of(scene.sender)
            sheets = (
                sorted(scene.state.present(), key=lambda each: each is not own)
                if sides[found[0]] is CHAR
                else scene.state.cast()
            )
            names = (quoted(each.name) for each in sheets if each.standing)
            parts[place] = next((name for name in names if name not in parts), part)
    return " ".join([word, *parts])
