"""A battle that brings its own armies and table, made short enough for a link. This is format.

It leans on nothing that a later release may change: not the army lists, nor the profiles. The
tables and `known.json` never change.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from hornburg.games.strategy_battle.content.scenario import built_in
from hornburg.games.strategy_battle.rules.abridging.coder import Coder, Reader, Writer
from hornburg.games.strategy_battle.tables import table_for
from hornburg.kernel import BadSetUp, Json
from hornburg.kernel.records import as_json

#: The words that both ends know, and a sample battle from which they learn what to expect.
KNOWN = Path(__file__).with_name("known.json")
#: In this order, and then the models. In the link each is 0, and `own_setting` holds them all.
_PARTS = ("options", "own_setting", "markers", "picks", "notes")
_MEASURES = ("x", "y", "spent")
_MOST_MODELS = 1000


@cache
def _known() -> Json:
    known: Json = json.loads(KNOWN.read_bytes())
    return known


def _table(state: Json) -> Any:
    try:
        return as_json(table_for(state["options"].get("table"), state["scenario"]).pieces)
    except BadSetUp:
        return None


def _fortress(state: Json) -> Any:
    """A change to a built-in scenario's raised ground needs a migration in any case."""
    return as_json(built_in(state["scenario"]).platforms)


def _roll_call(setting: Json, count: int) -> list[Json]:
    """What each of so many models was as the battle began, as far as the scenario says."""
    found: list[Json] = []
    for group in setting.get("groups", ()):
        for row in group["units"]:
            kind = "+".join([row["profile"], *row.get("options", ()), *row.get("granted", ())])
            begun = {"kind": kind, "side": group["side"], "group": group["id"]}
            begun |= {"mount": row.get("mount"), "hint": ("mount" in row, "count" in row)}
            found += [begun] * min(row.get("count", 1), count - len(found))
    return found + [{"kind": "?", "hint": ()}] * (count - len(found))


def _by_distance(models: list[Json], model: Json) -> list[int]:
    x, y = model.get("x", 0), model.get("y", 0)

    def far(index: int) -> tuple[bool, int]:
        it = models[index]
        apart = it["side"] == model["side"] or it.get("where") == "slain"
        return apart, (it.get("x", 0) - x) ** 2 + (it.get("y", 0) - y) ** 2

    return sorted(range(len(models)), key=far)


def _differences(models: list[Json], begun: list[Json]) -> list[Json]:
    """What is as it began is None. Places are from the model before, and foes by their nearness."""
    found, last = [], {"x": 0, "y": 0}
    for model, was in zip(models, begun, strict=True):
        short = model | {it: None for it in model if it != "kind" and model[it] == was.get(it)}
        if f"{model['kind']}+".startswith(f"{was['kind']}+"):
            short["kind"] = model["kind"].removeprefix(was["kind"])
        for axis in model.keys() & last.keys():
            short[axis], last[axis] = model[axis] - last[axis], model[axis]
        if "foes" in model:
            short["foes"] = list(map(_by_distance(models, model).index, model["foes"]))
        found.append(short)
    return found


def _restored(shorts: list[Json], begun: list[Json]) -> list[Json]:
    models, last = [], {"x": 0, "y": 0}
    for short, was in zip(shorts, begun, strict=True):
        model = short | {it: was[it] for it in short if short[it] is None}
        if model["kind"][:1] in ("", "+"):
            model["kind"] = was["kind"] + model["kind"]
        for axis in model.keys() & last.keys():
            model[axis] = last[axis] = last[axis] + short[axis]
        models.append(model)
    for model in models:
        if "foes" in model:
            nearest = dict(enumerate(_by_distance(models, model)))
            model["foes"] = [nearest[it] for it in model["foes"]]
    return models


def _write(coder: Coder, state: Json) -> None:
    for name in _PARTS:
        if name in state:
            coder.value(name, state[name])
    begun = _roll_call(state["own_setting"], coder.number("models", len(state["models"])))
    for short, was in zip(_differences(state["models"], begun), begun, strict=True):
        coder.value("model", short, was["hint"])


def _coder(tape: Writer | Reader) -> Coder:
    """One that has already seen a battle."""
    coder = Coder(_known()["words"], _MEASURES)
    _write(coder, _known()["sample"])
    coder.tape = tape
    return coder


def shortened(state: Json) -> Json:
    setting, tape = state["own_setting"], Writer()
    if "pieces" in setting and setting["pieces"] == _table(state):
        setting = setting | {"pieces": None}
    if "platforms" in setting and setting["platforms"] == _fortress(state):
        setting = setting | {"platforms": None}
    try:
        _write(_coder(tape), state | {"own_setting": setting})
        text = tape.text()
    except ValueError:
        return state
    return state | {it: 0 for it in (*_PARTS, "models") if it in state} | {"own_setting": text}


def whole(state: Json) -> Json:
    coder = _coder(Reader(state["own_setting"]))
    state = state | {it: coder.value(it) for it in _PARTS if it in state}
    setting = state["own_setting"]
    if setting.get("pieces", ()) is None:
        setting["pieces"] = _table(state)
    if setting.get("platforms", ()) is None:
        setting["platforms"] = _fortress(state)
    begun = _roll_call(setting, max(0, min(coder.number("models"), _MOST_MODELS)))
    shorts = [coder.value("model", hint=it["hint"]) for it in begun]
    return state | {"models": _restored(shorts, begun)}
