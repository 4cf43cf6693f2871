"""The worth of effects on cards in play and on their way there."""

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.opponent import holdings, lore, prices
from hornburg.games.two_towers.opponent.appraisal import appraise, appraises
from hornburg.games.two_towers.opponent.battle import hurt, wounding
from hornburg.games.two_towers.opponent.mind import Mind
from hornburg.games.two_towers.opponent.reading import by_attack, printed_threat, threat_of
from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules.abilities import ABILITIES, LISTENERS, TRAVEL
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.effects import affected
from hornburg.games.two_towers.rules.groups import Cards, find, is_a
from hornburg.games.two_towers.rules.state import NONE, Card
from hornburg.games.two_towers.rules.timing import can_all, frame_of, hears
from hornburg.games.two_towers.rules.values import (
    PLAYER_CARDS,
    bonus,
    engaged_with,
    rule,
    value,
)

TREACHERY = 220


def blocking(mind: Mind, location: Card) -> int:
    """What a location's Threat costs for as long as it would stay."""
    mire = CARDS[location.name].mire
    thirds = min(3, mire - location.resources - (mind.game.phase == "travel")) if mire else 3
    plains = [it for it in find(mind.game, "staging plains-of-rohan") if it.uid != location.uid]
    # The Plains grow with every location that is staged, now or later.
    threat = threat_of(mind.game, location) + len(plains) + (location.name == "plains-of-rohan")
    return mind.aims.relief * threat * thirds * mind.aims.horizon() // 300


def sinking(mind: Mind, location: Card) -> int:
    frame = frame_of(location.uid, mind.game.first)
    if location.name == "shifting-quagmire":
        # Appraising it would go round in a circle, since it may bring another one back.
        return mind.all_threats_cost(len(find(mind.game, "victory location")))
    places = LISTENERS["sank"].get(location.name, ())
    return -sum(appraise(mind, ABILITIES[location.name][it].steps, frame) for it in places)


def _fare(mind: Mind, location: Card) -> int:
    """Its Travel cost, when the players are picking where to start."""
    game = mind.game
    if game.phase != "setup":
        return 0
    cost, frame = TRAVEL.get(location.name, ()), frame_of(location.uid, game.first)
    return -appraise(mind, cost, frame) if can_all(game, cost, frame) else 300


def danger(mind: Mind, card: Card) -> int:
    """What an encounter card costs by being in the staging area, or by being revealed."""
    if is_a(card, "enemy"):
        escape = mind.aims.escape()
        if escape and mind.game.phase != "planning":
            return (escape + mind.burden(card)) * 2 // 3
        threat = max(mind.game.players[it].threat for it in mind.game.order)
        if not escape and value(mind.game, card, "engagement") <= threat:
            return max(mind.loitering(card), mind.burden(card)) + 150
        return mind.loitering(card) + escape
    if is_a(card, "location"):
        cost = blocking(mind, card) * 2 // 3 + 15 * CARDS[card.name].quest_points
        queue = len(find(mind.game, "staging|active location"))
        if 0 < CARDS[card.name].mire - card.resources <= queue:
            cost += sinking(mind, card)
        cost += _fare(mind, card)
        return cost - max(0, mind.aims.exploring(card))
    return TREACHERY if is_a(card, "treachery") else -100 * is_a(card, "ally")


def unknown_card(mind: Mind) -> int:
    """What revealing one more card costs."""
    total = 0
    escape = min(900, mind.aims.escape()) // 2
    for name, copies in mind.unseen.items():
        printed = CARDS[name]
        cost = 120 * printed_threat(name) + 60 * printed.attack + 25 * printed.hit_points
        cost += escape * (printed.kind == "enemy")
        total += copies * (
            cost + TREACHERY * (printed.kind == "treachery" or "surge" in printed.keywords)
        )
    return total * prices.REVEAL // (100 * max(1, mind.unseen.total()))


def willpower_gain(mind: Mind, amount: int) -> int:
    """What a change in the balance of this quest is worth."""
    game = mind.game
    if not amount or not mind.before_resolving:
        return 0
    if mind.window != "staged":
        # A boost can wait until the Threat is known.
        return 0 if amount > 0 and mind.window not in ("", "quest-begins") else 70 * amount
    margin = mind.margin
    # What can be done again is judged by what a few uses would bring.
    repeats = 3 if game.names[game.source] in ("treebeard", "protector-of-lorien") else 1
    now = mind.resolving(margin)
    gains = ((mind.resolving(margin + amount * n) - now) // n for n in range(1, repeats + 1))
    return max(gains)


def on_arrival(mind: Mind, uid: int, seat: str, played: bool) -> int:
    """What an ally's own responses to entering play are worth."""
    name, total = mind.game.names[uid], 0
    for trigger in ("entered", "played") if played else ("entered",):
        for place in LISTENERS.get(trigger, {}).get(name, ()):
            ability, frame = ABILITIES[name][place], frame_of(uid, seat, uid)
            if hears(mind.game, ability, frame):
                total += max(0, appraise(mind, ability.steps, frame))
    return total


def ally_worth(mind: Mind, uid: int, seat: str, played: bool) -> int:
    game, name = mind.game, mind.game.names[uid]
    idle = rule(game, "no_staging") or rule(game, "skip_combat")
    wasted = name in lore.GUESTS and (idle or not (mind.before_committing or mind.coming))
    return holdings.recruiting(mind, name) * (not wasted) + on_arrival(mind, uid, seat, played)


@appraises("target:sneak-attack")
def _sneak_attack(mind: Mind) -> int:
    game = mind.game
    uid, printed = game.it, game.printed(game.it)
    worth = on_arrival(mind, uid, game.you, False)
    if mind.before_committing:
        return worth + 70 * printed.willpower * (not rule(game, "no_staging"))
    visitor = mind.fighter(Card(uid, printed.id, "area", game.you))
    visitor = visitor._replace(body=visitor.body._replace(worth=200, sting=0))
    return worth + mind.battle(by_attack([*mind.fighters, visitor]))


@appraises("target:ent-of-fangorn")
def _entmoot(mind: Mind) -> int:
    game = mind.game
    hero = game.card(game.it)
    willpower = value(game, hero, "willpower")
    if mind.top_card:
        chance = 100 * (CARDS[mind.top_card].threat < willpower)
    else:
        swayed = sum(n for it, n in mind.unseen.items() if CARDS[it].threat < willpower)
        chance = 100 * swayed // max(1, mind.unseen.total())
    return 1 + chance * mind.aims.token(game.card(game.source)) // 100 + mind.use_of(hero, -1)


# Readiness, damage and tokens


@appraises("exhaust")
def _exhaust(mind: Mind, cards: Cards) -> int:
    total = 0
    for card in affected(mind.game, cards):
        if card.name == "the-one-ring":
            total -= 20 + 600 * len(find(mind.game, "morgul-wraith")) * (not mind.game.enemies_done)
        elif is_a(card, "character") and not card.exhausted:
            # More enemies may yet be revealed.
            total += min(-12 * mind.before_resolving, mind.use_of(card, -1))
    return total


@appraises("ready")
def _ready(mind: Mind, cards: Cards) -> int:
    game = mind.game
    tired = [it for it in affected(game, cards) if it.exhausted and it.holder]
    if mind.before_committing or len(tired) == 1:
        return sum(5 + max(0, mind.use_of(it, 1)) + value(game, it, "attack") for it in tired)
    return mind.battle(mind.with_uses({it.uid: 1 for it in tired}))


def harm_to_enemy(mind: Mind, card: Card, damage: int) -> int:
    """What damage is worth that has got past an enemy's Toughness."""
    game = mind.game
    foe = mind.foe(card, engaged_with(game, card) or mind.seat)._replace(most=damage)
    if card.name == "shelob" and mind.aims.stage < 3:
        return 0
    dies = damage >= foe.health and not foe.shield and card.name != "shelob"
    if card.zone == "staging" and dies:
        return danger(mind, card) + willpower_gain(mind, value(game, card, "threat"))
    worth = wounding(foe, damage)
    if any(it.uid == card.uid for it in mind.coming):
        changed = [
            it._replace(health=it.health - damage, burden=max(0, it.burden - worth))
            if it.uid == card.uid
            else it
            for it in mind.coming
            if not (dies and it.uid == card.uid)
        ]
        return max(worth // 3, mind.battle(foes=changed))
    return worth


@appraises("damage")
def _damage(mind: Mind, cards: Cards, amount: Amount) -> int:
    game, total = mind.game, 0
    for card in affected(game, cards):
        damage = moves.damage_taken(game, card, work_out(game, amount)) if card.zone else 0
        if damage and is_a(card, "enemy"):
            total += harm_to_enemy(mind, card, damage)
        elif damage:
            own = game.source == card.uid and mind.window == "attackers-declared"
            total -= hurt(mind.body(card), damage) if own else mind.wound_cost(card, damage)
    return total


@appraises("assign_damage")
def _assign(mind: Mind, amount: Amount, cards: str, first: str = "") -> int:
    return -mind.sharing(work_out(mind.game, amount), find(mind.game, cards))[0]


@appraises("heal")
def _heal(mind: Mind, cards: Cards, amount: Amount = 99) -> int:
    game, total = mind.game, 0
    attack = game.attack
    for card in affected(game, cards):
        healed = min(card.damage, work_out(game, amount))
        if not healed or not is_a(card, "character"):
            continue
        body = mind.body(card)
        # Healing that is not all used now may be wanted in full before the round is out.
        can_wait = not mind.last_call and healed < work_out(game, amount) < 99
        if not can_wait:
            total += 10 * healed - hurt(body, -healed)
        elif not attack:
            total += mind.with_health(card, body.health + healed) // 2 - 60
        if attack and attack.by_enemy and card.uid in attack.characters:
            saved = mind.blow() - mind.blow(defense=healed)
            total += saved * (not can_wait or saved > body.worth // 2)
        walls = len(find(game, "staging ring-wall-of-isengard"))
        total -= walls * (50 + mind.aims.holding(card.holder))
    return total


def _tokens(mind: Mind, cards: Cards, amount: int) -> int:
    return sum(
        (holdings.resource(mind, it) if is_a(it, "hero") else mind.aims.token(it))
        * max(amount, -it.resources)
        for it in affected(mind.game, cards)
    )


@appraises("add_resources")
def _add_resources(mind: Mind, cards: Cards, amount: Amount) -> int:
    return _tokens(mind, cards, work_out(mind.game, amount))


@appraises("spend")
def _spend(mind: Mind, cards: Cards, amount: Amount) -> int:
    return _tokens(mind, cards, -work_out(mind.game, amount))


@appraises("progress")
def _progress(mind: Mind, cards: Cards, amount: Amount) -> int:
    game, total, placed = mind.game, 0, work_out(mind.game, amount)
    for card in affected(game, cards):
        if bonus(game, card, "cannot_take_progress"):
            continue
        needs = max(1, value(game, card, "quest_points") - card.progress)
        if card.zone == "quest":
            total += mind.aims.advancing(placed)
        elif card.zone == "active":
            total += mind.progress_worth(min(placed, needs))
        else:
            threat = value(game, card, "threat")
            whole = mind.aims.relief * threat * 3 // 4 + mind.aims.exploring(card)
            if placed >= needs:
                total += whole + willpower_gain(mind, threat)
            else:
                total += whole * placed // (2 * needs) * (-1 if mind.aims.progress < 0 else 1)
        total -= mind.aims.pursuit(1) * (card.name == "banks-of-entwash")
    return total


@appraises("quest_progress")
def _quest_progress(mind: Mind, amount: Amount) -> int:
    return mind.progress_worth(work_out(mind.game, amount))


@appraises("uncommit")
def _uncommit(mind: Mind, cards: Cards) -> int:
    return -70 * sum(value(mind.game, it, "willpower") for it in find(mind.game, cards))


# Moving cards


def _in_play(mind: Mind, card: Card) -> int:
    """What a card in play is worth to the players."""
    game = mind.game
    if is_a(card, "character"):
        return mind.worth(card)
    if is_a(card, "enemy"):
        return -(mind.burden(card) if card.zone == "engaged" else 2 * danger(mind, card))
    if card.name in PLAYER_CARDS:
        return holdings.lasting_worth(card.name) + mind.upholding(card)
    return -800 if card.host != NONE and is_a(game.card(card.host), "hero") else -danger(mind, card)


@appraises("discard")
def _discard(mind: Mind, cards: Cards) -> int:
    game, total = mind.game, 0
    for card in affected(game, cards):
        owner = game.owners[card.uid]
        if card.zone:
            total -= _in_play(mind, card)
        elif owner and card.uid in game.hand(owner):
            total -= holdings.in_hand(mind, card.uid) + mind.aims.holding(owner)
    return total


@appraises("put")
def _put(mind: Mind, cards: Cards, pile: str) -> int:
    total = 0
    for card in affected(mind.game, cards):
        if pile == "under:the-black-gate":
            # One that would have been killed this round is no great riddance.
            rid = mind.battle(foes=[it for it in mind.coming if it.uid != card.uid])
            total += min(rid, mind.burden(card)) - mind.aims.escape()
        elif card.zone:
            total -= _in_play(mind, card)
    return total


@appraises("to_hand")
def _to_hand(mind: Mind, cards: Cards) -> int:
    found = [it for it in affected(mind.game, cards) if not it.zone]
    return sum(holdings.in_hand(mind, it.uid) for it in found)


@appraises("shuffle_in")
def _shuffle_in(mind: Mind, cards: Cards) -> int:
    game = mind.game
    found = affected(game, cards)
    if cards == "your discard":
        return 0 if len(game.deck(game.you)) > 5 else 15 * len(found)
    if cards == "your hand":
        return -len(found) * holdings.any_card(mind, game.you)
    return -sum(_in_play(mind, it) for it in found if it.zone)


@appraises("put_into_play")
def _put_into_play(mind: Mind, cards: Cards) -> int:
    game = mind.game
    return sum(
        1500
        if is_a(it, "hero")
        else ally_worth(mind, it.uid, game.you, False) + 30 * CARDS[it.name].cost
        for it in affected(game, cards)
    )


@appraises("attach")
def _attach(mind: Mind, cards: Cards, hosts: Cards) -> int:
    game = mind.game
    found, bearers = find(game, cards), find(game, hosts)
    if not (found and bearers):
        return 0
    if found[0].name in PLAYER_CARDS:
        return holdings.equipping(mind, found[0].name, bearers[0])
    if is_a(bearers[0], "hero"):
        return (
            -300 - lore.character_worth(bearers[0].name) - 100 * (bearers[0].uid == game.fellowship)
        )
    return -120


@appraises("equip")
def _equip(mind: Mind, cards: Cards) -> int:
    return sum(holdings.lasting_worth(it.name) for it in find(mind.game, cards))


@appraises("capture")
def _capture(mind: Mind, heroes: Cards, captor: Cards) -> int:
    game = mind.game
    return sum(
        -holdings.hero_worth(mind, it) if it.holder else value(game, it, "hit_points") - it.damage
        for it in find(game, heroes)
    )


@appraises("flip_to_gollum")
def _flip(mind: Mind) -> int:
    return -mind.aims.failing()
