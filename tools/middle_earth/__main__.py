"""Writes the map's picture and its regions' outlines beside War of the Ring's screen."""

import json
from pathlib import Path

from hornburg.games.war_of_the_ring.content.regions import REGIONS
from tools.middle_earth import painter, pen, survey
from tools.middle_earth.sketch import HEARTS, HEIGHT, WIDTH

SCREEN = Path(__file__).parents[2] / "py/hornburg/games/war_of_the_ring/screen"


def main() -> None:
    grid = survey.grow({region: REGIONS[region].adjacent for region in HEARTS})
    lines = survey.borders(grid)
    outlines = {region: survey.rings(lines, {region}) for region in HEARTS}
    anchors = {region: survey.anchor(region, max(outlines[region], key=len)) for region in HEARTS}
    shapes = ",\n".join(
        f'"{region}": {json.dumps([*anchors[region], pen.shape(outlines[region])])}'
        for region in HEARTS
    )
    (SCREEN / "regions.json").write_text(f"{{\n{shapes}\n}}\n", encoding="utf-8")
    (SCREEN / "map.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">\n'
        f"{painter.paint(grid, lines, anchors)}</svg>\n",
        encoding="utf-8",
    )


main()
