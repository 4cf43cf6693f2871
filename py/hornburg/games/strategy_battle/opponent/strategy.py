"""What a scenario wants of the computer, beyond fighting the nearest enemy."""

from collections.abc import Callable
from typing import NamedTuple

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import Trait


class Errand(NamedTuple):
    goal: Point
    why: str
    #: Whether it passes up a charge for this.
    urgent: bool = False
    #: What it gains by touching, which comes before a charge if it can get there now.
    shape: Shape | None = None
    #: Whether even a skirmish that is going well must be left for it.
    vital: bool = False
    #: The turn by which it must be there, or 0.
    due: int = 0
    #: Whether the whole army has it, and so keeps rank on the way.
    massed: bool = False


class Ground(NamedTuple):
    """What a scenario adds to the worth of each place, in thousandths of a point."""

    worth: Callable[[Point], int]
    why: str


class Post(NamedTuple):
    """Where a band deploys. Models with the same post form one block."""

    #: The middle of its front rank, and the point that it faces.
    at: Point
    facing: Point
    why: str
    #: The most that stand in a rank, or 0 for a single line.
    width: int = 0


class Strategy(NamedTuple):
    #: (game, model, whether it plays keenly)
    errand: Callable[[Battle, Model, bool], Errand | None] = lambda game, model, keen: None
    #: The Heroes whose death decides an objective.
    prizes: tuple[Trait, ...] = ()
    #: What a trait adds to the worth of one of Evil's Warriors or objects, while the wall stands.
    bounties: tuple[tuple[Trait, int], ...] = ()
    #: What a trait adds to the worth of any model, where the dead who have it are counted.
    tolls: tuple[tuple[Trait, int], ...] = ()
    #: Whether it is a battle between two armies, in which neither can afford to keep a part back.
    pitched: bool = False
    #: (game, model): what Victory Points add to its worth.
    bounty: Callable[[Battle, Model], int] | None = None
    #: (game, enemy): what it gains to charge him now, in thousandths of a point, win or lose.
    denial: Callable[[Battle, Model], int] = lambda game, enemy: 0
    #: (game, model, enemy): whether he can be caught.
    chases: Callable[[Battle, Model, Model], bool] | None = None
    #: (game, model): why it should neither shoot nor cast, if it should not.
    holds_fire: Callable[[Battle, Model], str] = lambda game, model: ""
    #: (game, spy): what one whom the enemy takes for a friend can do for the objective.
    sabotage: Callable[[Battle, Model], Errand | None] = lambda game, spy: None
    #: (game, side): why the strong level would rather kill nobody for now, if it would.
    spares: Callable[[Battle, str], str] = lambda game, side: ""
    #: (game, enemy): whether charging him would keep him from his own errand.
    spoils: Callable[[Battle, Model], bool] = lambda game, enemy: False
    #: (model, enemy): whether he is worth going for, while any such is left.
    prey: Callable[[Model, Model], bool] | None = None
    #: (game, model): where the strong level deploys it, if not where the rules draw it up.
    post: Callable[[Battle, Model], Post | None] = lambda game, model: None
    #: By model, the very places in which the strong level deploys some, and why.
    stations: tuple[Callable[[Battle], dict[int, Point]], str] = (lambda game: {}, "")
    #: (model): whether it has been drawn up where a Hero should not be risked.
    exposed: Callable[[Model], bool] = lambda model: False
    #: (game, model): where the strong level would rather it stood and fought, if it matters.
    ground: Callable[[Battle, Model], Ground | None] = lambda game, model: None
    #: The place near which the strong level brings on its next model, if not nearest the enemy.
    entrance: Callable[[Battle], Point | None] = lambda game: None
    #: Why the strong level would rather that its models stayed off the table for now, if it would.
    holds_back: Callable[[Battle], str] = lambda game: ""
    #: (game, Good's lead in force, from -1000 to 1000): how near Good is to victory, as the
    #: logarithm of its odds in thousandths. Zero is an even battle.
    standing: Callable[[Battle, int], int] = lambda game, lead: 7 * lead


#: By the id of a script. Each file of `scenarios` adds one.
STRATEGIES: dict[str, Strategy] = {}
_PLAIN = Strategy()


def strategy_of(game: Battle) -> Strategy:
    return STRATEGIES.get(game.setting.script, _PLAIN)
