"""The players' characters and attachments: as fighters now, and as strength for later rounds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from hornburg.games.two_towers.opponent import prices
from hornburg.games.two_towers.opponent.combat_model import PASSING, Body, Fighter, vigour
from hornburg.games.two_towers.opponent.knacks import knacks_of, mentions
from hornburg.games.two_towers.opponent.viewpoint import Viewpoint
from hornburg.games.two_towers.rules.groups import is_a
from hornburg.games.two_towers.rules.loading import FACTS
from hornburg.games.two_towers.rules.state import NONE, Card, Delayed, Lasting, Saga
from hornburg.games.two_towers.rules.values import (
    ANY,
    CONSTANTS,
    PLAYER_CARDS,
    bonus,
    has,
    modifiers,
    reasons,
    rule,
    value,
)

#: What an attachment passes on to its host.
_LENT = frozenset(("tireless", "roused", "watchful"))
#: The knacks that a state gives.
_GIVEN = {"quests_unexhausted": "unwearied", "defends_unexhausted": "steadfast"}
_STATES = ("cannot_ready", "cannot_attack", "cannot_defend", "cannot_quest", "blank", *_GIVEN)
_KEYWORDS = ("sentinel", "ranged")
#: What shows in an attachment's host, or is priced by `_upkeep`.
_UNDERSTOOD = frozenset(("arms", "burns", "heals", "income", "keen", "readies-host", "tireless"))
#: The effects by which a character that is here for a while leaves.
_PARTINGS = ("tt.to_hand", "tt.discard", "tt.shuffle_in", "tt.to_bottom", "tt.put")


class Numbers(NamedTuple):
    willpower: int
    attack: int
    defense: int
    hit_points: int


_NUMBERED = (*Numbers._fields, "blank", "no_willpower", "no_defense")


class Forces(NamedTuple):
    #: The highest Attack first.
    fighters: tuple[Fighter, ...]
    worth: int
    health: int


@contextmanager
def with_only(game: Saga, lasting: list[Lasting]) -> Iterator[None]:
    """The position outside any attack, with only these lasting effects."""
    before = game.lasting, game.attacks, game._modifiers
    game.attacks = []
    if len(lasting) < len(game.lasting):
        game.lasting, game._modifiers = lasting, None
    try:
        yield
    finally:
        game.lasting, game.attacks, game._modifiers = before


def by_its_cost(view: Viewpoint, name: str) -> int:
    """Cards are costed to be about as good as each other, which says most about an unknown one."""
    return (prices.CARD + prices.COST * FACTS[name].cost) * view.aims.fighting_span // 5


def _service(
    view: Viewpoint, seat: str, numbers: Numbers, knacks: frozenset[str], uses: int
) -> int:
    """A character does its best job each round, and another now and then or if it is readied."""
    aims = view.aims
    quests = numbers.willpower * aims.will * aims.span * aims.leaning.questers // 100
    strikes = numbers.attack * view.attack_prices[seat] * aims.fighting_span
    defends = prices.DEFENSE[min(6, numbers.defense)] * aims.fighting_span
    defends = defends * min(4, numbers.hit_points) // 4
    first, second, third = sorted((quests, strikes, defends), reverse=True)
    uses += "tireless" in knacks and quests > 0
    share = (40, 90, 100)[min(3, uses) - 1]
    if uses == 1:
        share += 15 * (not knacks.isdisjoint(("roused", "watchful"))) + 45 * ("comrade" in knacks)
    first += numbers.hit_points * min(3, numbers.defense) ** 2 * 5 * aims.fighting_span // 2
    return first + (second * share + third * (15, 45, 90)[min(3, uses) - 1]) // 100


def _talent(view: Viewpoint, name: str, seat: str) -> int:
    """What an ally's lasting text adds: whatever of its cost its numbers do not account for."""
    printed, knacks = FACTS[name], knacks_of(name)
    if not ("talented" in knacks or name in CONSTANTS):
        return 0
    numbers = Numbers(printed.willpower, printed.attack, printed.defense, printed.hit_points)
    unexplained = by_its_cost(view, name) - _service(view, seat, numbers, knacks, 1)
    return max(22 * view.aims.fighting_span, unexplained) + _upkeep(view, knacks)


def _upkeep(view: Viewpoint, knacks: frozenset[str]) -> int:
    span = view.aims.fighting_span
    nursing = ("heals" in knacks) * (prices.NURSING + 25 * min(6, view.wounds))
    burning = ("burns" in knacks) * 9 * min(8, len(view.game.hand(view.seat)))
    gains = prices.DRAWING * ("draws" in knacks) + prices.WEALTH * ("income" in knacks)
    return span * (nursing * 3 // (3 + 2 * view.healers) + burning + gains)


def in_play(view: Viewpoint, name: str, seat: str) -> int:
    """What an ally or attachment would be worth once played."""
    printed, knacks = FACTS[name], knacks_of(name)
    if "guest" in knacks:
        return 127 * printed.cost
    if printed.kind == "attachment":
        lift = 50 * view.aims.fighting_span * (not knacks.isdisjoint(("readies-host", "tireless")))
        return by_its_cost(view, name) * 3 // 4 + _upkeep(view, knacks) + lift
    numbers = Numbers(printed.willpower, printed.attack, printed.defense, printed.hit_points)
    return prices.BODY + _service(view, seat, numbers, knacks, 1) + _talent(view, name, seat)


def _demand(view: Viewpoint, hero: Card) -> int:
    """The percentage of its player's deck list, by cost, that a hero can pay for."""
    game, sphere = view.game, FACTS[hero.name].sphere
    cards = [FACTS[it] for it, by in zip(game.names, game.owners, strict=True) if by == hero.holder]
    costs = [(it.sphere, it.cost) for it in cards if it.kind != "hero"]
    own = sum(cost for needs, cost in costs if needs in (sphere, "neutral"))
    return 100 * own // max(1, sum(cost for _, cost in costs))


def _gear(view: Viewpoint, host: Card, numbers: Numbers, names: Sequence[str]) -> int:
    """What attachments are worth beyond what shows in their host's numbers."""
    total, is_hero = 0, is_a(host, "hero")
    for place, name in enumerate(names):
        if name not in PLAYER_CARDS:
            total -= 150
            continue
        knacks = knacks_of(name)
        percent = 45 if name in names[:place] else 100
        if "income" in knacks:
            percent = (
                0 if FACTS[host.name].sphere == "fellowship" else 70 + _demand(view, host) // 2
            )
        elif not knacks.isdisjoint(("burns", "heals")):
            # They help a character that takes the blows.
            percent = percent * (20 + 12 * numbers.defense + 9 * numbers.hit_points) // 100
        share = 31
        if knacks.isdisjoint(_UNDERSTOOD):
            # Whatever it does, it will do more often for a character who is often in the fight.
            share = 85 + 3 * (numbers.attack + numbers.defense) + numbers.hit_points
            # What sets it off is likelier to be in the deck that it came from.
            share -= 25 * (name not in view.lists.get(view.game.owners[host.uid], (name,)))
        worth = by_its_cost(view, name) * share // 100 + _upkeep(view, knacks)
        total += worth * percent // (100 if is_hero or share > 31 else 200)
    return total


def _lasting_worth(
    view: Viewpoint, card: Card, numbers: Numbers, gear: tuple[str, ...], stuck: bool
) -> int:
    knacks, uses = knacks_of(card.name), 1
    for name in gear:
        knacks |= knacks_of(name) & _LENT
        uses += "readies-host" in knacks_of(name)
        if "keen" in knacks_of(name):
            numbers = numbers._replace(attack=numbers.attack + numbers.willpower)
    worth = _gear(view, card, numbers, gear)
    if not stuck:
        worth += _service(view, card.holder, numbers, knacks, uses)
    if is_a(card, "hero"):
        return worth + prices.HERO + prices.INCOME * view.aims.span
    return worth + prices.BODY + _talent(view, card.name, card.holder)


def _numbers(game: Saga, card: Card) -> Numbers:
    return Numbers(
        value(game, card, "willpower"),
        value(game, card, "attack"),
        value(game, card, "defense"),
        value(game, card, "hit_points"),
    )


def _pool_behind(game: Saga, card: Card) -> tuple[int, bool]:
    """Its own resources, and whether its host has any."""
    return card.resources, bool(game.board.get(card.host, card).resources)


def _all_numbers(game: Saga, view: Viewpoint, characters: Sequence[Card]) -> list[Numbers]:
    """They are taken to be the same in every trial in which the same effects are in force."""
    in_force = modifiers(game)
    effects = [it[:5] for stat in _NUMBERED for it in in_force.get(stat, ())]
    heroes = sum([is_a(it, "hero") for it in characters])
    # A bonus that is worked out may hang on its card's state, or on who else is in play.
    changing = [
        (it.text_of.exhausted, _pool_behind(game, it.text_of), len(game.board))
        for stat in Numbers._fields
        for it in in_force.get(stat, ())
        if it.text_of and (it.when or callable(it.amount)) and (it.target == ANY or not it.when)
    ]
    known: dict[tuple[int, int], Numbers] = view.memo.setdefault(
        (*effects, *changing, game.active, heroes), {}
    )
    for it in characters:
        if (it.uid, it.damage) not in known:
            known[it.uid, it.damage] = _numbers(game, it)
    return [known[it.uid, it.damage] for it in characters]


def _lasting_numbers(game: Saga, view: Viewpoint, characters: Sequence[Card]) -> list[Numbers]:
    """With only what the players' own cards in play give them, as the next round begins."""
    in_force = modifiers(game)
    game._modifiers = in_force | {
        stat: [it for it in in_force[stat] if it.text_of and it.text_of.name in PLAYER_CARDS]
        for stat in _NUMBERED
        if stat in in_force
    }
    tired = [it for it in characters if it.exhausted and it.name in CONSTANTS]
    spent = [it for it in characters if not it.resources and is_a(it, "hero")]
    for it in tired:
        it.exhausted = False
    for it in spent:
        it.resources = 1
    try:
        return _all_numbers(game, view, characters)
    finally:
        for it in tired:
            it.exhausted = True
        for it in spent:
            it.resources = 0
        game._modifiers = in_force


def _fighter(
    view: Viewpoint,
    card: Card,
    now: Numbers,
    bare: Numbers,
    gear: tuple[tuple[str, bool], ...],
    states: tuple[str, ...],
    fate: str,
) -> tuple[Fighter, int, int]:
    """With its lasting worth, and that of its hit points."""
    printed, stuck = FACTS[card.name], "cannot_ready" in states
    hero = is_a(card, "hero")
    knacks = frozenset[str]() if "blank" in states else knacks_of(card.name)
    knacks |= {_GIVEN[it] for it in states if it in _GIVEN}
    if "cannot_quest" in states:
        now = now._replace(willpower=0)
    health, attack, uses = max(0, now.hit_points - card.damage), now.attack, 1 - card.exhausted
    if fate == "vital":
        # Hit points that are only lent may be discarded, and the game with them.
        health = max(min(1, health), min(health, printed.hit_points - card.damage))
    for name, exhausted in gear:
        lent = frozenset[str]() if exhausted or stuck else knacks_of(name)
        knacks |= lent & _LENT
        uses += "readies-host" in lent
        attack += now.willpower * ("keen" in lent)
    if fate in ("leaves", "returns", "visits") or "guest" in knacks_of(card.name):
        worth, stake, sting = 0, 300 if fate == "returns" else 10, PASSING
        # One that goes as this phase ends is of no use in a later one.
        if fate in ("leaves", "returns") and view.game.phase != "combat":
            uses, now = 0, now._replace(willpower=now.willpower * (view.game.phase == "quest"))
    else:
        stake = worth = _lasting_worth(view, card, bare, tuple(it[0] for it in gear), stuck)
        stake = (
            prices.LOSS * 7 // 8
            if fate == "vital"
            else stake + (2500 if fate == "last" else 400 * hero)
        )
        sting = (2 + bare.defense) * view.aims.leaning.wounds * min(4, view.aims.rounds) // 20
        if hero or fate == "vital":
            # A defender has more use for its hit points.
            sting = view.sting * (72 + 14 * min(4, bare.defense)) // 100
    fighter = Fighter(
        card.uid,
        card.holder,
        now.willpower,
        0 if "cannot_attack" in states else attack,
        now.defense,
        Body(health, stake, sting),
        uses * bool(health),
        hero,
        "cannot_defend" not in states,
        "sentinel" in states,
        "ranged" in states,
        knacks,
        usual=(attack - now.attack + bare.attack, bare.defense),
    )
    return (fighter, worth, vigour(health, stake, sting)) if health else (fighter, worth, -stake)


def is_returning(delayed: Delayed) -> bool:
    """Whether its card will go back to its owner's hand."""
    return (
        delayed.card != NONE
        and delayed.on.endswith("-ends")
        and mentions(delayed.steps, "tt.to_hand")
    )


def _fates(game: Saga, characters: Sequence[Card]) -> dict[int, str]:
    fates = {game.fellowship: "vital"}
    for seat in game.order:
        heroes = [it for it in characters if it.holder == seat and game.owners[it.uid]]
        heroes = [it for it in heroes if is_a(it, "hero")]
        if len(heroes) == 1:
            fates[heroes[0].uid] = "last"
    for delayed in game.delayed:
        if delayed.on.endswith("-ends") and mentions(delayed.steps, *_PARTINGS):
            fate = "visits" if delayed.on == "round-ends" else "leaves"
            fates.setdefault(delayed.card, "returns" if is_returning(delayed) else fate)
    return fates | {it.uid: "vital" for it in characters if it.name == "smeagol"}


def _propped_up(game: Saga, fighters: list[Fighter]) -> int:
    """A character who lends hit points has at stake all who would fall with it.

    Returns what that risk costs.
    """
    lenders = [it.source for it in modifiers(game).get("hit_points", ()) if it.text_of]
    total = 0
    for place, lender in enumerate(fighters):
        if lender.uid not in lenders:
            continue
        for it in fighters:
            lent = dict(reasons(game, game.board[it.uid], "hit_points")).get(lender.uid, 0)
            if it is not lender and 0 < it.body.health <= lent:
                body = fighters[place].body
                fighters[place] = lender._replace(
                    body=body._replace(stake=body.stake + it.body.stake)
                )
                total += it.body.stake // 16
    return total


def forces_of(game: Saga, view: Viewpoint) -> Forces:
    characters: list[Card] = []
    gear: dict[int, tuple[tuple[str, bool], ...]] = {}
    for card in game.board.values():
        if card.zone == "area" and is_a(card, "character"):
            characters.append(card)
        elif card.zone == "attached" and card.name != "the-one-ring" and not card.front:
            gear[card.host] = (*gear.get(card.host, ()), (card.name, card.exhausted))
    now, bare = _all_numbers(game, view, characters), _lasting_numbers(game, view, characters)
    in_force = [it for it in (*_STATES, *_KEYWORDS) if it in modifiers(game)]
    fates, fighters, worth, health = _fates(game, characters), [], 0, 0
    for card, its_now, its_bare in zip(characters, now, bare, strict=True):
        states = FACTS[card.name].keywords
        if in_force:
            states = tuple([it for it in (*in_force, *_KEYWORDS) if has(game, card, it)])
        facts = (its_now, its_bare, gear.pop(card.uid, ()), states, fates.get(card.uid, ""))
        key = (card.uid, card.holder, card.damage, card.exhausted, facts)
        if (found := view.memo.get(key)) is None:
            found = view.memo[key] = _fighter(view, card, *facts)
        fighters.append(found[0])
        worth, health = worth + found[1], health + found[2]
    health -= _propped_up(game, fighters)
    fighters.sort(key=lambda it: -it.attack)
    worth += _elsewhere(game, view, gear)
    return Forces(tuple(fighters), worth, health + _healing(game, view, characters))


def _elsewhere(game: Saga, view: Viewpoint, gear: dict[int, tuple[tuple[str, bool], ...]]) -> int:
    """Attachments that are on no character, and those that wait for a host."""
    total = 0
    for host, carried in gear.items():
        for name, _ in carried:
            if name not in PLAYER_CARDS:
                total -= 200
            elif game.board[host].zone != "captive" and "summons" in knacks_of(name):
                total += _summoning(game, view)
            elif game.board[host].zone != "captive":
                total += by_its_cost(view, name) * 4 // 5
    for card in game.board.values():
        if card.name in PLAYER_CARDS and FACTS[card.name].kind == "attachment":
            if card.kind == "objective":
                # It is dearer than its cost says, by the guard that has to be overcome.
                total += by_its_cost(view, card.name) + prices.REVEAL * view.aims.fighting_span // 5
            elif card.zone != "attached":
                total += by_its_cost(view, card.name)
    return total


def _summoning(game: Saga, view: Viewpoint) -> int:
    """An ally that will come for nothing, unless another comes first."""
    if game.players[game.first].allies and rule(game, "one_ally", game.first):
        return 0
    key = ("summoning", tuple(game.hand(game.first)))
    if key not in view.memo:
        costs = [it.cost for it in map(game.printed, game.hand(game.first)) if it.kind == "ally"]
        stones = sum("summons" in knacks_of(it.name) for it in view.game.board.values())
        view.memo[key] = 75 + 125 * [*sorted(costs, reverse=True), *[0] * (stones + 1)][stones]
    worth: int = view.memo[key]
    return worth // 2 if view.aims.besieged or view.aims.rounds < 3 else worth


def _healing(game: Saga, view: Viewpoint, characters: Sequence[Card]) -> int:
    """What healers that are still ready will mend before the round is over."""
    healers = [
        it
        for it in game.board.values()
        if it.holder and not it.exhausted and "heals" in knacks_of(it.name)
    ]
    # Once the enemies have attacked, it is now or never.
    if not healers or game.enemies_done:
        return 0
    wounds = {it.uid: it.damage for it in characters if is_a(it, "hero")}
    total = 0
    for healer in sorted(healers, key=lambda it: it.zone != "attached"):
        if FACTS[healer.name].kind != "hero" and not bonus(game, healer, "blank") and wounds:
            patient = (
                healer.host if healer.zone == "attached" else max(wounds, key=wounds.__getitem__)
            )
            healed = min(2, wounds.get(patient, 0))
            wounds[patient] = wounds.get(patient, 0) - healed
            total += healed
    return total * view.sting * 9 // 10
