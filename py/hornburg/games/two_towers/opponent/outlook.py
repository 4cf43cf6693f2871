"""The judge of a position at any moment of a round: what it holds, and how the round will end."""

from collections.abc import Sequence
from typing import NamedTuple

from hornburg.games.two_towers.content.scenarios import ARAGORN
from hornburg.games.two_towers.opponent import holdings, prices
from hornburg.games.two_towers.opponent.aims import Aims
from hornburg.games.two_towers.opponent.combat_model import (
    NO_SHADOWS,
    Fighter,
    Foe,
    Means,
    fight,
    risk,
    volley,
    wounding,
)
from hornburg.games.two_towers.opponent.enemies import Enemies
from hornburg.games.two_towers.opponent.forces import forces_of, with_only
from hornburg.games.two_towers.opponent.knacks import knacks_of
from hornburg.games.two_towers.opponent.side_quests import side_quests_of
from hornburg.games.two_towers.opponent.terrain import Terrain
from hornburg.games.two_towers.opponent.viewpoint import Viewpoint
from hornburg.games.two_towers.rules import combat, playing
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import NONE, Lasting, Saga
from hornburg.games.two_towers.rules.values import (
    archery_total,
    committed_willpower,
    is_blank,
    rule,
    staging_threat,
)
from hornburg.kernel import Step


class Verdict(NamedTuple):
    """The parts of a position's worth. A hint names the one that decided."""

    ending: int = 0
    quest: int = 0
    locations: int = 0
    threat: int = 0
    forces: int = 0
    health: int = 0
    holdings: int = 0
    enemies: int = 0
    foresight: int = 0


#: Marks an attack that a trial has left among the game's notes, with its player and strength.
PUT_OFF = "attack-put-off"


def attacks_put_off(game: Saga) -> list[Foe]:
    notes = [it for it in game.notes if it[0] == PUT_OFF]
    return [Foe(NONE, seat, int(strength), 0, 1, 0, 0, most=0) for _, seat, strength in notes]


def _turns_to_come(game: Saga, name: str, earlier: tuple[str, ...]) -> list[str]:
    """The players who have yet to take this step of the round."""
    if game.phase in earlier or ("tt.in_player_order", name) in game.stack:
        return list(game.order)
    return [str(it[2]) for it in reversed(game.stack) if it[:2] == ("tt.players_turn", name)]


def cards_to_reveal(game: Saga) -> int:
    """In a whole staging step."""
    count = sum([max(0, 1 + rule(game, "extra_reveals", it)) for it in game.order])
    count = max(min(1, count), count - rule(game, "fewer_reveals_to_one"))
    return max(0, count - rule(game, "fewer_reveals"))


def _rest_of_the_attack(game: Saga) -> list[object]:
    steps: list[object] = []
    for step in reversed(game.stack):
        if step[0] == "tt.attack_ends":
            break
        steps.append(step[0])
    return steps


def inevitable(arrivals: Sequence[Foe], fighters: Sequence[Fighter], means: Means) -> int:
    """How the next stage's enemies would be met in a later round, by those who seldom quest."""
    if not all(it.fresh for it in arrivals):
        return -sum(it.burden for it in arrivals)
    usual = [it._replace(uses=int(it.attack > it.willpower), wage=0) for it in fighters]
    return fight(usual, arrivals, means).value


def meeting(aims: Aims, arrivals: Sequence[Foe], better: int) -> int:
    """What it is worth to meet them now, if that goes so much better than it would later."""
    if not all(it.fresh for it in arrivals):
        # One that does not come of its own accord can be left for a better round.
        return max(0, better)
    return max(-prices.UNREADY, min(prices.UNREADY, better)) * aims.caution // 100


def for_combat(game: Saga) -> list[Lasting]:
    """The lasting effects that will still hold in this round's next attack."""
    over = ("attack",) if game.phase == "combat" else ("attack", "phase")
    return [it for it in game.lasting if it.until not in over or it.stat.startswith("used:")]


def trick_price(game: Saga, view: Viewpoint, knack: str) -> int:
    """What it costs to play an event with this knack, or 0 if the seat cannot."""
    for uid in game.hand(view.seat):
        name = game.names[uid]
        is_held = knack in knacks_of(name) and uid not in view.undrawn
        if (
            is_held
            and game.printed(uid).kind == "event"
            and not playing.obstacle(game, view.seat, uid)
        ):
            worth = holdings.card_worth(view, name, view.seat) * view.aims.leaning.cards // 100
            return worth + 40 + 90 * game.printed(uid).cost
    return 0


def means_of(game: Saga, view: Viewpoint) -> Means:
    """Each price is a little over the true one, so that a trial prefers to pay it for real."""
    if game.phase == "refresh":
        return Means(view.shadows)
    king, rallies = game.board.get(game.fellowship), []
    if king and king.name == ARAGORN and not is_blank(game, king):
        worth = [it * min(3, view.aims.rounds) // 3 for it in prices.FELLOWSHIP]
        pools = range(king.resources, 1, -2)
        rallies = [worth[min(6, it)] - worth[min(6, it - 2)] + 25 for it in pools]
    parries = trick_price(game, view, "parries") if game.phase != "combat" else 0
    return Means(view.shadows, tuple(rallies), (parries,) if parries else (), view.again)


class Outlook:
    def __init__(self, game: Saga, view: Viewpoint) -> None:
        self.game, self.view, self.aims = game, view, view.aims
        early = ("setup", "resource", "planning")
        quests = game.quest != NONE and not (rule(game, "skip_quest") or rule(game, "no_staging"))
        resolving: Step = ("tt.resolve_quest",)
        self.questing = quests and not game.cut_short
        self.questing &= game.phase in early or resolving in game.stack
        self.committing = _turns_to_come(game, "commit", early) if self.questing else []
        self.revealing = _turns_to_come(game, "staging", early) if self.questing else []
        #: The cards of this round's staging that the players have been spared.
        self.spared = 0
        if len(self.revealing) == len(game.order):
            self.spared = len(game.order) - cards_to_reveal(game)
        self.choosing = _turns_to_come(game, "engage", (*early, "quest", "travel"))
        self.margin = committed_willpower(game) - staging_threat(game) if self.questing else 0

    def _expected_threat(self) -> int:
        game, view, cards = self.game, self.view, len(self.revealing) - self.spared
        if cards and game.deck()[-1:] == [view.top_card]:
            return game.printed(view.top_card).threat + (view.usual_threat * (cards - 1) + 5) // 10
        return (view.usual_threat * cards + 5) // 10

    def _may_quest(self, fighter: Fighter) -> bool:
        card = self.game.board[fighter.uid]
        return fighter.seat in self.committing and not (card.exhausted or card.committed)

    def _as_they_will_be(self, fighters: tuple[Fighter, ...], succeeds: bool) -> list[Fighter]:
        """With a wage for those who could quest, and ready if questing will ready them."""
        found = []
        for it in fighters:
            tireless = "unwearied" in it.knacks or (succeeds and "tireless" in it.knacks)
            if self._may_quest(it) and it.willpower and not tireless:
                it = it._replace(wage=it.willpower * max(self.aims.will, self.aims.toil) * 11 // 10)
            elif succeeds and "tireless" in it.knacks and self.game.board[it.uid].committed:
                it = it._replace(uses=it.uses + self.game.board[it.uid].exhausted)
            found.append(it)
        return found

    def _blow(self, fighters: list[Fighter], foe: Foe, through: int, steps: list[object]) -> int:
        """The cost of the enemy's attack under way, whose victim is changed among the fighters."""
        game = self.game
        attack = game.attacks[-1]
        places = [place for place, it in enumerate(fighters) if it.uid in attack.characters]
        if attack.undefended or not places:
            places = [n for n, it in enumerate(fighters) if it.hero and it.seat == attack.seat]
        hidden = game.board[attack.enemy].shadows and "tt.turn_shadows" in steps
        shadows = self.view.shadows if hidden else NO_SHADOWS
        bounty = foe.bounty + prices.BOUNTY * any(it.on == "killed" for it in game.delayed)
        costs = [(risk(fighters[it].body, through, bounty, shadows), it) for it in places]
        if not costs or attack.harmless:
            return 0
        cost, place = min(costs)
        if through > 0:
            it = fighters[place]
            health = max(0, it.body.health - through)
            uses = max(it.uses, "dogged" in it.knacks) * bool(health)
            fighters[place] = it._replace(body=it.body._replace(health=health), uses=uses)
        return cost

    def _under_way(
        self, fighters: list[Fighter], enemies: Enemies, numbers: tuple[int, int, int]
    ) -> tuple[int, list[Foe]]:
        """The worth of the rest of the attack under way, and the attack if it has no defender."""
        game, (strength, guard, damage) = self.game, numbers
        attack, steps = game.attacks[-1], _rest_of_the_attack(game)
        card = game.board[attack.enemy]
        foe = enemies.foe(card, card.holder or attack.seat)
        if "tt.declare_defender" in steps or "tt.defenders_declared" in steps:
            return 0, [enemies.one_attack(card, attack.seat)._replace(attack=strength)]
        if "tt.enemy_damage" in steps:
            return -self._blow(fighters, foe, strength - guard, steps), []
        if "tt.player_damage" not in steps:
            return 0, []
        gain = wounding(foe._replace(most=damage), damage)
        after = foe._replace(burden=foe.burden - gain, most=0)
        after = after._replace(attacks=foe.attacks * (gain < foe.burden))
        if foe not in enemies.engaged:
            return gain, []
        enemies.engaged = tuple(after if it is foe else it for it in enemies.engaged)
        return 0, []

    def _resolving(self, terrain: Terrain, margin: int) -> int:
        if not self.revealing:
            return terrain.questing(margin)
        # Where less Willpower would do better, less can be committed.
        holding_back = (0, 2, 4, 7, 12) if self.committing and self.aims.besieged else (0,)
        return max(
            sum(terrain.questing(margin - less + it) for it in (-3, -1, 0, 1, 2)) // 5
            for less in holding_back
        )

    def _arriving(self, terrain: Terrain, enemies: Enemies, margin: int) -> tuple[Foe, ...]:
        progress, names = self.aims.arrivals(self.game)
        if names and progress <= terrain.most and margin >= terrain.lacking + progress > 0:
            return enemies.arrivals(names)
        return ()

    def verdict(self) -> Verdict:
        game, view, aims = self.game, self.view, self.aims
        attack = combat.live_attack(game)
        numbers = combat.arithmetic(game, attack) if attack else None
        attacks = game.attacks
        with with_only(game, [it for it in game.lasting if it.stat == "most_per_round"]):
            terrain = Terrain(game, aims)
            if self.questing:
                terrain.prepare()
            elif game.active == NONE and (
                game.phase == "quest" or ("tt.travel_step",) in game.stack
            ):
                terrain.worth += terrain.travelling()
        with with_only(game, for_combat(game)):
            forces = forces_of(game, view)
            free = sum(it.willpower for it in forces.fighters if self._may_quest(it))
            margin = self.margin + free - self._expected_threat()
            fighters = list(forces.fighters)
            if self.questing:
                fighters = self._as_they_will_be(forces.fighters, margin > 0)
            enemies = Enemies(game, view, forces.fighters)
            fighting, more = 0, list[Foe]()
            if numbers:
                game.attacks = attacks
                fighting, more = self._under_way(fighters, enemies, numbers)
                game.attacks = []
            if game.phase not in ("combat", "refresh") and not rule(game, "skip_combat"):
                fighting -= volley(fighters, archery_total(game))
            means, more = means_of(game, view), more + attacks_put_off(game)
            plan, lineup = enemies.best_lineup(fighters, means, self.choosing, more)
            fighting += plan.value - lineup.cost + sum(it.wage for it in plan.hired)
            margin -= sum(it.willpower for it in plan.hired)
            quest = aims.standing(game) + side_quests_of(game, aims) - aims.delay * game.cut_short
            if self.questing:
                quest += self._resolving(terrain, margin)
                if not self.committing and (new := self._arriving(terrain, enemies, margin)):
                    met = fight(fighters, (*more, *lineup.foes, *new), means).value
                    # Wounds taken to get there sooner would not be there in a later round.
                    later = inevitable(new, forces_of(view.game, view).fighters, means)
                    fighting += meeting(aims, new, met - plan.value - later)
        return Verdict(
            -prices.LOSS * (len(game.seats) - len(game.order)),
            quest,
            terrain.worth,
            -sum(aims.threat_cost(game.players[it].threat) for it in game.order),
            forces.worth,
            forces.health,
            holdings.holdings_of(game, view),
            fighting + self._readiness(forces.fighters),
            self._foresight() + self.spared * prices.REVEAL * 2 // 3,
        )

    def _readiness(self, fighters: tuple[Fighter, ...]) -> int:
        """A ready character is a comfort, most of all while an enemy may yet be revealed."""
        game = self.game
        if game.phase == "refresh" or (game.enemies_done and not find(game, "engaged enemy")):
            return 0
        ready = [it for it in fighters if not game.board[it.uid].exhausted]
        if self.revealing and not self.committing:
            return sum(10 + 8 * (it.attack + it.defense) for it in ready)
        return sum(3 + it.attack for it in ready)

    def _foresight(self) -> int:
        """Knowing the next encounter card."""
        game = self.game
        known = any(it in game.known for it in game.deck()[-1:])
        if not known or not (self.committing or game.enemies_done):
            return 0
        return 90 if len(game.order) == 1 else 30
