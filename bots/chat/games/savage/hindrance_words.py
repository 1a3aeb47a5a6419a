"""The names of the Hindrances that change no figure, and of the Arcane Backgrounds.

Many are everyday words and would cut a character's name short, so they are read only after their field's word.
"""

from bots.chat.text.words import Words
from engine.savage.backgrounds import Background
from engine.savage.hindrances import Hindrance

MINOR = Words("weight of a Hindrance", "minor")
MAJOR = Words("weight of a Hindrance", "major")

HINDRANCES: dict[str, Words] = {
    Hindrance.ALL_THUMBS: Words("savage hindrance", "All Thumbs"),
    Hindrance.ANEMIC: Words("savage hindrance", "Anemic"),
    Hindrance.BIG_MOUTH: Words("savage hindrance", "Big Mouth"),
    Hindrance.CANT_SWIM: Words("savage hindrance", "Can't Swim"),
    Hindrance.CAUTIOUS: Words("savage hindrance", "Cautious"),
    Hindrance.DEATH_WISH: Words("savage hindrance", "Death Wish"),
    Hindrance.DOUBTING_THOMAS: Words("savage hindrance", "Doubting Thomas"),
    Hindrance.ILLITERATE: Words("savage hindrance", "Illiterate"),
    Hindrance.LOYAL: Words("savage hindrance", "Loyal"),
    Hindrance.MILD_MANNERED: Words("savage hindrance", "Mild Mannered"),
    Hindrance.POVERTY: Words("savage hindrance", "Poverty"),
    Hindrance.QUIRK: Words("savage hindrance", "Quirk"),
    Hindrance.STUBBORN: Words("savage hindrance", "Stubborn"),
    Hindrance.ARROGANT: Words("savage hindrance", "Arrogant"),
    Hindrance.BLINDNESS: Words("savage hindrance", "Blind"),
    Hindrance.BLOODTHIRSTY: Words("savage hindrance", "Bloodthirsty"),
    Hindrance.CODE_OF_HONOR: Words("savage hindrance", "Code of Honor, ~code of honour"),
    Hindrance.CURIOUS: Words("savage hindrance", "Curious"),
    Hindrance.ELDERLY: Words("savage hindrance", "Elderly"),
    Hindrance.HEROISM: Words("savage hindrance", "Heroic"),
    Hindrance.IMPULSIVE: Words("savage hindrance", "Impulsive"),
    Hindrance.MUTE: Words("savage hindrance", "Mute"),
    Hindrance.ONE_ARM: Words("savage hindrance", "One Arm"),
    Hindrance.ONE_EYE: Words("savage hindrance", "One Eye"),
    Hindrance.OVERCONFIDENT: Words("savage hindrance", "Overconfident"),
    Hindrance.TONGUE_TIED: Words("savage hindrance", "Tongue-Tied"),
    Hindrance.BAD_EYES: Words("savage hindrance", "Bad Eyes"),
    Hindrance.MAJOR_BAD_EYES: Words("savage hindrance", "Bad Eyes (Major), ~major bad eyes, ~bad eyes major"),
    Hindrance.DELUSIONAL: Words("savage hindrance", "Delusional"),
    Hindrance.MAJOR_DELUSIONAL: Words("savage hindrance", "Delusional (Major), ~major delusional, ~delusional major"),
    Hindrance.DRIVEN: Words("savage hindrance", "Driven"),
    Hindrance.MAJOR_DRIVEN: Words("savage hindrance", "Driven (Major), ~major driven, ~driven major"),
    Hindrance.ENEMY: Words("savage hindrance", "Enemy"),
    Hindrance.MAJOR_ENEMY: Words("savage hindrance", "Enemy (Major), ~major enemy, ~enemy major"),
    Hindrance.GREEDY: Words("savage hindrance", "Greedy"),
    Hindrance.MAJOR_GREEDY: Words("savage hindrance", "Greedy (Major), ~major greedy, ~greedy major"),
    Hindrance.HABIT: Words("savage hindrance", "Habit"),
    Hindrance.MAJOR_HABIT: Words("savage hindrance", "Habit (Major), ~major habit, ~habit major"),
    Hindrance.HARD_OF_HEARING: Words("savage hindrance", "Hard of Hearing"),
    Hindrance.MAJOR_HARD_OF_HEARING: Words(
        "savage hindrance", "Hard of Hearing (Major), ~major hard of hearing, ~hard of hearing major"
    ),
    Hindrance.JEALOUS: Words("savage hindrance", "Jealous"),
    Hindrance.MAJOR_JEALOUS: Words("savage hindrance", "Jealous (Major), ~major jealous, ~jealous major"),
    Hindrance.OBLIGATION: Words("savage hindrance", "Obligation"),
    Hindrance.MAJOR_OBLIGATION: Words("savage hindrance", "Obligation (Major), ~major obligation, ~obligation major"),
    Hindrance.PACIFIST: Words("savage hindrance", "Pacifist"),
    Hindrance.MAJOR_PACIFIST: Words("savage hindrance", "Pacifist (Major), ~major pacifist, ~pacifist major"),
    Hindrance.RUTHLESS: Words("savage hindrance", "Ruthless"),
    Hindrance.MAJOR_RUTHLESS: Words("savage hindrance", "Ruthless (Major), ~major ruthless, ~ruthless major"),
    Hindrance.SECRET: Words("savage hindrance", "Secret"),
    Hindrance.MAJOR_SECRET: Words("savage hindrance", "Secret (Major), ~major secret, ~secret major"),
    Hindrance.SHAMED: Words("savage hindrance", "Shamed"),
    Hindrance.MAJOR_SHAMED: Words("savage hindrance", "Shamed (Major), ~major shamed, ~shamed major"),
    Hindrance.SLOW: Words("savage hindrance", "Slow"),
    Hindrance.MAJOR_SLOW: Words("savage hindrance", "Slow (Major), ~major slow, ~slow major"),
    Hindrance.SUSPICIOUS: Words("savage hindrance", "Suspicious"),
    Hindrance.MAJOR_SUSPICIOUS: Words("savage hindrance", "Suspicious (Major), ~major suspicious, ~suspicious major"),
    Hindrance.THIN_SKINNED: Words("savage hindrance", "Thin Skinned"),
    Hindrance.MAJOR_THIN_SKINNED: Words(
        "savage hindrance", "Thin Skinned (Major), ~major thin skinned, ~thin skinned major"
    ),
    Hindrance.VENGEFUL: Words("savage hindrance", "Vengeful"),
    Hindrance.MAJOR_VENGEFUL: Words("savage hindrance", "Vengeful (Major), ~major vengeful, ~vengeful major"),
    Hindrance.VOW: Words("savage hindrance", "Vow"),
    Hindrance.MAJOR_VOW: Words("savage hindrance", "Vow (Major), ~major vow, ~vow major"),
    Hindrance.WANTED: Words("savage hindrance", "Wanted"),
    Hindrance.MAJOR_WANTED: Words("savage hindrance", "Wanted (Major), ~major wanted, ~wanted major"),
    Hindrance.YOUNG: Words("savage hindrance", "Young"),
    Hindrance.MAJOR_YOUNG: Words("savage hindrance", "Young (Major), ~major young, ~young major"),
}

ARCANE_BACKGROUND = Words("savage option", "Arcane Background, ~ab")
BACKGROUNDS: dict[str, Words] = {
    Background.GIFTED: Words("savage arcane background", "Gifted"),
    Background.MAGIC: Words("savage arcane background", "Magic"),
    Background.MIRACLES: Words("savage arcane background", "Miracles"),
    Background.PSIONICS: Words("savage arcane background", "Psionics"),
    Background.WEIRD_SCIENCE: Words("savage arcane background", "Weird Science"),
}
