"""The check of a scenario, which names what is wrong with one that cannot be played."""

from collections.abc import Iterable

from hornburg.games.strategy_battle.content.profiles import profile_of
from hornburg.games.strategy_battle.content.scenario import (
    EVIL,
    GOOD,
    LARGEST,
    MOST_MODELS,
    MOST_PIECES,
    SMALLEST,
    Group,
    Row,
    Scenario,
)
from hornburg.games.strategy_battle.content.terrain import KINDS, SIDES
from hornburg.games.strategy_battle.rules.core.geometry import inches
from hornburg.games.strategy_battle.rules.core.script import SCRIPTS
from hornburg.games.strategy_battle.rules.core.traits import (
    GATE,
    STEED,
    WAR_BEAST,
    SpecialRule,
    trait_of,
)
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.heroes.magic import POWERS
from hornburg.kernel import BadSetUp

#: A howdah, and those in it.
_MOST_ABOARD = 14
_FACINGS = ("north", "east", "south", "west", "outwards")


def _need(condition: object, problem: str) -> None:
    if not condition:
        raise BadSetUp(problem)


def _one_of(value: str, allowed: Iterable[str], owner: str, what: str) -> None:
    known = sorted(allowed)
    if value not in known:
        choices = ", ".join(filter(None, known)) or "none"
        raise BadSetUp(f"{owner} has no {what} {value[:40]!r}. It has: {choices}.")


def require_playable(setting: Scenario) -> None:
    _one_of(setting.script, SCRIPTS, "The game", "script")
    for rule in setting.rules:
        _need(isinstance(trait_of(rule), SpecialRule), f"{rule!r} is not a special rule.")
    _need(setting.turns >= 0, "The last turn cannot come before the first.")
    _need(setting.turns or not SCRIPTS[setting.script].scored, "A scored battle needs a last turn.")
    _check_board(setting)
    groups = setting.groups
    _need(len({it.id for it in groups}) == len(groups), "Two groups have the same id.")
    size = sum(abs(group.teams * row.count) for group in groups for row in group.units)
    _need(size <= MOST_MODELS, f"A battle has at most {MOST_MODELS} models, and this has {size}.")
    for group in groups:
        _check_group(group)
    rows = [(group.side, row) for group in groups for row in group.roll_call()]
    for side in (GOOD, EVIL):
        has_models = any(of == side and not UNITS[row.kind].thing for of, row in rows)
        _need(has_models, f"{side.title()} has no models.")
    _need(all(0 <= it < len(rows) for it in setting.cast.values()), "A stand-in is not there.")
    if setting.general:
        good = {row.profile for side, row in rows if side == GOOD}
        _one_of(setting.general, good, "Good’s army", "profile for its General,")
    gates = [row.kind for _, row in rows if GATE in UNITS[row.kind].has]
    first = [row.kind for _, row in rows[: len(gates)]]
    _need(
        first == gates == list(setting.gates), "The gates are the first models, each with a line."
    )


def _check_board(setting: Scenario) -> None:
    fits = all(SMALLEST <= it <= LARGEST for it in setting.size)
    _need(fits, f"Each side of the board is from {inches(SMALLEST)} to {inches(LARGEST)} long.")
    # A ford parts its river in two, and a wall has its stairs.
    count = len(setting.pieces) + len(setting.platforms) + len(setting.tents)
    _need(count <= 2 * MOST_PIECES, f"A battle has at most {MOST_PIECES} pieces of terrain.")
    for piece in setting.pieces:
        _one_of(piece.kind, KINDS, "The board", "kind of terrain")
    for platform in setting.platforms:
        _one_of(platform.kind, ("wall", "breach", "outcrop", "stairs"), "The board", "platform")
        lettered = len(platform.sides) == len(platform.corners) > 2
        _need(lettered, "A platform has three corners or more, and a letter for each side.")
        _need(platform.kind != "stairs" or len(platform.corners) == 4, "Stairs have four corners.")
        for letter in platform.sides:
            _one_of(letter, SIDES, "A platform", "kind of side")


def _check_group(group: Group) -> None:
    name = f"The group {group.id[:40]!r}"
    _one_of(group.side, (GOOD, EVIL), "A battle", "side")
    _one_of(group.facing, _FACINGS, name, "facing")
    _need(group.units and group.teams > 0, f"{name} has no models.")
    for row in group.units:
        _check_row(row)
    room = 0
    for row in group.roll_call():
        if row.rides:
            _need(room, f"{name} has a model that rides with nobody who has room for it.")
            room -= 1
        else:
            room = _MOST_ABOARD if WAR_BEAST in UNITS[row.kind].has else int(bool(row.mount))
    if group.zone:
        _need(group.zone.areas and group.posts, f"{name} needs an area, and a post to form up at.")
    elif group.posts:
        bases = sum(not row.rides for row in group.roll_call())
        _need(len(group.posts) == bases, f"{name} has no zone, so it needs a post for each model.")


def _check_row(row: Row) -> None:
    profile = profile_of(row.profile)
    _need(row.count > 0, f"A row of {profile.name} has no models.")
    for option in row.options:
        _one_of(option, profile.options, profile.name, "option")
    extras = (*row.options, *row.granted)
    _need(len(set(extras)) == len(extras), f"{profile.name} has the same thing twice.")
    for power in UNITS[row.kind].powers:
        _one_of(power, POWERS, "The game", "magical power")
    if row.mount:
        _need(STEED in UNITS[row.mount].has, f"{UNITS[row.mount].name} is not a mount.")
