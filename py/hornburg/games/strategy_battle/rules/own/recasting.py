"""A narrative scenario with other forces, which are shared among its groups as its own are."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from hornburg.games.strategy_battle.content.profiles import side_of
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Group, Row, Scenario, Zone
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core.cast import CASTINGS, Casting
from hornburg.games.strategy_battle.rules.core.traits import WAR_BEAST, trait_of
from hornburg.games.strategy_battle.rules.core.units import FOOT_RADIUS, MOUNTED_RADIUS, UNITS
from hornburg.games.strategy_battle.rules.own import forces
from hornburg.games.strategy_battle.rules.own.forces import Stand, has_hero, is_beast, is_crewed
from hornburg.games.strategy_battle.rules.own.room import Ground
from hornburg.kernel import BadSetUp

#: In place of a stand-in's key: the scenario's own model.
SUPPLIED = "own"
#: The General does not stand in for a Hero of so few points, if another can.
_LESSER = 70


class Troops(NamedTuple):
    """A force that takes the place of a scenario's own."""

    groups: Sequence[Group]
    #: The id of the group whose first Hero leads it.
    general: str

    @property
    def general_key(self) -> str:
        groups = [it.id for it in self.groups for _ in it.roll_call()]
        heroes = [
            (group != self.general, key)
            for group, (key, row) in zip(groups, _roll(self).items(), strict=True)
            if UNITS[row.kind].hero
        ]
        if not heroes:
            raise BadSetUp(f"{self.groups[0].side.title()}’s force needs a Hero to lead it.")
        return min(heroes, key=lambda it: it[0])[1]


class Part(NamedTuple):
    profile: str
    #: By key, the names of those who can take it; and the one who does.
    candidates: dict[str, str]
    key: str


def _casting(written: Scenario) -> Casting:
    return CASTINGS.get(written.script, Casting())


def _roll(troops: Troops) -> dict[str, Row]:
    rows = [row for it in troops.groups for row in forces.singly(it.units) * it.teams]
    return dict(zip(forces.keys_of(rows), rows, strict=True))


def _stands(troops: Troops) -> dict[tuple[str, ...], Stand]:
    """By the keys of its models."""
    keys = iter(_roll(troops))
    stands = (it for group in troops.groups for it in forces.stands_of(group))
    return {tuple(next(keys) for _ in it): it for it in stands}


def _candidates(casting: Casting, part: str, troops: Troops) -> dict[str, str]:
    heroes, roll = forces.heroes_of(troops.groups), _roll(troops)
    stands = {key: it for keys, it in _stands(troops).items() for key in keys}
    if part in casting.supplied:
        able = [it for it in heroes if len(stands[it]) == 1 and not _is_large(roll[it])]
        return {SUPPLIED: f"{UNITS[part].name}, as written"} | {it: heroes[it] for it in able}
    beast = WAR_BEAST in UNITS[part].has
    return {key: name for key, name in heroes.items() if beast or UNITS[roll[key].kind].hero}


def _is_large(row: Row) -> bool:
    return UNITS[row.kind].radius > FOOT_RADIUS


def parts_of(written: Scenario, troops: Troops, wishes: Mapping[str, str]) -> list[Part]:
    """Who takes each of the side's named parts: as wished, or himself, or the likest who is free.

    A force with too few Heroes gives one of them several parts.
    """
    casting, roll, general = _casting(written), _roll(troops), troops.general_key
    parts = [it for it in casting.parts if side_of(it) == troops.groups[0].side]
    able = {it: _candidates(casting, it, troops) for it in parts}
    given: dict[str, str] = {}
    for choices in (wishes, {it: it for it in parts}):
        for part in parts:
            key = choices.get(part, "")
            free = key == SUPPLIED or key not in given.values()
            if part not in given and key in able[part] and free:
                given[part] = key

    def unlikeness(part: str, key: str) -> tuple[bool, bool, bool, int]:
        unit, model = UNITS[part], UNITS[roll[key].kind]
        return (
            key in given.values(),
            (WAR_BEAST in unit.has) != (WAR_BEAST in model.has),
            (key == general) != (unit.points > _LESSER),
            abs(unit.points - model.points) if unit.points else -model.points,
        )

    for part in parts:
        if part not in given:
            ranked = (it for it in able[part] if it != SUPPLIED)
            supplied = part in casting.supplied
            given[part] = SUPPLIED if supplied else min(ranked, key=lambda it: unlikeness(part, it))
    return [Part(it, able[it], given[it]) for it in parts]


class _Company:
    """One of the scenario's groups, as it fills."""

    def __init__(self, group: Group, casting: Casting) -> None:
        self.group, self.afoot = group, group.id in casting.afoot
        rows = [it for it in group.roll_call() if it.profile not in casting.parts]
        units = [UNITS[it.kind] for it in rows if not UNITS[it.kind].thing]
        #: How many Warriors it is written with, and how many Heroes.
        self.weights = sum(not it.hero for it in units), sum(it.hero for it in units)
        self.mounted = 2 * sum(bool(it.mount) for it in rows) > len(rows)
        self.stands: dict[tuple[str, ...], Stand] = {}

    def take(self, keys: tuple[str, ...], stand: Stand, granted: tuple[str, ...] = ()) -> None:
        if self.afoot and stand[0].mount:
            stand = tuple(replace(it, mount="", rides=False) for it in stand)
        new = [it for it in granted if trait_of(it) not in UNITS[stand[0].kind].has]
        self.stands[keys] = (replace(stand[0], granted=(*stand[0].granted, *new)), *stand[1:])

    def count(self, heroes: bool) -> int:
        return sum(UNITS[row.kind].hero == heroes for it in self.stands.values() for row in it)

    def formed(self) -> Group:
        units = forces.merged(self.stands.values())
        bases = sum(it.count for it in units if not it.rides)
        posts = self.group.posts[: 1 + bases // 6 if self.group.zone else bases]
        return replace(self.group, name=forces.company_name(units), units=units, posts=posts)


def _share_out(
    stands: dict[tuple[str, ...], Stand], companies: list[_Company], heroes: bool
) -> None:
    """In the written proportions, with riders going first to the companies that ride."""
    weights = [it.weights[heroes] for it in companies]
    weights = weights if any(weights) else [it.weights[0] for it in companies]
    had = [0 if heroes else it.count(False) for it in companies]
    total = len(stands) + sum(had)
    for keys, stand in sorted(stands.items(), key=lambda it: not it[1][0].mount):
        huge, riding = forces.radius_of(stand[0]) > MOUNTED_RADIUS, bool(stand[0].mount)
        claims = [
            (
                not (huge and it.afoot),
                had[n] * sum(weights) < weights[n] * total,
                it.mounted == riding,
                -(2 * had[n] + 1) * 1000 // weights[n],
                -n,
            )
            for n, it in enumerate(companies)
            if weights[n]
        ]
        best = -max(claims)[-1]
        companies[best].take(keys, stand)
        had[best] += 1


def _apart(group: Group, place: int, casting: Casting) -> _Company:
    """A company for one engine or War Beast, which deploys where `group` does."""
    zone, posts = group.zone, group.posts[:1]
    if casting.open_ground and group.side == EVIL:
        zone, posts = casting.open_ground, (casting.open_ground.areas[0].centre,)
    own = replace(group, id=f"{group.side}-{place}", zone=zone, posts=posts, pool="")
    return _Company(replace(own, on_ladders=False), casting)


def _companies(written: Scenario, side: str, troops: Troops, parts: list[Part]) -> list[_Company]:
    casting, left = _casting(written), _stands(troops)
    own = [it for it in written.groups if it.side == side and not UNITS[it.units[0].kind].thing]
    companies = [_Company(it, casting) for it in own]
    for part, _, key in parts:
        row, company = next(
            (r, it) for it in companies for r in it.group.units if r.profile == part
        )
        keys = next((it for it in left if key in it and not is_crewed(left[it])), None)
        if key == SUPPLIED:
            company.stands[f"{SUPPLIED}:{part}",] = (row,)
        elif keys:
            company.take(keys, left.pop(keys), row.granted)
    for company in (it for it in companies if it.group.id in casting.limited):
        small = [
            k for k, it in left.items() if len(it) == 1 and not (has_hero(it) or _is_large(it[0]))
        ]
        small.sort(key=lambda it: bool(left[it][0].mount) != company.mounted)
        row = company.group.units[0]
        for keys in small[: sum(company.weights)]:
            company.take(keys, left.pop(keys), row.granted)
        if row.granted and not company.stands:
            company.stands[f"{SUPPLIED}:{row.profile}",] = (row,)
    sharing = [it for it in companies if any(it.weights) and it.group.id not in casting.limited]
    main = max(sharing, key=lambda it: (any(map(is_beast, forces.stands_of(it.group))), it.weights))
    deployed = next((it for it in companies if it.group.zone and any(it.weights)), main)
    for keys, stand in list(left.items()):
        if is_crewed(stand) or (is_beast(stand) and casting.open_ground):
            companies.append(_apart(deployed.group, len(companies), casting))
            companies[-1].take(keys, left.pop(keys))
        elif is_beast(stand):
            main.take(keys, left.pop(keys))
    for heroes in (True, False):
        _share_out({k: it for k, it in left.items() if has_hero(it) == heroes}, sharing, heroes)
    return [it for it in companies if it.stands]


def _grown(zone: Zone, by: int) -> Zone:
    def wider(it: Shape) -> Shape:
        if it.box and not it.r:
            return Shape(it.x1 - by, it.y1 - by, it.x2 + by, it.y2 + by, 0, True)
        return it._replace(r=it.r + by)

    return replace(zone, areas=tuple(map(wider, zone.areas)))


def _with_room(written: Scenario, groups: list[Group]) -> list[Group]:
    """Each zone grows by inches until it is no more crowded than ranks need."""
    ground, grown = Ground(written), {}
    for zone in dict.fromkeys(it.zone for it in groups if it.zone):
        within = [it for it in groups if it.zone == zone]
        # Of a zone that is on the wall, little is wall.
        percent = 700 if zone.on_wall and not written.gates else 150
        sizes = (_grown(zone, by) for by in range(0, 1200, 100))
        roomy = (it for it in sizes if ground.has_room(it, within, percent))
        grown[zone] = next(roomy, _grown(zone, 1200))
    return [replace(it, zone=grown[it.zone]) if it.zone else it for it in groups]


def _train(group: Group, size: int, written: int) -> Group:
    """The ladder parties and Demolition Teams stay, but fewer go with a smaller force."""
    teams = min(group.teams, max(2, -(-group.teams * size // written)))
    return replace(group, teams=teams, posts=group.posts[:teams]) if group.teams > 1 else group


def recast(
    written: Scenario, sides: Mapping[str, Troops], wishes: Mapping[str, str] | None = None
) -> Scenario:
    """No army list's rules apply, as in every narrative scenario."""
    groups, keys, parts = list(written.groups), dict[str, list[str]](), list[Part]()
    general = written.general
    for side in (it for it in (GOOD, EVIL) if it in sides):
        troops = sides[side]
        own = parts_of(written, troops, wishes or {})
        companies = _companies(written, side, troops, own)
        formed = {it.id: it for it in _with_room(written, [it.formed() for it in companies])}
        old = [it for it in groups if it.side == side and not UNITS[it.units[0].kind].thing]
        size = len(_roll(troops)), sum(len(it.roll_call()) for it in old)
        groups = [
            formed.pop(it.id) if it in old else _train(it, *size) if it.side == side else it
            for it in groups
            if it not in old or it.id in formed
        ]
        groups += formed.values()
        keys |= {it.group.id: [key for ks in it.stands for key in ks] for it in companies}
        parts += own
        general = _roll(troops)[troops.general_key].profile if side == GOOD else general
    models = [
        (it.side, key) for it in groups for key in keys.get(it.id, [""] * len(it.roll_call()))
    ]
    cast = {
        part: models.index((side_of(part), f"{key}:{part}" if key == SUPPLIED else key))
        for part, _, key in parts
    }
    recast = tuple(it for it in (GOOD, EVIL) if it in sides)
    return replace(written, groups=tuple(groups), general=general, cast=cast, recast=recast)
