"""Small battlefields for rule tests, with spaces called as players call them: A1 is top left."""

import hornburg
from hornburg.games.helms_deep_board.content.figures import KINDS, ROHAN, URUK
from hornburg.games.helms_deep_board.rules.turns import turn
from tests.support import loaded_dice, stage

#: Faces of the usual die, by what they mean for a move and what they mean in a fight.
RING, THREE, TWO = 0, 1, 3
SWORD, SKULL = 1, 4

OPEN = ["........."] * 9
#: A wall along row 4, with a ladder below B4 and stairs above H4.
WALLED = [*OPEN[:2], ".......=.", "#########", ".H.......", *OPEN[:4]]
#: The same wall, with gates at E4.
GATES = [{"spaces": [[4, 3]], "front": [[3, 4], [4, 4], [5, 4]]}]

_SHORT = {"uruk": "uruk-swordsman", "rider": "rohan-swordsman", "archer": "uruk-archer"}


def point(name):
    return [ord(name[0]) - ord("A"), int(name[1:]) - 1]


def mission(army, rows=OPEN, **rest):
    """`army` is as in "gimli C3, uruk C5 D5"."""
    figures = [
        [_SHORT.get(kind, kind), *point(name)]
        for kind, *names in (part.split() for part in army.split(",") if part)
        for name in names
    ]
    return {"hornburg": "mission", "format": 1, "map": list(rows), "figures": figures, **rest}


class Field:
    """A game on such a mission. A side given no Leader gets one in a far corner."""

    def __init__(self, army, rows=OPEN, turn_of=URUK, health=None, options=None, **rest):
        document = mission(army, rows, **rest)
        led = {KINDS[kind].side for kind, _, _ in document["figures"] if KINDS[kind].leader}
        if ROHAN not in led:
            document["figures"].append(["theoden", 0, 0])
        if URUK not in led:
            document["figures"].append(["general", len(rows[0]) - 1, len(rows) - 1])
        options = {"mission": document, **(options or {})}
        self.game = hornburg.new_game("helms-deep-board", seed=1, options=options)
        for name, left in (health or {}).items():
            self.game.health[self.figure(name)] = left
        if turn_of != URUK:
            stage(self.game, turn(turn_of))

    def space(self, name):
        return self.game.board.names.index(name)

    def figure(self, name):
        return self.game.position.occupant[self.space(name)]

    def who(self, name):
        figure = self.game.position.occupant.get(self.space(name))
        return None if figure is None else self.game.kinds[figure]

    def health(self, name):
        return self.game.health[self.figure(name)]

    def remove(self, name):
        self.game.position.hurt(self.figure(name), 4)
        return self

    def roll(self, face):
        with loaded_dice(face):
            self.game.choose("roll")
        return self

    def take(self, face, name):
        """Roll to move, and choose the figure on that space."""
        self.roll(face).game.choose(f"figure:{self.figure(name)}")
        return self

    def do(self, verb, name):
        by_figure = verb in ("heal", "shoot", "foe")
        self.game.choose(f"{verb}:{self.figure(name) if by_figure else self.space(name)}")
        return self

    def go(self, name):
        return self.do("go", name)

    def strike(self, name, face):
        with loaded_dice(face):
            return self.do("foe", name)

    def wait(self):
        """Spend the turn on a figure that has no enemy beside it."""
        position = self.game.position
        idle = next(it for it in position.army(self.game.to_act) if not position.foes_beside(it))
        name = self.game.board.names[position.at[idle]]
        return self.take(TWO, name).go(name)

    def offers(self, verb="go"):
        """The spaces, or the spaces of the figures, that the open question offers for a verb."""
        by_figure = verb in ("heal", "shoot", "foe", "figure")
        found = [it[1] for it in self.game.answers() if it[0] == verb]
        return {self.game.board.names[self.game.at[it] if by_figure else it] for it in found}

    @property
    def asks(self):
        """Who is asked what, as in ("rohirrim", "roll")."""
        return self.game.to_act, self.game.asking[0].removeprefix("board.")

    @property
    def outcome(self):
        result = self.game.result
        return result and (*result.winners, result.reason)
