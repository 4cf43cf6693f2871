"""The hour of the day. Every colour is changed as a picture is made, so none costs a filter."""

import re
from functools import cache

#: For red, green and blue: what each is multiplied by, and what is then added.
_HOURS = {
    "day": None,
    "dawn": ((1.02, 10), (0.99, 4), (0.9, 2)),
    "storm": ((0.6, 2), (0.66, 6), (0.76, 28)),
    "night": ((0.3, 0), (0.38, 4), (0.48, 38)),
    # For figures, which must stay plain to see.
    "moonlight": ((0.84, 0), (0.88, 3), (0.92, 18)),
}
_COLOUR = re.compile(r'(?<=")#([0-9a-f]{6})')


@cache
def _tint(colour: str, hour: str) -> str:
    parts = zip(bytes.fromhex(colour), _HOURS[hour] or (), strict=True)
    return "#" + bytes(min(255, round(it * gain + lift)) for it, (gain, lift) in parts).hex()


def lit(drawn: str, hour: str) -> str:
    return _COLOUR.sub(lambda it: _tint(it[1], hour), drawn) if _HOURS[hour] else drawn


GLOWS = """<radialGradient id="sbg-fire"><stop stop-color="#ffd27a" stop-opacity=".8"/>\
<stop offset=".35" stop-color="#f59a3a" stop-opacity=".42"/>\
<stop offset="1" stop-color="#d9601a" stop-opacity="0"/></radialGradient>\
<radialGradient id="sbg-smoke"><stop stop-color="#1c1a19" stop-opacity=".6"/>\
<stop offset="1" stop-color="#1c1a19" stop-opacity="0"/></radialGradient>"""

RAIN = """<pattern id="sbg-rain" width="430" height="510" patternUnits="userSpaceOnUse">\
<path d="M60 20l-22 80M250 70l-26 96M390 190l-20 74M150 230l-24 90M300 350l-26 96M50 400l-20 74"\
 stroke="#dbe8ff" stroke-width="4" opacity=".3"/></pattern>"""


def firelight(x: float, y: float, reach: int) -> str:
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{reach}" fill="url(#sbg-fire)"/>'
