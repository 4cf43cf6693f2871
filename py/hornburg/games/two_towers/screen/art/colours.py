"""The palette, and the mixing of colours."""

from functools import cache

_NAMED = """
ink 1d1512  black 26232a  iron 50545e  slate 46566a  grey 8d9094  steel b9c4ce  silver dde3ea
white f6f2e6  bone e4d8b8  stone a39c8c  sand d9b779  gold e8b53c  bronze b07c38  copper c0622e
flame ff9526  yellow ffe07a  red b5302a  wine 742434  rose d98a8a  purple 5c3a7c  navy 243a66
blue 3a6fb0  azure 8cc6e8  teal 2f7f80  green 3f7d3a  leaf 7fae48  pine 27503a  olive 6f7240
moss 8f9f6a  ghost a8f0cf  wood 8a5a30  hide 6b452b  brown 54361f  chestnut 7e4322  ginger b9531f
blond e2bb62  flax f0dfa0  dark 33251f  ash b5b2ac
fair f0c49e  pale f6dcc4  ruddy e8a984  tan cf9a6c  umber 96603c  ebony 6e452e
sallow 9aa065  swart 6e5a50  livid 8a9088  bark 7b6244
"""
_WORDS = _NAMED.split()
PALETTE = dict(zip(_WORDS[::2], _WORDS[1::2], strict=True))
#: Light is warm and shade is cool, so that neither turns a colour to grey.
_LIGHT, _SHADE = "fff8e0", "1c1024"


@cache
def mix(first: str, second: str, share: float) -> str:
    """`share` is the second's."""
    pairs = zip(bytes.fromhex(first), bytes.fromhex(second), strict=True)
    return bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def toned(colour: str, steps: float) -> str:
    """Lighter by so many steps, or darker if they are negative."""
    return mix(colour, _LIGHT if steps > 0 else _SHADE, min(1, 0.18 * abs(steps)))
