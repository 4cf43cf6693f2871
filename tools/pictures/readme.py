"""Takes the README's screenshots: `python -m tools.pictures.readme`."""

import base64

from tools.pictures.moments import STAGES, device_at
from tools.pictures.studio import SIZES, Shot, Studio, page_of, studio
from tools.site.workshop import ROOT, write


def _late(game_id: str, scenario: str) -> str:
    return page_of(device_at(game_id, scenario, STAGES[game_id][scenario][1]))


def _save(it: Studio, name: str, shots: list[Shot]) -> None:
    it.sheet(name, shots, widest=2000)
    clip = {**(it.page.locator("#sheet").bounding_box() or {}), "scale": 1}
    session = it.page.context.new_cdp_session(it.page)
    taken = session.send("Page.captureScreenshot", {"format": "webp", "quality": 85, "clip": clip})
    write(ROOT / "docs" / "pictures" / f"{name}.webp", base64.b64decode(taken["data"]))


def main() -> None:
    phones = [
        Shot(_late(game_id, next(iter(scenarios))), theme="dark" if number in (0, 3) else "light")
        for number, (game_id, scenarios) in enumerate(STAGES.items())
    ]
    siege = Shot(_late("strategy-battle", "siege-of-helms-deep"), SIZES["tablet"])
    with studio() as it:
        _save(it, "phones", phones)
        _save(it, "tablet", [siege])


if __name__ == "__main__":
    main()
