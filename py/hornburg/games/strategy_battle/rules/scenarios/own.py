"""A player's own battle: its zones are fixed, and it is scored on the objectives that it lists."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Aim, AimKind, Group
from hornburg.games.strategy_battle.content.terrain import Shape, tent
from hornburg.games.strategy_battle.rules.core.geometry import length
from hornburg.games.strategy_battle.rules.core.script import Line, Objective, fallen
from hornburg.games.strategy_battle.rules.core.state import OTHER, SLAIN, Battle, Model
from hornburg.games.strategy_battle.rules.points import counting, markers
from hornburg.games.strategy_battle.rules.points.battle import PointsBattle
from hornburg.games.strategy_battle.rules.scenarios import destroy_the_supplies, domination
from hornburg.games.strategy_battle.rules.scenarios import rampage_over_rohan as rampage
from hornburg.games.strategy_battle.rules.scenarios.the_prince_of_rohan import pull_down_tents
from hornburg.kernel import Step

#: Either side may hold these. Any other is its own side's if achieved, and otherwise the enemy's.
CONTESTED = ("marker", "hold")


class Standing(NamedTuple):
    objective: Objective
    #: What its holder gets, and the most that either side could.
    points: int
    most: int
    #: The side that has done what a decisive one asks, if either has.
    settled: str = ""


def aim_of(game: Battle, kind: AimKind) -> Aim | None:
    return next((it for it in game.setting.aims if it.kind == kind), None)


def hero_of(game: Battle, aim: Aim) -> Model:
    """The one who is to be slain, or protected."""
    side = aim.side if aim.kind == "protect" else OTHER[aim.side]
    profile, _, nth = aim.hero.partition("#")
    alike = [it for it in game.models if it.side == side and it.unit.profile == profile]
    return alike[int(nth or 1) - 1]


def marked_heroes(game: Battle) -> list[int]:
    return [hero_of(game, it).id for it in game.setting.aims if it.hero]


def area_of(aim: Aim) -> Shape:
    assert aim.area
    return aim.area


def targets(game: Battle, aim: Aim) -> list[Shape]:
    """What its side has yet to touch."""
    if aim.kind == "burn":
        houses = zip(rampage.houses(game), game.fires, strict=True)
        return [it for it, fire in houses if fire == rampage.WHOLE]
    if aim.kind == "raze":
        return [tent(it).shape for it in game.tents]
    if aim.kind == "supplies" and area_of(aim).centre in game.markers:
        return [markers.shape_of(area_of(aim).centre)]
    return []


def blazes(game: Battle) -> list[Shape]:
    houses = zip(rampage.houses(game), game.fires, strict=False)
    return [it for it, fire in houses if fire == rampage.BURNING]


def _banners_down(game: Battle, aim: Aim) -> tuple[str, int, int, str]:
    left = counting.banners(game, OTHER[aim.side])
    return f"{OTHER[aim.side].title()}’s banners", int(not left), 1, f"{left or 'None'} left"


def _tally(title: str, done: int, goal: int) -> tuple[str, int, int, str]:
    return title, done, goal, f"{done} of {goal}"


def _supplies(game: Battle, aim: Aim) -> tuple[str, int, int, str]:
    gone = area_of(aim).centre not in game.markers
    title = f"{OTHER[aim.side].title()}’s {markers.where(game, area_of(aim).centre)} supplies"
    return title, int(gone), 1, "Destroyed" if gone else "Whole"


#: For each kind that counts towards a goal: its title, its count, its goal and its status.
_COUNTS: dict[str, Callable[[Battle, Aim], tuple[str, int, int, str]]] = {
    "reach": lambda game, aim: _tally(
        f"{aim.side.title()} in the {markers.where(game, area_of(aim).centre)} area",
        counting.at_piece(game, aim.side, area_of(aim)),
        aim.count,
    ),
    "supplies": _supplies,
    "burn": lambda game, aim: _tally(
        "Houses on fire", len(game.fires) - game.fires.count(rampage.WHOLE), aim.count
    ),
    "raze": lambda game, aim: _tally(
        "Tents destroyed", len(game.setting.tents) - len(game.tents), aim.count
    ),
    "leave": lambda game, aim: _tally(
        f"{aim.side.title()} out by the {aim.edge}", counting.escaped(game, aim.side), aim.count
    ),
    "kill": lambda game, aim: _tally(
        f"{OTHER[aim.side].title()} losses", counting.casualties(game, OTHER[aim.side]), aim.count
    ),
    "heroes": lambda game, aim: _tally(
        f"{OTHER[aim.side].title()} Heroes slain",
        fallen([it for it in game.army(OTHER[aim.side]) if it.unit.hero]),
        aim.count,
    ),
    "break": lambda game, aim: _tally(
        f"Breaking {OTHER[aim.side].title()}",
        counting.casualties(game, OTHER[aim.side]),
        counting.break_point(game, OTHER[aim.side]),
    ),
    "banner": _banners_down,
}


def _contest(game: Battle, aim: Aim) -> Standing:
    area, marker = area_of(aim), aim.kind == "marker"
    good, evil = (
        counting.near_marker(game, it, area.centre) if marker else counting.at_piece(game, it, area)
        for it in (GOOD, EVIL)
    )
    holder = GOOD if good > evil else EVIL if evil > good else ""
    times = domination.held(max(good, evil), min(good, evil)) if marker else 1
    title = f"{markers.where(game, area.centre).capitalize()} {'marker' if marker else 'ground'}"
    objective = Objective(title, f"Good {good}, Evil {evil}", holder)
    return Standing(objective, aim.worth * times, aim.worth * (3 if marker else 1))


def standing(game: Battle, aim: Aim) -> Standing:
    if aim.kind in CONTESTED:
        return _contest(game, aim)
    if aim.kind in ("slay", "protect"):
        hero = hero_of(game, aim)
        killer = OTHER[hero.side] * (hero.where == SLAIN)
        objective = Objective(hero.name, "Slain" if killer else "Alive", killer or hero.side)
        return Standing(objective, aim.worth, aim.worth, killer)
    title, done, goal, status = _COUNTS[aim.kind](game, aim)
    achiever = aim.side * (done >= goal)
    objective = Objective(title, status, achiever or OTHER[aim.side], min(done, goal), goal)
    return Standing(objective, aim.worth, aim.worth, achiever)


def standings(game: Battle) -> list[Standing]:
    """Those with one title are numbered."""
    found = [standing(game, it) for it in game.setting.aims]
    titles = [it.objective.title for it in found]
    for place, (title, it) in enumerate(zip(titles, found, strict=True)):
        if titles.count(title) > 1:
            numbered = f"{title} {titles[: place + 1].count(title)}"
            found[place] = it._replace(objective=it.objective._replace(title=numbered))
    return found


class OwnBattle(PointsBattle, id="own"):
    endings: ClassVar = PointsBattle.endings | {"decisive": "A decisive objective is achieved."}
    marker_range = 300

    def set_up(self, game: Battle) -> list[Step]:
        aims = game.setting.aims
        game.markers = tuple(area_of(it).centre for it in aims if it.kind in ("marker", "supplies"))
        game.fires = [rampage.WHOLE] * len(rampage.houses(game)) if aim_of(game, "burn") else []
        game.tents = list(game.setting.tents)
        return []

    def deployment(self, game: Battle, group: Group, model: Model) -> Group:
        return group

    def start_turn(self, game: Battle) -> None:
        if game.setting.breaking:
            super().start_turn(game)

    def exit_edge(self, game: Battle, model: Model) -> str:
        own = (it for it in game.setting.aims if it.kind == "leave" and it.side == model.side)
        return next((it.edge for it in own), "")

    def landmarks(self, game: Battle, model: Model) -> list[Shape]:
        found = []
        for aim in game.setting.aims:
            if aim.kind == "marker":
                found.append(markers.shape_of(area_of(aim).centre))
            elif aim.side == model.side:
                found += targets(game, aim)
            elif aim.kind == "burn":
                found += blazes(game)
        found.sort(key=lambda it: length(it.centre[0] - model.x, it.centre[1] - model.y))
        return found[:3]

    def after_move(self, game: Battle, model: Model) -> None:
        if raid := aim_of(game, "burn"):
            rampage.tend_house(game, model, raid.side)

    def end_phase(self, game: Battle) -> None:
        for aim in game.setting.aims:
            if aim.kind == "supplies" and targets(game, aim):
                destroy_the_supplies.try_to_destroy(game, aim.side, area_of(aim).centre)
        if raid := aim_of(game, "raze"):
            pull_down_tents(game, raid.side)

    def ending(self, game: Battle) -> str:
        """With a last turn of its own it is fought to the end, however few are left."""
        if game.setting.turns:
            return "last-turn" * (game.turn >= self.last_turn(game))
        return super().ending(game)

    def end_turn(self, game: Battle) -> None:
        """If both sides settle a decisive objective in one turn, the score decides."""
        settled = {standing(game, it).settled for it in game.setting.aims if it.decisive} - {""}
        if len(settled) == 2:
            self.score(game, "decisive")
        elif settled:
            game.finish(settled, "decisive")
        else:
            super().end_turn(game)

    def objectives(self, game: Battle) -> list[Objective]:
        return [it.objective for it in standings(game)]

    def lines(self, game: Battle) -> list[Line]:
        return [
            Line(it.title, side, points * (it.holder == side), most, it.status + note)
            for aim, (it, points, most, _) in zip(game.setting.aims, standings(game), strict=True)
            for note in [". Decisive" * aim.decisive]
            for side in (GOOD, EVIL)
        ]
