"""Times one library for `benchmarks.notation`, in whichever environment holds it: `roller.py taokost|d20`.

Each line in is a JSON list of expressions; each line out is the CPU seconds that one took to parse, roll and render.
"""

import json
import sys
import time
from collections.abc import Callable


def taokost() -> Callable[[str], str]:
    from bots.chat.model.reply import row_text
    from bots.chat.text.dice import notation, working
    from bots.chat.text.translator import translator
    from engine.dice import Dice, parse, roll_all

    english = translator("en")

    def roll(text: str) -> str:
        [rolled] = roll_all(parse(text), Dice())
        return f"{notation(english, rolled.roll)} {row_text(working(rolled))} = {rolled.total}"

    return roll


def d20() -> Callable[[str], str]:
    import d20

    return lambda text: str(d20.roll(text))


if __name__ == "__main__":
    roll = {"taokost": taokost, "d20": d20}[sys.argv[1]]()
    for line in sys.stdin:
        expressions, started = json.loads(line), time.process_time()
        for expression in expressions:
            roll(expression)
        print((time.process_time() - started) / len(expressions), flush=True)
