"""Draws contact sheets into build/pictures."""

import argparse
import re
from collections.abc import Iterator
from typing import Any

from hornburg.kernel import catalog
from tests.headless import Device
from tools.pictures.moments import STAGES, device_at
from tools.pictures.studio import SIZES, THEMES, every_size, page_of, studio


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.pictures", description=__doc__)
    parser.add_argument(
        "subjects",
        nargs="*",
        default=["#/", *catalog.manifests()],
        metavar="SUBJECT",
        help="GAME[/SCENARIO][@early|@late|@DECISIONS], or an address such as '#/setup/GAME'",
    )
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--themes", nargs="+", choices=THEMES, default=THEMES)
    parser.add_argument("--seat", type=int, default=0, help="the person's seat, counted from 0")
    parser.add_argument("--tap", nargs="+", default=[], metavar="VERB:ARG", help="tap these first")
    parser.add_argument("--scale", type=float, default=1, help="2 draws as a phone's screen does")
    parser.add_argument("--afresh", action="store_true", help="play up to each moment again")
    return parser.parse_args()


def _devices(subject: str, seat: int, afresh: bool) -> Iterator[tuple[str, Any]]:
    if subject.startswith("#"):
        yield "-".join(re.findall(r"\w+", subject.partition("?")[0])) or "home", Device(subject)
        return
    path, _, when = subject.partition("@")
    game_id, _, named = path.partition("/")
    usual = STAGES.get(game_id) or {catalog.manifest(game_id).scenarios[0].id: (8, 100)}
    for scenario in [named] if named else usual:
        early, late = usual.get(scenario) or next(iter(usual.values()))
        stages = {"early": early, "late": late}
        for stage in [when] if when else stages:
            device = device_at(game_id, scenario, stages.get(stage) or int(stage), seat, afresh)
            yield f"{game_id}-{scenario}-{stage}", device


def main() -> None:
    wanted = _arguments()
    with studio(wanted.scale) as it:
        for subject in wanted.subjects:
            for name, device in _devices(subject, wanted.seat, wanted.afresh):
                for action in wanted.tap:
                    verb, _, arg = action.partition(":")
                    device.send(verb, arg)
                it.sheet(name, every_size(page_of(device), wanted.sizes, wanted.themes))


main()
