"""The public list builder's JSON. Its totals are passed over, as are keys that we do not know."""

import json
from typing import Any

from hornburg.games.strategy_battle.armies import tally as sums
from hornburg.games.strategy_battle.armies.army import (
    MOST_ENTRIES,
    MOST_OPTIONS,
    MOST_WARBANDS,
    WHAT,
    Army,
    Entry,
    Warband,
)
from hornburg.games.strategy_battle.armies.names import (
    entry_called,
    list_called,
    plain,
    slug,
    spelt_out,
    tidy,
)
from hornburg.games.strategy_battle.content.lists import ArmyList
from hornburg.games.strategy_battle.content.profiles import profile_of
from hornburg.kernel import BadData, Json

EDITION = "v2024"
_SMALL_WORDS = ("of", "the", "and", "upon", "with")


def _damaged(what: str) -> BadData:
    return BadData(f"This army list is damaged: check {what}.")


def _objects(value: object, what: str, most: int) -> list[Json]:
    if value is None:
        return []
    if not isinstance(value, list) or not all(isinstance(it, dict | None) for it in value):
        raise _damaged(what)
    if len(value) > most:
        raise BadData(f"This army list cannot be read: it has over {most} {what}.")
    return [it for it in value if it is not None]


def _number(value: object, default: int, what: str) -> int:
    if value is None or value == "":
        return default
    text = str(value).strip().removesuffix(".0")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise _damaged(what)
    return int(text)


def _text(value: object) -> str:
    return tidy(value) if isinstance(value, str) else ""


def _from_slug(text: str) -> str:
    words = text.replace("_", "-").split("-")
    return tidy(" ".join(it if it in _SMALL_WORDS else it.capitalize() for it in words))


def _entry(source: ArmyList | None, data: Json) -> Entry | None:
    """None for the empty place that the builder leaves until a unit is picked."""
    model_id, count = data.get("model_id"), _number(data.get("quantity"), 1, "a quantity")
    if not isinstance(model_id, str | None):
        raise _damaged("a model_id")
    name = _from_slug((model_id or "").rpartition("]")[2][:200].strip())
    if not count or not (name or _text(data.get("name"))):
        return None
    options = []
    for it in _objects(data.get("options"), "options", 4 * MOST_OPTIONS):
        times = min(_number(it.get("quantity"), 1, "an option’s quantity"), MOST_OPTIONS)
        options += [_text(it.get("name")) or _text(it.get("id")) or "Unnamed option"] * times
    entry = entry_called(source, name, count, options)
    if source and entry.unit in source.units:
        return entry
    # An id has lost the name's capitals and punctuation, so we write the name beside it.
    return entry_called(source, _text(data.get("name")) or name, count, options)


def read(data: Json) -> Army:
    if "warbands" not in data:
        raise BadData(f"This is not {WHAT}: it is JSON, but has no warbands.")
    if data.get("edition", EDITION) != EDITION:
        edition = _text(str(data["edition"]))[:20]
        raise BadData(f"This list is for the edition “{edition}”. Hornburg plays that of 2024.")
    if not _text(data.get("armyList")):
        raise BadData("This names no army list. It may be from before the 2024 edition.")
    army = Army(list_called(_text(data["armyList"])))
    about = data.get("metadata") or {}
    if not isinstance(about, dict):
        raise _damaged("metadata")
    warbands: list[Warband] = []
    for band in _objects(data["warbands"], "warbands", MOST_WARBANDS):
        heroes = _objects([band.get("hero")], "a warband’s hero", 1)
        captain = _entry(army.source, heroes[0] | {"quantity": 1}) if heroes else None
        units = _objects(band.get("units"), "units in a warband", MOST_ENTRIES)
        followers = tuple(filter(None, (_entry(army.source, it) for it in units)))
        leads = bool(captain and about.get("leader")) and band.get("id") == about["leader"]
        warbands.append(Warband(captain, followers, leads))
    limit = _number(about.get("maxPoints"), 0, "maxPoints")
    return Army(army.list, _text(data.get("name")), limit, tuple(warbands))


def _written(army: Army, entry: Entry) -> Json:
    unit, (name, options) = army.unit(entry), spelt_out(army, entry)
    profiles = [profile_of(it.profile) for it in unit.parts] if unit else []
    heroes = [(*it.heroic, it.stats.wounds) for it in profiles if "hero" in it.keywords]
    return {
        "model_id": f"[{slug(army.list_name)}] {(unit and unit.known_id) or slug(name)}",
        **({} if unit else {"name": name}),
        "MWFW": [["", ":".join(map(str, it))] for it in heroes],
        "options": [{"id": slug(it), "name": it, "quantity": 1} for it in options],
    }


def _totals(army: Army, warband: Warband, number: int) -> Json:
    alone = Army(army.list, warbands=(warband,))
    total, known = sums.tally(alone), list(alone.known())
    heroes = int(army.unit(warband.captain) is not None)
    return {
        "num": number,
        "points": total.points,
        "units": total.models - heroes,
        "heroes": heroes,
        "bows": total.bows,
        "throwingWeapons": total.throwing,
        "bowLimit": sum(it.count * unit.warriors for it, unit in known if not unit.exempt),
        "throwLimit": sum(it.count * unit.warriors for it, unit in known),
        "maxUnits": sums.room(army, warband),
    }


def write(army: Army) -> str:
    about: dict[str, Any] = {"maxPoints": army.limit} if army.limit else {}
    warbands = []
    for number, band in enumerate(army.warbands, 1):
        if band.general:
            about["leader"] = f"warband-{number}"
        warbands.append(
            {
                "id": f"warband-{number}",
                "hero": band.captain and _written(army, band.captain),
                "units": [_written(army, it) | {"quantity": it.count} for it in band.followers],
                "meta": _totals(army, band, number),
            }
        )
    data = {
        "edition": EDITION,
        "armyList": plain(army.list_name) if army.source else army.list,
        "name": army.name,
        "id": slug(army.title),
        "metadata": about,
        "warbands": warbands,
    }
    return json.dumps(data, indent=1) + "\n"
