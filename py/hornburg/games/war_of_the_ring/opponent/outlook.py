"""The race between the Ring and the war, and the prices that follow from how it stands."""

from functools import cached_property

from hornburg.games.war_of_the_ring.content.figures import (
    FIGURES,
    GOLLUM,
    STRIDER,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    MORDOR_GATES,
    REGIONS,
)
from hornburg.games.war_of_the_ring.opponent import prospects
from hornburg.games.war_of_the_ring.opponent.campaign import (
    dice_to_conquer,
    war_has_stalled,
)
from hornburg.games.war_of_the_ring.opponent.race import MOVING
from hornburg.games.war_of_the_ring.opponent.style import Style
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.fellowship import in_mordor
from hornburg.games.war_of_the_ring.rules.state import (
    CRACK_OF_DOOM,
    LOST_TO_THE_RING,
    POINTS_TO_WIN,
    War,
)

#: The regions from Mordor's nearer gate.
TO_MORDOR = {it: min(distances(gate)[it] for gate in MORDOR_GATES) for it in REGIONS}
#: Those whose one shortest way there leads through Dol Guldur.
BEFORE_DOL_GULDUR = ("narrows-of-the-forest", "north-anduin-vale")

#: Neither of the Ring's dangers is ever taken for less than this percentage.
_EITHER = 20
#: The greatest percentage of its usual worth that the Shadow gives to Corruption on the road.
_KEENEST = 115


class Outlook:
    def __init__(self, game: War, style: Style, side: str) -> None:
        self.game, self.style, self.side = game, style, side

    @cached_property
    def steps_to_gate(self) -> int:
        fellowship = self.game.fellowship
        return max(0, TO_MORDOR.get(fellowship.region, 0) - fellowship.progress)

    @cached_property
    def steps_in_mordor(self) -> int:
        return CRACK_OF_DOOM - (self.game.fellowship.mordor or 0)

    @cached_property
    def margin(self) -> int:
        """The Corruption, in tenths, that the Ring-bearers should have to spare at the end."""
        fellowship = self.game.fellowship
        tiles = self.steps_to_gate // 2 + self.steps_in_mordor
        levels = sorted((FIGURES[it].level for it in fellowship.companions), reverse=True)
        spare = 10 * (LOST_TO_THE_RING - 1 - fellowship.corruption) + 9 * sum(levels[: tiles + 1])
        return spare - 8 * self.steps_to_gate - 20 * self.steps_in_mordor

    @cached_property
    def doubt(self) -> int:
        return prospects.doubt(self.game.fellowship, self.steps_to_gate, self.steps_in_mordor)

    @cached_property
    def lateness(self) -> int:
        """An enemy who has dawdled so far is taken to go on dawdling."""
        game, lag = self.game, 0
        if self.side == SHADOW and self.steps_to_gate > 2:
            lag = max(0, 13 * (game.turn - 3) - 10 * (TO_MORDOR["rivendell"] - self.steps_to_gate))
        if self.style.reckons:
            steps = self.steps_to_gate, self.steps_in_mordor
            return prospects.outrun(game, *steps, dice_to_conquer(game), lag)
        if self.side == FREE:
            lag = -max(0, 7 * (game.turn - 2 - game.points(SHADOW) - len(game.sieges)))
        return prospects.lateness(self.ring_turns + lag, self.war_turns)

    @cached_property
    def taint(self) -> int:
        """The worth of one point of Corruption."""
        if self.style.reckons:
            # Whichever of the Ring's two dangers is the greater deserves the more of the dice.
            balance = 100 * (_EITHER + self.doubt) // (_EITHER + self.lateness)
            # But a Fellowship that is hunted in place of a war can take its time.
            most = _KEENEST if self.side == SHADOW and self.steps_to_gate > 1 else 200
            return self.style.taint * max(30, min(most, balance)) // 100
        doubt = max(0, self.margin) + max(0, -30 - self.margin)
        worth = max(25, (130 if in_mordor(self.game) else 95) - doubt * 11 // 10)
        return worth * self.style.taint // 100

    @cached_property
    def hunt(self) -> int:
        """The worth of a Hunt that succeeds: its tile, and the die that it takes to hide again."""
        game, fellowship = self.game, self.game.fellowship
        share = 25 if fellowship.guide == STRIDER else 15 if fellowship.guide == GOLLUM else 50
        walls = (
            self.steps_to_gate == 1
            or fellowship.region in BEFORE_DOL_GULDUR
            or (
                TO_MORDOR.get(fellowship.region, 0) >= TO_MORDOR["moria"]
                and fellowship.progress + 1 >= distances("moria")[fellowship.region]
                and game.holder("moria") == SHADOW
            )
        )
        return (self.taint * (165 + 50 * walls) + self.style.step * share) // 100

    @cached_property
    def steps_to_come(self) -> int:
        """In tenths: the moves that the Fellowship should still make in this turn."""
        game, fellowship = self.game, self.game.fellowship
        moves = 20
        if game.phase == "actions":
            moves = min(25, 10 * sum(it in MOVING for it in game.dice[FREE]))
        moves -= 8 * (not fellowship.hidden and fellowship.guide != STRIDER)
        return max(0, min(moves, 10 * self.steps_to_gate))

    @cached_property
    def re_roll(self) -> int:
        """The worth of one for the Hunt. Without progress, the Fellowship cannot declare away."""
        moves = self.steps_to_come
        if not self.game.fellowship.progress and moves < 10:
            moves = min(15, 10 * self.steps_to_gate)
        return self.hunt * moves * self.style.trail // 9000

    @cached_property
    def ring_turns(self) -> int:
        """Tenths of a turn until the Ring could be destroyed."""
        return 7 * self.steps_to_gate + 6 * self.steps_in_mordor

    @cached_property
    def war_turns(self) -> int:
        """Tenths of a turn until the Shadow could win the war."""
        game = self.game
        ringed = sum(REGIONS[it].points for it in game.sieges if game.besieged(FREE, it))
        missing = POINTS_TO_WIN[SHADOW] - game.points(SHADOW)
        return max(0, 9 * missing - 5 * ringed + 3) if missing > 0 else 0

    @cached_property
    def at_leisure(self) -> bool:
        """Whether the Shadow's war is going so badly that time no longer matters."""
        return self.side == FREE and war_has_stalled(self.game)

    @cached_property
    def extra_die(self) -> int:
        """The worth of one more die in every turn that is left."""
        turns = min(self.ring_turns, self.war_turns + 15)
        return (60 + 8 * turns) * self.style.extra_dice // 100
