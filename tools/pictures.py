"""Takes the README's screenshots: `python -m tools.pictures`. It needs ImageMagick."""

import subprocess

from e2e.driver import PHONE, SHOTS, TABLET, playing
from tools.bench.page import MID_GAMES, store_mid_game
from tools.site.workshop import ROOT


def main() -> None:
    *phones, _, siege = MID_GAMES
    with playing(PHONE) as player:
        player.open()
        for number, case in enumerate([*phones, siege]):
            player.resize(TABLET if case == siege else PHONE)
            player.page.emulate_media(color_scheme="dark" if number in (0, 3) else "light")
            player.open(store_mid_game(player, *case)).wait()
            if player.page.query_selector("#recap"):
                player.press("Close the recap")
            player.shot(f"picture-{number}")
    *shots, tablet = [SHOTS / f"picture-{number}.png" for number in range(len(phones) + 1)]
    folder = ROOT / "docs" / "pictures"
    folder.mkdir(exist_ok=True)
    side_by_side = ["-tile", "x1", "-geometry", "+6+0", "-background", "none", "-quality", "85"]
    subprocess.run(["montage", *shots, *side_by_side, folder / "phones.webp"], check=True)
    subprocess.run(["convert", tablet, "-quality", "85", folder / "tablet.webp"], check=True)


if __name__ == "__main__":
    main()
