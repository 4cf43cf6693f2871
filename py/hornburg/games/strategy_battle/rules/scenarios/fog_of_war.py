"""Fog of War."""

from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import Line
from hornburg.games.strategy_battle.rules.core.state import NOBODY, OTHER, SLAIN, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import HERO
from hornburg.games.strategy_battle.rules.points import counting, scoring, secrets
from hornburg.games.strategy_battle.rules.points.battle import PointsBattle
from hornburg.games.strategy_battle.rules.points.secrets import KILL, PROTECT, TAKE
from hornburg.kernel import Step

# Both are kept about every Hero, picked or not, so that they betray nothing.
SLAIN_IN_COMBAT = Note("slain-in-combat", "game")
SPENT_FATE = Note("spent-fate", "game")

_UNPICKED = 0, "Nothing is picked"


@hooks.KILLS.everyone(HERO)
def _slain_in_combat(game: Battle, killer: Model, victim: Model) -> None:
    if game.picks and game.fight and victim.unit.hero and killer.side != victim.side:
        # A passenger is no fighter, but is struck where his carrier stands.
        places = [(game.models[it].x, game.models[it].y) for it in game.fight.fighters]
        SLAIN_IN_COMBAT.set(game, int((victim.x, victim.y) in places), victim.id)


class FogOfWar(PointsBattle, id="fog-of-war"):
    zone_depth = 1200
    random_end = secret = True

    def before_first_turn(self, game: Battle) -> list[Step]:
        return secrets.note_picks()

    def fate_spent(self, game: Battle, hero: Model) -> None:
        SPENT_FATE.set(game, about=hero.id)

    def reveal(self, game: Battle) -> None:
        for side in OTHER:
            for what in (PROTECT, KILL, TAKE):
                secrets.tell(game, side, what, None)

    def lines(self, game: Battle) -> list[Line]:
        def protected(side: str) -> scoring.Tally:
            if (pick := secrets.picked(game, side, PROTECT)) == NOBODY:
                return _UNPICKED
            hero, spent = game.models[pick], SPENT_FATE.get(game, pick)
            points = 0 if hero.where == SLAIN else 1 if hero.hurt else 3 if spent else 5
            return points, scoring.health(hero) + ", but has spent Fate" * (points == 3)

        def killed(side: str) -> scoring.Tally:
            if (pick := secrets.picked(game, side, KILL)) == NOBODY:
                return _UNPICKED
            hero, struck = game.models[pick], SLAIN_IN_COMBAT.get(game, pick)
            points = scoring.best((hero.hurt, 1), (hero.where == SLAIN, 3), (struck, 5))
            return points, f"{hero.name} was slain in a Combat" if struck else scoring.health(hero)

        def taken(side: str) -> scoring.Tally:
            if (pick := secrets.picked(game, side, TAKE)) == NOBODY:
                return _UNPICKED
            shape = game.setting.pieces[pick].shape
            ours, theirs = (counting.at_piece(game, it, shape) for it in (side, OTHER[side]))
            points = scoring.best(
                (ours > theirs, 1), (ours >= max(2, 2 * theirs), 3), (ours >= 2 and not theirs, 5)
            )
            return points, f"{ours} against {theirs} at {secrets.piece_name(game, pick)}"

        return [
            *scoring.line("Hero to protect", 5, protected, secret=True),
            *scoring.line("Hero to kill", 5, killed, secret=True),
            *scoring.line("Terrain to take", 5, taken, secret=True),
            *scoring.general(game, 1, 2),
            *scoring.broken(game, 1, 3),
        ]
