"""Sheets of The Two Towers' pictures: `python -m tools.pictures.cards 01 143`, by code prefix."""

import sys
from urllib.parse import quote

from hornburg.games.two_towers.screen.art import library
from hornburg.games.two_towers.screen.art.compose import compose
from hornburg.ui import h
from tools.pictures.studio import Shot, studio

_COLUMNS, _WIDE, _HIGH = 10, 192, 120


def main() -> None:
    with studio() as it:
        for prefix in sys.argv[1:] or library.prefixes():
            pictures = [
                h("img", src=f"data:image/svg+xml,{quote(compose(line, code))}", width=_WIDE)
                for code, line in library.lines(prefix).items()
            ]
            page = h("div", pictures, style="display:flex;flex-wrap:wrap")
            rows = -(-len(pictures) // _COLUMNS)
            it.sheet(f"cards-{prefix}", [Shot(page, (_COLUMNS * _WIDE, rows * _HIGH))])


if __name__ == "__main__":
    main()
