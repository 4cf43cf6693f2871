"""Options and seat counts as they are typed in a link or on the command line."""

import json
from collections.abc import Iterable
from urllib.parse import quote

from hornburg.kernel import BadData, BadSetUp, Game, Json
from hornburg.kernel.manifest import Manifest
from hornburg.kernel.reading import read_json


def read_options(pairs: Iterable[tuple[str, str]]) -> Json:
    """Each value is JSON where it reads as JSON, and otherwise the text itself."""
    options: Json = {}
    for name, text in pairs:
        try:
            options[name] = read_json(f'{{"value":{text}}}', "an option")["value"]
        except BadData:
            options[name] = text
    return options


def with_seat_count(manifest: Manifest, options: Json, count: int) -> Json:
    """The options for a table of `count` seats."""
    counts = [players for players, _ in manifest.seating] or [len(manifest.seats)]
    if count not in counts:
        allowed = " or ".join(map(str, counts))
        raise BadSetUp(f"{manifest.title} has {allowed} seats, not {count}.")
    if not manifest.seating:
        return options
    if options.get("players", count) != count:
        raise BadSetUp("The number of seats does not match the option 'players'.")
    return options | {"players": count}


def deal_route(game: Game, seed: int, kinds: Iterable[str]) -> str:
    """The route that starts this game again from its first deal."""
    query = f"seed={seed}&seats={','.join(kinds)}"
    for option in game.manifest.options:
        value = game.options.get(option.name, option.default)
        if value != option.default:
            query += f"&o.{option.name}={quote(json.dumps(value, separators=(',', ':')), safe='')}"
    return f"#/new/{game.id}/{game.scenario}?{query}"
