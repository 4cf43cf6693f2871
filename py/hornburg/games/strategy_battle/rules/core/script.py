"""How a scenario is set up, reinforced and won. What it changes in a fight is a special rule."""

from typing import ClassVar, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Group
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core.cast import part_name, playing
from hornburg.games.strategy_battle.rules.core.state import (
    DUE,
    OTHER,
    SECRET_SCRIPTS,
    SLAIN,
    WAITING,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import Trait
from hornburg.kernel import Step

#: Ruling: so many turns with no Wound and no progress end a game that has no last turn.
STALL = 10


class Objective(NamedTuple):
    """A line of the objective panel."""

    title: str
    status: str
    #: The side that it favours now, if either.
    holder: str = ""
    #: For a bar; `goal` is 0 where there is nothing to count.
    done: int = 0
    goal: int = 0


class Line(NamedTuple):
    """A scoring line of a points battle, for one side, as if the battle ended now."""

    title: str
    side: str
    points: int
    most: int
    status: str
    #: Whether only that side may know it before the end.
    secret: bool = False


SCRIPTS: dict[str, "Script"] = {}


class Script:
    """A subclass registers itself: `class Raid(Script, id="raid")`."""

    #: The sentence for each reason for which it ends the game.
    endings: ClassVar[dict[str, str]] = {}
    #: Whether the players may agree to end it early, and score it.
    by_agreement: ClassVar[bool] = False
    #: Whether the game goes to whoever holds more objectives after the last turn.
    scored: ClassVar[bool] = False
    #: Whether Evil must stand still on the first turn.
    ambush: ClassVar[bool] = False
    #: Whether a model that is due may stay off the board, and whether it may charge as it enters.
    may_wait: ClassVar[bool] = False
    enter_charging: ClassVar[bool] = False
    #: `edge`, `tent` or `ladder`.
    arrive_by: ClassVar[str] = "edge"
    #: The Heroes without whom Good can only draw.
    precious: ClassVar[tuple[Trait, ...]] = ()
    #: How near the culvert a blast must be, and what is added on the Detonation table.
    culvert_range: ClassVar[int] = 0
    detonation_bonus: ClassVar[int] = 0
    fixed_ladders: ClassVar[bool] = False
    #: Whether warbands arrive by a roll; and whether that roll is Maelstrom of Battle's.
    by_roll: ClassVar[bool] = False
    maelstrom: ClassVar[bool] = False
    #: How near a marker a model must be to count for it.
    marker_range: ClassVar[int] = 0
    #: Whether it is won on Victory Points, and how deep its deployment zones then are.
    for_points: ClassVar[bool] = False
    zone_depth: ClassVar[int] = 0
    #: Whether each side notes something in secret.
    secret: ClassVar[bool] = False

    def __init_subclass__(cls, id: str = "") -> None:
        """One with no id is only a base for others."""
        if id and id in SCRIPTS:
            raise ValueError(f"two scripts are named {id}")
        if id:
            SCRIPTS[id] = cls()
        if id and cls.secret:
            SECRET_SCRIPTS.add(id)

    def set_up(self, game: Battle) -> list[Step] | None:
        """Prepare the models. May return the steps of deployment, in place of the usual ones."""
        return None

    def deployment(self, game: Battle, group: Group, model: Model) -> Group:
        """The group, with any zone and posts that depend on the players' choices."""
        return group

    def edges_taken(self, game: Battle) -> None:
        """In a points battle, before anyone deploys."""

    def before_first_turn(self, game: Battle) -> list[Step]:
        """What comes once everyone is in place."""
        return []

    def start_turn(self, game: Battle) -> None:
        pass

    def fixed_priority(self, game: Battle) -> str:
        return ""

    def start_activations(self, game: Battle, side: str) -> None:
        pass

    def end_activations(self, game: Battle, side: str) -> None:
        """Runs before the models that are due enter."""

    def summon(self, game: Battle, group: str) -> None:
        for model in game.models:
            if model.group == group and model.where == WAITING and model.carrier < 0:
                model.marks |= DUE

    def come_on_alone(self, game: Battle, model: Model) -> list[Step]:
        """Where warbands arrive by a roll: the steps that bring this model on alone, as on a 6."""
        return []

    def arrival_prompt(self, game: Battle) -> str:
        return "More of your models arrive."

    def entry(self, game: Battle, model: Model) -> list[Shape]:
        """The edges, tents or ladders by which a model that is due comes on."""
        return []

    def enters_charging(self, game: Battle, model: Model) -> bool:
        return self.enter_charging

    def entered(self, game: Battle, model: Model) -> None:
        pass

    def exit_edge(self, game: Battle, model: Model) -> str:
        return ""

    def landmarks(self, game: Battle, model: Model) -> list[Shape]:
        """What this model gains by touching, for suggested moves."""
        return []

    def after_move(self, game: Battle, model: Model) -> None:
        """For a model that has ended a Move unengaged, that of a Heroic Combat included."""

    def casualty(self, game: Battle, model: Model) -> None:
        pass

    def fate_spent(self, game: Battle, hero: Model) -> None:
        pass

    def culvert_blown(self, game: Battle) -> None:
        pass

    def end_phase(self, game: Battle) -> None:
        pass

    def judge(self, game: Battle) -> None:
        """End the game if the turn has decided it."""

    def objectives(self, game: Battle) -> list[Objective]:
        return [losses(game, side, f"{side.title()} losses") for side in (EVIL, GOOD)]

    def lines(self, game: Battle) -> list[Line]:
        """How it is scored, if in Victory Points. Secrets are among them."""
        return []

    def last_turn(self, game: Battle) -> int:
        return game.setting.turns

    def stall(self, game: Battle) -> None:
        game.finish((), "stalemate")

    def score(self, game: Battle) -> None:
        holders = [it.holder for it in self.objectives(game)]
        lead = holders.count(GOOD) - holders.count(EVIL)
        game.finish([GOOD] if lead > 0 else [EVIL] if lead else [], "objectives")

    def spoilt(self, game: Battle) -> bool:
        """Whether a death has made a draw the best that Good can do."""
        return any(slain(game, it) for it in self.precious)

    def wiped_out(self, game: Battle, side: str) -> bool:
        return not any(it.in_play or it.where == WAITING for it in game.army(side))

    def end_turn(self, game: Battle) -> None:
        self.judge(game)
        last = self.last_turn(game)
        if self.scored:
            if game.turn >= last:
                self.score(game)
            return
        gone = [side for side in (GOOD, EVIL) if self.wiped_out(game, side)]
        if gone:
            winners = [OTHER[side] for side in gone if OTHER[side] not in gone]
            game.finish([] if winners == [GOOD] and self.spoilt(game) else winners, "wiped-out")
        elif not last and game.idle >= STALL:
            self.stall(game)


SCRIPTS[""] = Script()


def script(game: Battle) -> Script:
    return SCRIPTS[game.setting.script]


def slain(game: Battle, who: Trait) -> bool:
    model = playing(game, who)
    return model is not None and model.where == SLAIN


def fallen(models: list[Model]) -> int:
    return sum(it.where == SLAIN for it in models)


def survival(game: Battle, who: Trait) -> Objective:
    """The objective of a Hero whom Good must keep alive, or Evil."""
    model = playing(game, who)
    if model is None:
        return Objective(part_name(game, who), "Not in this battle")
    if model.where == SLAIN:
        return Objective(model.name, "Slain", OTHER[model.side])
    return Objective(model.name, "Alive", model.side)


def majority(title: str, good: int, evil: int) -> Objective:
    holder = GOOD if good > evil else EVIL if evil > good else ""
    return Objective(title, f"Good {good}, Evil {evil}", holder)


def losses(game: Battle, side: str, title: str) -> Objective:
    lost, size = fallen(game.army(side)), len(game.army(side))
    return Objective(title, f"{lost} of {size}", "", lost, size)
