"""SVG paths, mirrored and turned. Arcs are not understood: round things are discs."""

import re
from collections.abc import Callable
from functools import cache

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?(?:\d*\.\d+|\d+)")
_POINTS = {"M": 1, "L": 1, "T": 1, "Q": 2, "S": 2, "C": 3}
#: A head's half-width, and how far its middle moves when it turns.
_SKULL, _TURN = 18, 3.6


def turned(x: float) -> float:
    """Heads are drawn from the front, and turned: the near cheek widens as the far one narrows."""
    return x + _TURN * (1 - (x / _SKULL) ** 2) if abs(x) < _SKULL else x


def _moved(path: str, move: Callable[[float], float]) -> str:
    out, x, y = [], 0.0, 0.0
    start = x, y
    for letter, rest in _COMMAND.findall(path):
        command, relative = letter.upper(), letter.islower()
        numbers = [float(it) for it in _NUMBER.findall(rest)]
        if command == "Z":
            x, y = start
        elif command == "H":
            command, numbers = "L", [numbers[0], 0 if relative else y]
        elif command == "V":
            command, numbers = "L", [0 if relative else x, numbers[0]]
        out.append(command)
        for place in range(len(numbers) // 2):
            across, down = numbers[2 * place], numbers[2 * place + 1]
            if relative:
                across, down = across + x, down + y
            out.append(f"{move(across):.1f} {down:.1f} ")
            if (place + 1) % _POINTS[command] == 0:
                x, y = across, down
            if command == "M" and place == 0:
                start = x, y
    return "".join(out)


@cache
def shaped(path: str, mirrored: bool, turning: bool) -> str:
    """The path, with its reflection if it is `mirrored`."""
    near = _moved(path, turned) if turning else path
    if not mirrored:
        return near
    return near + _moved(path, (lambda x: turned(-x)) if turning else (lambda x: -x))
