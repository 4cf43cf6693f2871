"""Sheets of cutscenes: `python -m tools.pictures.cutscenes GAME`, or `kit` for the kit's parts.

A game's screen package lists one of each in `cutscenes.gallery()`.
"""

import sys
from collections.abc import Iterator
from importlib import import_module

from hornburg.kernel import catalog
from hornburg.shell.table.cinema import draw_cutscene
from hornburg.ui import Child, Cutscene, Html, h
from hornburg.ui.cutscenes import folk, land, light, picture
from hornburg.ui.cutscenes.figures import FIGURES
from tools.pictures.studio import SIZES, Shot, every_size, studio

_A_SHEET = 8


def gallery(game_id: str) -> list[Cutscene]:
    name = f"hornburg.games.{catalog.folder_name(game_id)}.screen.cutscenes"
    return list(import_module(name).gallery())


def _page(scene: Cutscene) -> Html:
    shown = draw_cutscene(scene, picture(scene.art()), "Begin" if scene.aim else "Skip")
    return h(".stage", h("main.table", shown))


def _kit() -> Iterator[Child]:
    yield [
        light.sky(light.RADIANCE),
        [
            folk.figure(kind, 110 + n % 6 * 195, 200 + n // 6 * 195, 1.15, "#111122")
            for n, kind in enumerate(FIGURES)
        ],
    ]
    dusk, night, fire = light.DUSK, light.NIGHT, light.FIRE
    yield [
        [light.sky(dusk), light.clouds(240, dusk.light, opacity=0.2), land.distance(dusk)],
        [land.stronghold(600, 640, 1, dusk.depth(0.7)), land.forest(760, 200, dusk.ink, 0, 300)],
        [folk.banner(900, 760, 220, "#2f6b3a", dusk.ink), land.grass(750, dusk.ink)],
    ]
    yield [
        [light.sky(night), light.disc(420, 200, 44, night.light), land.distance(night)],
        [land.hornburg(780, 640, 1, night.depth(0.7)), land.hill(660, 680, 660, night.ink)],
        [light.lightning(200, 450), light.torches((0, 690), (1200, 690), 120, 80), light.rain()],
    ]
    yield [
        [light.sky(fire), land.volcano(760, 640, 1, fire.depth(0.6)), light.eye(250, 190, 50)],
        [land.spire(250, 660, 1, fire.ink), light.ring(520, 200, 70), light.blast(1000, 700, 0.6)],
        [land.ridge(740, 60, fire.ink), light.fire(560, 720, 1.4), light.embers(0, 300, 1200, 400)],
    ]


def main() -> None:
    with studio() as it:
        for name in sys.argv[1:]:
            if name == "kit":
                pages = [h("div", picture(art), style="display:grid") for art in _kit()]
                it.sheet("kit", [Shot(page, (900, 600)) for page in pages])
                continue
            pages = [_page(scene) for scene in gallery(name)]
            for start in range(0, len(pages), _A_SHEET):
                shots = [Shot(page, SIZES["phone"]) for page in pages[start : start + _A_SHEET]]
                it.sheet(f"{name}-cutscenes-{start // _A_SHEET + 1}", shots, widest=1600)
            it.sheet(f"{name}-cutscene-sizes", every_size(pages[0], themes=["dark"]))


if __name__ == "__main__":
    main()
