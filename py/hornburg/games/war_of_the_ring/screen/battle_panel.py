"""The battle panel: the two armies, their cards, dice and modifiers, and the odds."""

from collections.abc import Sequence

from hornburg.games.war_of_the_ring.content.card_text import COMBAT_TEXT
from hornburg.games.war_of_the_ring.content.cards import CARDS, COMBAT
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, SIDE_NAMES
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.rules.battle import choose_retreat, extend_siege, press_on
from hornburg.games.war_of_the_ring.rules.events import (
    BattleBegan,
    BattleEnded,
    CardRolled,
    CombatCardCancelled,
    CombatCardShown,
    CombatRolled,
    Eliminated,
    HitsChanged,
    LeadersRerolled,
    RoundBegan,
)
from hornburg.games.war_of_the_ring.rules.forces import Force
from hornburg.games.war_of_the_ring.rules.knowledge import combat_card_seen
from hornburg.games.war_of_the_ring.rules.odds import (
    SideOdds,
    at_next_round,
    attack_odds,
    chance_to_win,
    side_odds,
)
from hornburg.games.war_of_the_ring.rules.state import Group, War
from hornburg.games.war_of_the_ring.rules.strength import army, base_to_hit, open_battle
from hornburg.games.war_of_the_ring.screen import art, cards
from hornburg.games.war_of_the_ring.screen.narration import OUTCOMES, title_of
from hornburg.games.war_of_the_ring.screen.scene import Scene
from hornburg.kernel import Told
from hornburg.table.position import Position
from hornburg.ui import Child, Html, h, opens
from hornburg.ui.widgets import d6, icon, odds_bar, plural

_NAMES = {"field": "Battle of {}", "siege": "Assault on {}", "sortie": "Sortie from {}"}
_WINS = {True: "win", False: "hold"}
_SCORING = (CardRolled, CombatRolled, LeadersRerolled, HitsChanged)
#: After a roll, the odds hold again only once its losses have been taken.
_BETWEEN_ROUNDS = (press_on.name, extend_siege.name, choose_retreat.name)


def title(kind: str, region: str) -> str:
    return _NAMES[kind].format(art.place(region))


def rolled(dice: Sequence[int], needs: int, key: str, dark: bool) -> Child:
    return [
        d6(it, "hit" if it >= needs else "dark miss" if dark else "miss", f"{key}-{n}")
        for n, it in enumerate(dice)
    ]


def _on(needs: int) -> str:
    return f"{needs}{'+' * (needs < 6)}"


def _signed(bonus: int) -> str:
    return f" ({bonus:+})".replace("-", "−") if bonus else ""


def _arithmetic(odds: SideOdds, when: str = "") -> Html:
    again = odds.rerolls and (
        f"{plural(odds.rerolls, 're-roll')} on {_on(odds.reroll_needs)}{_signed(odds.reroll_bonus)}"
    )
    return h(
        "p.sums",
        when,
        h("b", f"{plural(odds.dice, 'die', 'dice')} on {_on(odds.needs)}"),
        _signed(odds.bonus),
        not when and h("small", f" ≈{art.hundredths(odds.expected)} hits"),
        h("br"),
        again or "No re-roll",
    )


def _throws(told: Sequence[Told], side: str, when: str = "") -> Child:
    """The side's dice in one round, and the hits that they and its card have scored."""
    parts: list[Child] = []
    hits, needs = 0, ""
    for n, (at, event) in enumerate(told):
        if not isinstance(event, _SCORING) or event.side != side:
            continue
        hits += event.hits
        if isinstance(event, HitsChanged):
            parts.append(h("small", _signed(event.hits)))
        else:
            again = parts and icon(
                "ui-rotate-cw" if isinstance(event, LeadersRerolled) else "ui-plus"
            )
            dice = rolled(event.dice, event.needs, f"panel-{at}-{n}", side != FREE)
            parts.append(h("span.throw", again, dice))
            needs = f" on {_on(event.needs)}" if isinstance(event, CombatRolled) else needs
    return parts and h(".rolls", h("span.when", when, h("b", plural(hits, "hit")), needs), parts)


def _rounds(scene: Scene) -> dict[int, list[Told]]:
    """What scored in each round of the latest battle. 0 is a round whose start was not seen."""
    rounds: dict[int, list[Told]] = {}
    number = 0
    for told in scene.of(RoundBegan, *_SCORING, since=BattleBegan):
        if isinstance(told.event, RoundBegan):
            number = told.event.round
        else:
            rounds.setdefault(number, []).append(told)
    return rounds


def _card(card: str, back: str, cancelled: bool) -> Child:
    if not card:
        return back and h(".played", cards.back(back), "A card, face down")
    effect = COMBAT[CARDS[card].combat]
    return h(
        "button.played",
        cards.initiative(card),
        h("span", h("b", effect.title), h("small", COMBAT_TEXT[effect.id][1])),
        opens("card", card),
        cls="cancelled" if cancelled else None,
    )


def _host(side: str, role: str, figures: Child, *body: Child) -> Html:
    name = h("h3", icon(art.EMBLEMS[side]), h("span.unseen", SIDE_NAMES[side], ": "), role)
    return h(".host", h("header", name, figures), body, cls=art.TONES[side])


def _walls(kind: str, region: str, base: int) -> str:
    if base < 6:
        return ""
    if kind == "siege":
        return "Besiegers hit only on 6."
    return f"The {REGIONS[region].site.title()} makes the attacker need 6 in round 1."


def _chances(win: int, attacker: str, viewer: str, *notes: Child) -> Child:
    """`win` is the attacker's chance. The viewer's side comes first, and is the green one."""
    # The odds are rounded to thousandths, which must not make a certainty of them.
    chance = max(1, min(999, win if viewer == attacker else 1000 - win)) / 1000
    parts = [
        (f"{SIDE_NAMES[side]} {_WINS[side == attacker]}{'s' * (side != FREE)}", share, tone)
        for side, share, tone in ((viewer, chance, "good"), (ENEMY[viewer], 1 - chance, "bad"))
    ]
    return h(".prospects", odds_bar(parts), h("small", [[it, " "] for it in notes if it]))


def preview(game: War, group: Group, picked: Force) -> Child:
    """An attack that has not been made yet."""
    odds = attack_odds(game, group.seat, group.region, group.target, picked)
    side, enemy = group.side, ENEMY[group.side]
    chances = _chances(
        odds.win,
        side,
        side,
        _walls(odds.kind, group.target, odds.sides[side].base),
        odds.may_withdraw and "The defender may withdraw into the Stronghold.",
        "The odds are for a full battle with no cards.",
    )
    armies = ((side, "Attacker", picked), (enemy, "Defender", game.force(enemy, group.target)))
    hosts = [
        _host(it, role, art.figure_chips(force), _arithmetic(odds.sides[it]))
        for it, role, force in armies
    ]
    return [chances, h(".hosts", hosts)]


def under_way(position: Position[War], scene: Scene, viewer: str) -> Child:
    game, battle = position.game, open_battle(position.game)
    between = not game.result and game.asking[0] in _BETWEEN_ROUNDS
    # Between rounds the decision is about the next one, in which cards and walls may not count.
    coming = at_next_round(game) if between else game
    rounds = _rounds(scene)
    # Until this round's dice are down, the last round's stay in sight, above this one's count.
    thrown = max(rounds, default=0)
    earlier = 0 < thrown < battle.round
    hosts = []
    for side, role in ((battle.attacker, "Attacker"), (battle.defender, "Defender")):
        own = battle.fighters[side]
        back = CARDS[own.card].deck if own.card else ""
        card = _card(combat_card_seen(game, side, position.seat), back, own.cancelled)
        labelled = between or earlier
        when = f"Round {thrown or battle.round}: " if labelled else ""
        dice = _throws(rounds.get(thrown, ()), side, when)
        when = f"Round {battle.round + between}: " if labelled else ""
        count = (between or not (own.roll and dice)) and _arithmetic(side_odds(coming, side), when)
        parts = (dice, count, card) if earlier else (card, dice, count)
        hosts.append(_host(side, role, art.figure_chips(army(game, side)), parts))
    has_rolled = battle.fighters[battle.attacker].roll
    settled = between or not (game.result or has_rolled)
    notes = (
        battle.cause in CARDS and f"By {title_of(battle.cause)}.",
        _walls(battle.kind, battle.region, base_to_hit(coming, battle.attacker)),
        battle.white_rider and "The White Rider cancels the Nazgûl’s Leadership.",
        battle.rearguard and f"Rearguard: {art.roll_call(battle.rearguard)}.",
    )
    chances = settled and _chances(chance_to_win(game), battle.attacker, viewer, *notes)
    return [chances, h(".hosts", hosts)]


def over(ended: BattleEnded, scene: Scene) -> Child:
    """The last round of a battle that has just ended."""
    shown = {it.side: it.card for it in scene.all(CombatCardShown, since=RoundBegan)}
    cancelled = [it.side for it in scene.all(CombatCardCancelled, since=RoundBegan)]
    losses = scene.all(Eliminated, since=BattleBegan)
    rounds = _rounds(scene)
    last = rounds.get(began.round if (began := scene.last(RoundBegan)) else 0, ())
    hosts = []
    for side, role in ((ended.attacker, "Attacker"), (ENEMY[ended.attacker], "Defender")):
        lost = [figure for it in losses if it.side == side for figure in it.figures]
        hosts.append(
            _host(
                side,
                role,
                lost and h(".fallen", "Lost ", art.figure_chips(lost)),
                _card(shown.get(side, ""), "", side in cancelled),
                _throws(last, side),
            )
        )
    fought = scene.of(CombatRolled, CombatCardShown)
    outcome = OUTCOMES[ended.outcome].format(art.place(ended.region))
    return [fought and h(".hosts", hosts), h("p", outcome)]
