"""The Shadow's watch against a Free Peoples conquest: when it is alarmed, and what it fears."""

from collections.abc import Iterator
from functools import cached_property

from hornburg.games.war_of_the_ring.content.figures import ELITE, SARUMAN, WHITE, figure_id
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import SETTLEMENTS
from hornburg.games.war_of_the_ring.opponent.danger import Band, Danger, Hold, danger_of
from hornburg.games.war_of_the_ring.opponent.estimates import host_of
from hornburg.games.war_of_the_ring.opponent.last_stand import Stand, last_stand
from hornburg.games.war_of_the_ring.opponent.offensive import has_taken_the_field
from hornburg.games.war_of_the_ring.opponent.outlook import TO_MORDOR, Outlook
from hornburg.games.war_of_the_ring.opponent.raids import SITES, Raids, raids_in
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import Force, plus, tally
from hornburg.games.war_of_the_ring.rules.state import MOST_UNITS, War

#: So few tenths of dice from a conquest, the Free Peoples may turn to it without warning.
_AMBUSH = 65
#: And so few, the Shadow guards against it before all else.
_AT_THE_GATES = 30
#: In tenths of a die, the warning given by a step to war, by waking a nation, and by an Elite.
#: Muster dice have few other uses to a raider, so they count for less than his orders.
_STEP, _WAKING, _LEVY = 7, 22, 6
#: The strength that stays behind as a garrison, however near a raid passes.
_STAYING = 4
#: The strength, with two for each Companion, of an army that is meant for more than a garrison.
_HOST = 9
#: The Strongholds from which one of the Shadow's is three moves away at most.
FRONTIER = ("helms-deep", "lorien", "minas-tirith", "rivendell", "woodland-realm")


def _delay(game: War, nation: str) -> int:
    return _STEP * game.steps[nation] + _WAKING * (nation not in game.active)


def _bands(game: War) -> Iterator[Band]:
    """Each army as it stands, and with the troops, recruits and Companions that it could gather."""
    forces = dict(sorted(game.forces[FREE].items()))
    loose = {at: it for at, it in forces.items() if not game.besieged(FREE, at)}
    for region, force in forces.items():
        count, away = tally(force), distances(region)
        if not count.units:
            continue
        delay = min([_delay(game, it) for it in count.nations])
        delay += 10 * (region not in loose or (region in SITES and region in game.captured))
        besieging = game.besieging(FREE, region)
        yield Band(region, host_of(game, force), delay, WHITE in force, besieging)
        if region not in loose or count.strength < 3:
            continue
        grown = force
        for other, more in loose.items():
            joiners = tally(more)
            if away[other] == 1 and joiners.strength > 1 and other not in game.sieges:
                if tally(grown).units + joiners.units <= MOST_UNITS:
                    grown, delay = plus(grown, more), delay + 7
            elif 0 < away[other] <= 6 and not joiners.units and len(joiners.companions) > 1:
                grown, delay = plus(grown, more), delay + 7 * ((away[other] + 2) // 3)
        nation = SETTLEMENTS.get(region, "")
        if nation in count.nations and region not in game.captured:
            elite = figure_id(nation, ELITE)
            levies = min(2, game.reinforcements[elite], MOST_UNITS - tally(grown).units)
            grown, delay = plus(grown, [elite] * levies), delay + _LEVY * levies
        if grown != force:
            yield Band(region, host_of(game, grown), delay, WHITE in grown, besieging)


class Vigil(Outlook):
    @cached_property
    def raids(self) -> Raids:
        return raids_in(self.game)

    @cached_property
    def _behind(self) -> int:
        """The tenths of a step by which the Fellowship is behind the slowest of journeys."""
        made = TO_MORDOR["rivendell"] - self.steps_to_gate
        return 7 * (self.game.turn - 1) - 10 * made if self.steps_to_gate > 4 else 0

    @cached_property
    def ring_is_idle(self) -> bool:
        """Whether a Shadow that keeps watch sees that the Free Peoples mean to win by war."""
        if self.side == FREE or not self.style.watch:
            return False
        return self._behind > 7 or (self._abroad > 3 and self.steps_to_gate > 7)

    @cached_property
    def _abroad(self) -> int:
        return sum(len(tally(it).companions) for it in self.game.forces[FREE].values())

    @cached_property
    def watch(self) -> int:
        """Garrisons slow the Shadow's own war, so they wait for a sign that they will be needed."""
        game, style = self.game, self.style
        if self.ring_is_idle or (self._abroad > 3 and self.steps_to_gate > 1):
            return style.watch
        if self.raids.dice <= _AT_THE_GATES:
            return style.watch
        if self._behind > 0 or has_taken_the_field(game):
            return style.watch * (52 + 16 * min(3, game.points(FREE))) // 100
        return style.watch // 3 if self.raids.dice <= _AMBUSH else style.calm_watch

    @cached_property
    def danger(self) -> Danger | None:
        """For a Shadow that has had such a sign."""
        game = self.game
        if self.side == FREE or not self.style.watch or self.watch <= self.style.calm_watch:
            return None
        holds = [
            Hold(
                it,
                host_of(game, game.force(game.holder(it), it)),
                game.at_war(SETTLEMENTS[it]) and it not in game.sieges,
                it in game.captured,
                self.extra_die // 2 * (SARUMAN in game.force(SHADOW, it)),
            )
            for it in SITES
        ]
        spare = [(at, self._spare(at, it)) for at, it in sorted(game.forces[SHADOW].items())]
        return danger_of(tuple(_bands(game)), tuple(holds), tuple([it for it in spare if it[1]]))

    @property
    def raided(self) -> bool:
        return self.danger is not None and self.watch >= self.style.watch

    @cached_property
    def lairs(self) -> tuple[str, ...]:
        """Where a raid is being made ready. An army sent there shuts it in, or finds it empty."""
        if not self.raided:
            return ()
        counts = {it: tally(self.game.force(FREE, it)) for it in FRONTIER}
        hosts = sorted((-it.strength - 2 * len(it.companions), at) for at, it in counts.items())
        return tuple([at for might, at in hosts if -might >= _HOST and counts[at].units])

    @cached_property
    def stand(self) -> Stand | None:
        return last_stand(self.game) if self.side == SHADOW and self.style.plans else None

    def feared(self, loss: int) -> int:
        """The worth of sparing itself that much of the danger."""
        return loss * self.watch * self.style.dread // 10_000

    def _spare(self, region: str, force: Force) -> int:
        game, count = self.game, tally(force)
        if not count.units or game.besieged(SHADOW, region):
            return 0
        spare = count.strength
        if region in SITES and region not in game.captured:
            spare = max(0, spare - _STAYING)
        return spare // (1 + min([game.steps[it] for it in count.nations]))

    def cover(self, forces: dict[str, Force]) -> int:
        """Against raids, the worth of having these armies in the field in place of those there."""
        if not self.danger:
            return 0
        spare = {at: self._spare(at, it) for at, it in forces.items()}
        return self.feared(self.danger.saved_by_moving(spare)) * self.style.cover // 100

    def menace(self, region: str, hits: int) -> int:
        """To the Shadow, the worth of so many hits on the army there, in raids prevented."""
        return self.feared(self.danger.saved_by_hits(region, hits)) if self.danger else 0
