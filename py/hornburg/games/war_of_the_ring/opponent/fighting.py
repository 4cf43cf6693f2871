"""Decisions within a battle, and the worth of each combat card."""

from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.cards import CARDS, COMBAT
from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    CHARACTERS,
    FIGURES,
    REGULAR,
    UNITS,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.opponent.analysis import (
    DECISIVE,
    LIFE,
    NOTHING,
    Analysis,
    Verdict,
    judges,
)
from hornburg.games.war_of_the_ring.opponent.assaults import worth_of_hits
from hornburg.games.war_of_the_ring.opponent.card_values import (
    edge_in_a_siege,
    worth_in_a_siege,
    worth_of_a_card,
    worth_of_keeping,
    worth_to_the_plan,
)
from hornburg.games.war_of_the_ring.opponent.estimates import (
    Forecast,
    duel,
    host_against,
    host_of,
    punch,
    rate,
)
from hornburg.games.war_of_the_ring.opponent.raids import SITES
from hornburg.games.war_of_the_ring.opponent.standing import judge_refuge
from hornburg.games.war_of_the_ring.opponent.warfare import worth_of_prolonging
from hornburg.games.war_of_the_ring.rules.answers import (
    NO,
    ACard,
    AFigure,
    ALoss,
    AnOption,
    ANumber,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.board import ways_out
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.hunt import to_hit
from hornburg.games.war_of_the_ring.rules.losses import regular_of
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import MOST_BESIEGED, MOST_DICE, POINTS_TO_WIN
from hornburg.games.war_of_the_ring.rules.strength import (
    army,
    base_to_hit,
    can_withdraw,
    combat_dice,
    fighter,
    leadership,
    nazgul_leadership,
    open_battle,
    white_rider_holds,
)
from hornburg.kernel import Plain

#: The percentage that counts of the card that the Witch-king draws.
_SORCERY = 80


def _hosts(analysis: Analysis, first: str) -> tuple[Host, Host]:
    game = analysis.game
    one, other = army(game, first), army(game, ENEMY[first])
    if not analysis.style.plans:
        return host_of(game, one), host_of(game, other)
    return host_against(game, one, other), host_against(game, other, one)


def _saves(analysis: Analysis) -> bool:
    """Whether this battle could take the Shadow's settlement back, or make its ten points."""
    region = open_battle(analysis.game).region
    return region in SITES or analysis.prize(region) >= DECISIVE


def _forecast(analysis: Analysis) -> Forecast:
    """For the attacker, from the next roll to the end."""
    game, battle = analysis.game, open_battle(analysis.game)
    later = 6 if battle.kind == "siege" else 5
    first = later if fighter(game, battle.attacker).roll else base_to_hit(game, battle.attacker)
    return duel(*_hosts(analysis, battle.attacker), first, later)


def _surplus_bears_a_round(analysis: Analysis) -> bool:
    game = analysis.game
    surplus = tally(army(game, analysis.side)).units - MOST_BESIEGED
    return 100 * surplus >= punch(host_of(game, army(game, analysis.enemy)), 5)


@judges("option.withdraw")
def _ground(analysis: Analysis, answer: AnOption) -> Verdict:
    if answer[1] == "withdraw":
        return 0, "Behind the walls, the attacker hits only on a 6."
    spare = tally(army(analysis.game, analysis.side)).units > MOST_BESIEGED + 1
    if spare and analysis.style.plans and _surplus_bears_a_round(analysis):
        return 1, "The troops who would not fit inside can bear a round's losses first."
    return (45 if spare else 25) - _forecast(analysis).chance, "The army can win this in the open."


@judges("option.press")
def _press(analysis: Analysis, answer: AnOption) -> Verdict:
    if answer[1] == "cease":
        return 0, "The odds have turned against the attack."
    region = open_battle(analysis.game).region
    bar = (
        (25 if analysis.prize(region) > DECISIVE else 50) * min(100, analysis.style.caution) // 100
    )
    return _forecast(analysis).chance - bar, "The odds still favour the attack."


@judges("option.extend")
def _extend(analysis: Analysis, answer: ALoss | Done) -> Verdict:
    if answer[0] == "done":
        return 0, "The army cannot afford to wear itself down further."
    game, battle = analysis.game, open_battle(analysis.game)
    why = "One Elite's step is cheaper than another action die."
    if analysis.side == SHADOW and analysis.style.plans:
        worth = worth_of_prolonging(analysis, battle.region, *_hosts(analysis, SHADOW))
        worth += 60 * (analysis.prize(battle.region) > DECISIVE or analysis.ring_turns <= 12)
        worth += DECISIVE * (analysis.points_lost >= POINTS_TO_WIN[FREE] and _saves(analysis))
        return worth - 60 * (not game.reinforcements[regular_of(answer[1])]), why
    ours = host_of(game, army(game, analysis.side)).after(1)
    chance = duel(
        ours, host_of(game, army(game, analysis.enemy)), 6, 6, edge_in_a_siege(analysis) // 2
    ).chance
    pressed = analysis.prize(battle.region) > DECISIVE or (
        analysis.side == SHADOW and analysis.ring_turns <= 18
    )
    replaced = game.reinforcements[regular_of(answer[1])] or analysis.side == FREE
    bar = (25 if pressed else analysis.style.prolong) + (0 if replaced else 25)
    return chance - bar, why


@judges("region.retreat", "region.scouts", "region.rout")
def _retreat(analysis: Analysis, answer: ARegion | Done | AnOption, region: str = "") -> Verdict:
    game = analysis.game
    if answer[0] == "region":
        return judge_refuge(analysis, answer[1], analysis.own(region or open_battle(game).region))
    if answer[0] != "done":
        return 500, "Behind the walls, the attacker hits only on a 6."
    if analysis.style.plans and game.asking[0] == "wotr.region.retreat" and can_withdraw(game):
        return DECISIVE, "It can still withdraw into the Stronghold before the next round."
    region, forecast = open_battle(game).region, _forecast(analysis)
    worth = (forecast.lost * LIFE[analysis.enemy] - forecast.dealt * LIFE[analysis.side]) // 100
    points = REGIONS[region].points
    held = points * 2 * analysis.alarm + 60
    if game.holder(region) == analysis.side:
        held += 900 * (game.points(analysis.enemy) + points >= POINTS_TO_WIN[analysis.enemy])
    leaders = sum(
        200 if FIGURES[it].extra_die else 20 for it in analysis.own(region) if it not in UNITS
    )
    worth += (held * (100 - forecast.chance) - leaders * forecast.chance) // 100
    return worth, "The ground is worth the fight."


@judges("loss.hits")
def _loss(analysis: Analysis, answer: ALoss, region: str, hits: int, cause: str) -> Verdict:
    game, (how, unit) = analysis.game, answer
    units = game.units(analysis.side, region)
    keeps_elites = analysis.side == SHADOW and units > MOST_DICE
    if FIGURES[unit].kind == REGULAR:
        scarce = -game.reinforcements[unit] // 8
        return (20 if keeps_elites else 5) + scarce, "A Regular is the cheapest loss."
    regular = regular_of(unit)
    if how == "remove":
        return 0, "Removing an Elite takes two hits at once."
    if not (game.reinforcements[regular] or game.casualties.get(regular)):
        return -10, "No Regular is left to replace that Elite."
    return 10, "Reducing an Elite keeps all of the army's dice."


@judges("loss.stacking")
def _surplus(analysis: Analysis, answer: ALoss, region: str) -> Verdict:
    return -tally(answer[1:]).strength, "A Regular is missed least."


@judges("number.reroll", "number.anduril", "number.dead-men")
def _the_most(analysis: Analysis, answer: ANumber, *_: Plain) -> Verdict:
    return answer[1], "More can only help."


@judges("option.white-rider")
def _white_rider(analysis: Analysis, answer: AnOption) -> Verdict:
    if answer == NO:
        return 0, "Gandalf's own Leadership is worth as much."
    return 2 * nazgul_leadership(analysis.game) - 3, "The Nazgûl lose more Leadership than he does."


def _figure_worth(figure: str) -> int:
    it = FIGURES[figure]
    return 300 * it.extra_die + 30 * it.leadership + 25 * it.captain + 15 * (figure in CHARACTERS)


@judges("figure.blade", "figure.fateful", "figure.black-breath", "figure.words", "figure.denethor")
def _victim(analysis: Analysis, answer: AFigure | Done) -> Verdict:
    return (
        NOTHING
        if answer[0] == "done"
        else (_figure_worth(answer[1]), "The enemy will miss him most.")
    )


@judges("figure.mighty")
def _mighty(analysis: Analysis, answer: AFigure) -> Verdict:
    return -FIGURES[answer[1]].leadership, "The miss turns whoever pays, so keep the most re-rolls."


@judges("figure.heroic")
def _heroic_death(analysis: Analysis, answer: AFigure | Done) -> Verdict:
    if answer[0] == "done":
        return 0, "The hits cost less than the hero would."
    hits, left = fighter(analysis.game, SHADOW).hits, tally(army(analysis.game, FREE)).strength
    saved = min(hits, FIGURES[answer[1]].level or 1)
    worth = saved * LIFE[FREE] + 500 * (hits - saved < left <= hits) - _figure_worth(answer[1])
    return worth, "His death keeps the army in the fight."


class _Round(NamedTuple):
    """One side's dice, for trying out what a card would change."""

    dice: int
    base: int
    again: int

    def hits(self, bonus: int = 0, again_bonus: int = 0, dice: int = 9, forfeit: int = 0) -> int:
        needs, again_needs = to_hit(self.base, bonus), to_hit(self.base, again_bonus)
        again = max(0, min(MOST_DICE, self.again - forfeit))
        return rate(max(1, min(dice, self.dice)), needs, again, again_needs)

    def gain(self, bonus: int = 0, again_bonus: int = 0, dice: int = 9, forfeit: int = 0) -> int:
        return self.hits(bonus, again_bonus, dice, forfeit) - self.hits()


def _round(analysis: Analysis, side: str) -> _Round:
    game = analysis.game
    return _Round(combat_dice(game, side), base_to_hit(game, side), leadership(game, side))


def _weights(analysis: Analysis) -> tuple[int, int]:
    """The worth of a hit dealt and of a hit taken. At a siege, the garrison's count most."""
    battle = open_battle(analysis.game)
    dealt, taken = LIFE[analysis.enemy], LIFE[analysis.side]
    if battle.kind == "siege" and battle.attacker == SHADOW and analysis.style.plans:
        inside, outside = worth_of_hits(*_hosts(analysis, SHADOW))
        return (inside, outside) if analysis.side == SHADOW else (outside, inside)
    if battle.kind == "siege":
        return (95, 32) if battle.attacker == analysis.side else (45, 95)
    prized = 15 * REGIONS[battle.region].points
    return dealt + prized, taken + prized


def _effects(analysis: Analysis, effect: str) -> tuple[int, int]:
    """How the effect would change the hits dealt and the hits taken, in hundredths."""
    game = analysis.game
    us, them = analysis.once(_round, analysis.side), analysis.once(_round, analysis.enemy)
    ours, theirs = tally(army(game, analysis.side)), tally(army(game, analysis.enemy))
    a_die = (7 - us.base) * 100 // 6
    any_hit = min(90, us.hits() * 6 // 10)
    again_hit = min(80, us.hits() - us.hits(forfeit=99))
    match effect:
        case "valour" | "servant-of-the-secret-fire" | "devilry-of-orthanc":
            return us.gain(1), 0
        case "ents-rage":
            return us.gain(2), 0
        case "it-is-a-gift" | "one-for-the-dark-lord":
            return us.gain(1, 1), 0
        case "deadly-strife" | "desperate-battle":
            bonus = 2 if effect == "deadly-strife" else 1
            return us.gain(bonus, bonus), them.gain(bonus, bonus)
        case "cruel-as-death":
            return us.gain(1, forfeit=2), 0
        case "they-are-terrible":
            return us.gain(0, 1, forfeit=1), 0
        case "mumakil":
            return us.gain(1) + (45 if us.hits(1) > them.hits() else 25), 0
        case "relentless-assault":
            return (us.gain(2), 200) if ours.units > 6 else (0, 0)
        case "onslaught":
            spent = max(0, min(4, ours.strength - 7))
            return 50 * spent, 100 * spent
        case "great-host":
            return 100 * (ours.units - 1 >= 2 * theirs.units), 0
        case "we-come-to-kill":
            return 33 * min(MOST_DICE, ours.elites), 0
        case "durins-bane":
            return 150, -30
        case "charge":
            return a_die * min(MOST_DICE, ours.elites), -5
        case "sudden-strike":
            return a_die * min(MOST_DICE, us.again), -5
        case "no-quarter" | "nameless-wood":
            return any_hit * (1 if effect == "no-quarter" else 2), 0
        case "anduril" | "mighty-attack":
            return 65 * (2 if effect == "anduril" and ARAGORN in ours.companions else 1), 0
        case "confusion":
            return 17 * them.dice, -3 * them.again
        case "blade-of-westernesse":
            return again_hit * 8 * bool(theirs.minions), 0
        case "fateful-strike":
            return again_hit * bool(theirs.nazgul), 0
        case "black-breath":
            return again_hit * bool(theirs.leaders or theirs.companions) * 2 // 3, 0
        case "advantageous-position":
            return 0, them.gain(-1)
        case "daylight" | "huorn-dark":
            return 0, them.gain(dice=3 if effect == "daylight" else 2)
        case "brave-stand":
            return 0, them.gain(dice=them.dice - len(ours.companions))
        case "dread-and-despair":
            forfeit = max(1, min(nazgul_leadership(game), us.again - MOST_DICE))
            return us.gain(forfeit=forfeit), them.gain(dice=them.dice - forfeit)
        case "foul-stench":
            return 0, them.gain(forfeit=99) * (nazgul_leadership(game) >= them.again)
        case "shield-wall":
            return 0, -min(85, max(0, them.hits() - 60) // 2)
        case "heroic-death":
            return 0, -40
        case "words-of-power":
            rider = 100 * open_battle(game).white_rider
            return rider // 2, -45 * bool(theirs.companions)
        case "swarm-of-bats":
            return us.gain(0, 1) // 2, -25
        case "daring-defiance":
            answers = fighter(game, SHADOW).card and not white_rider_holds(game)
            return -30, -80 * bool(answers)
    assert effect == "scouts"
    escapes = ways_out(game, FREE, open_battle(game).region) and _forecast(analysis).chance > 75
    return (-us.hits(), -them.hits() - 60) if escapes else (0, 0)


@judges("card.combat")
def _combat_card(analysis: Analysis, answer: ACard | Done) -> Verdict:
    if answer[0] == "done":
        return 0, "Your cards are worth more kept than spent on this round."
    game, effect = analysis.game, CARDS[answer[1]].combat
    dealt, taken = _effects(analysis, effect)
    ours, theirs = (100 * tally(army(game, it)).strength for it in (analysis.side, analysis.enemy))
    usual = analysis.once(_round, analysis.side).hits()
    dealt = min(dealt, max(dealt // 4, theirs + 50 - usual))
    for_dealt, for_taken = _weights(analysis)
    worth = (dealt * for_dealt - min(taken, ours) * for_taken) // 100
    worth = worth * analysis.style.combat_cards // 100
    battle = open_battle(game)
    if battle.kind != "siege" and battle.attacker == analysis.side and ours > 3 * theirs:
        worth //= 2
    if battle.round == 1 and WITCH_KING in army(game, analysis.side):
        drawn = worth_of_a_card(analysis, CARDS[answer[1]].deck) * _SORCERY // 100
        worth += drawn if analysis.style.reckons else 25 * analysis.style.combat_cards // 100
    cost = worth_of_keeping(analysis, answer[1]) * (75 - 8 * len(analysis.hand)) // 100
    cost += worth_to_the_plan(analysis, answer[1])
    if battle.kind != "siege" and analysis.prize(battle.region) < DECISIVE:
        cost += worth_in_a_siege(analysis, answer[1])
    return (
        worth - cost - 5,
        f"{COMBAT[effect].title} should swing this round by more than it costs.",
    )


@judges("number.dread")
def _dread(analysis: Analysis, answer: ANumber) -> Verdict:
    us, them, (for_dealt, for_taken) = (
        _round(analysis, SHADOW),
        _round(analysis, FREE),
        _weights(analysis),
    )
    worth = (
        us.gain(forfeit=answer[1]) * for_dealt - them.gain(dice=them.dice - answer[1]) * for_taken
    )
    return worth, "That is the best trade of your re-rolls for the enemy's dice."


@judges("number.relentless", "number.onslaught")
def _sacrifice(analysis: Analysis, answer: ANumber, most: int) -> Verdict:
    game, hits = analysis.game, answer[1]
    for_dealt, for_taken = _weights(analysis)
    left, foes = tally(army(game, SHADOW)).strength - hits, tally(army(game, FREE)).strength
    onslaught = game.asking[0] == "wotr.number.onslaught"
    dealt = min(50 * hits, 100 * foes + 50) if onslaught else _round(analysis, SHADOW).gain(hits)
    worth = dealt * for_dealt // 100 - hits * for_taken
    return worth - 100 * max(0, min(5, foes + 2) - left), "The army can spare that many."
