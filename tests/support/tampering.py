"""Changes real data in one place, as a slip or an ill will might."""

import copy

ODD = (
    *(-1, 0, 1, 7, 999, 99_999, 10**9, 10**12, -(10**15), 10**30, 0.5, True, None, [], {}),
    *("", "Nobody", "Ann", "Orc", "Orc1", "Stranger", "2d6", "1000d1000", "d0", "ZZ", 'a"\n', "x" * 40, "x" * 3000),
)


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


def mutated(pack, chance):
    """The data with one value changed, dropped, renamed or repeated, and what was done."""
    pack = copy.deepcopy(pack)
    holder, key = chance.choice(list(places(pack)))
    old, way = holder[key], chance.random()
    if way < 0.1:
        del holder[key]
    elif way < 0.25 and isinstance(holder, list):
        holder.extend([old] * chance.choice([1, 30, 300]))
    elif way < 0.2 and isinstance(holder, dict):
        holder[chance.choice([each for each in ODD if isinstance(each, str)])] = holder.pop(key)
    else:
        alike = [each for each in ODD if type(each) is type(old) and each != old]
        holder[key] = chance.choice(alike if alike and way < 0.9 else ODD)
    return pack, f"{key}: {str(old)[:60]} in {str(holder)[:300]}"
