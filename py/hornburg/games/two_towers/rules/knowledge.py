"""What a seat may know, with the working of every number, and dealing again what it cannot."""

from functools import cached_property
from typing import TypeAlias

from hornburg.games.two_towers.rules import combat, playing
from hornburg.games.two_towers.rules.answers import card_of
from hornburg.games.two_towers.rules.campaign.arrival import outcome
from hornburg.games.two_towers.rules.choices import is_searching
from hornburg.games.two_towers.rules.groups import is_a
from hornburg.games.two_towers.rules.rounds import is_defended
from hornburg.games.two_towers.rules.set_up import decks_of, score
from hornburg.games.two_towers.rules.state import (
    DECK,
    LOOT,
    NONE,
    SHARED_PILES,
    Attack,
    Card,
    Ref,
    Saga,
)
from hornburg.games.two_towers.rules.terms import RULES, STATES
from hornburg.games.two_towers.rules.values import (
    archery_total,
    committed_willpower,
    engaged_with,
    has,
    modifiers,
    reasons,
    rule,
    staging_threat,
    threat_in_staging,
    value,
)
from hornburg.kernel import Json, choice_id
from hornburg.kernel.steps import QUESTIONS

#: Each card that modifies a stat, by id ("" for the rules), and by how much.
Causes: TypeAlias = list[tuple[str, int]]

_SHOWN = {
    "character": ("willpower", "attack", "defense", "hit_points"),
    "enemy": ("engagement", "threat", "attack", "defense", "hit_points", "archery", "toughness"),
    "location": ("threat", "quest_points", "mire"),
}
_KEYWORDS = ("ranged", "sentinel", "restricted", "indestructible", "permanent")


def numbers_of(card: Card) -> tuple[str, ...]:
    if card.zone == "quest" or is_a(card, "side-quest"):
        return ("quest_points",)
    return next((stats for kind, stats in _SHOWN.items() if is_a(card, kind)), ())


def working(game: Saga, card: Card | None, stat: str, seat: str = "") -> Causes:
    found = reasons(game, card, stat, seat)
    return [("" if source == NONE else game.names[source], amount) for source, amount in found]


class Knowledge:
    """What one seat knows, or with None what everyone does. It is worked out as it is read.

    Cards in play and the public piles are read from the game itself. Whatever may be hidden is
    read here, where a card that the seat cannot see is None.
    """

    def __init__(self, game: Saga, seat: str | None) -> None:
        self.game, self.seat = game, seat
        self._values: dict[int, dict[str, int]] = {}

    # Cards in play

    def values(self, card: Card) -> dict[str, int]:
        if card.uid not in self._values:
            self._values[card.uid] = {it: value(self.game, card, it) for it in numbers_of(card)}
        return self._values[card.uid]

    @cached_property
    def _states_in_force(self) -> list[str]:
        in_force = modifiers(self.game)
        return [it for it in STATES if it in _KEYWORDS or it in in_force]

    def states(self, card: Card) -> list[str]:
        """Its keywords and the other `terms.STATES` that it has."""
        found = [it for it in self._states_in_force if has(self.game, card, it)]
        if "surge" in found and not working(self.game, card, "surge"):
            found.remove("surge")
        if card.zone == "captive" and "blank" not in found:
            found.append("blank")
        return found

    def gained_traits(self, card: Card) -> list[str]:
        return [
            it for it in modifiers(self.game) if it[0].isupper() and working(self.game, card, it)
        ]

    def why(self, card: Card) -> dict[str, Causes]:
        """By number or state, for those that a card has changed."""
        stats = [it for it in modifiers(self.game) if it in numbers_of(card) or it in STATES]
        return {it: causes for it in stats if (causes := working(self.game, card, it))}

    def changed_rules(self, whose: str) -> dict[str, Causes]:
        changed = [it for it in modifiers(self.game) if it in RULES and rule(self.game, it, whose)]
        return {it: working(self.game, None, it, whose) for it in changed}

    def staged_threat(self) -> list[tuple[int, int]]:
        """Each card that adds to the staging area's Threat, and how much."""
        counted = [(it.uid, threat_in_staging(self.game, it)) for it in self.game.board.values()]
        return [it for it in counted if it[1]]

    # Hidden cards

    def card(self, uid: int) -> Ref | None:
        knowers = self.game.known.get(uid, ())
        is_known = self.seat in knowers or len(knowers) == len(self.game.seats)
        return self.game.ref(uid) if is_known else None

    def shadows(self, enemy: Card) -> list[Ref | None]:
        return [self.card(it) for it in enemy.shadows]

    def hand(self, whose: str) -> list[Ref | None]:
        look = self.game.ref if whose == self.seat else self.card
        return [look(it) for it in self.game.hand(whose)]

    def deck_top(self, whose: str = "") -> list[Ref]:
        """The known cards at the top of a player's deck or the encounter deck, from the top."""
        game, found = self.game, []
        for uid in reversed(game.deck(whose)):
            if not (seen := self.card(uid)):
                break
            found.append(seen)
        if len(found) == len(game.deck(whose)) and is_searching(game):
            # A deck that is being searched is known throughout, but is about to be shuffled.
            found = []
        face_up = playing.open_top_card(game, whose) if whose else NONE
        return found if found or face_up == NONE else [game.ref(face_up)]

    @cached_property
    def under(self) -> dict[str, list[Ref | None]]:
        """By the id of the card that they lie under."""
        return {
            key.removeprefix("under:"): [self.card(it) for it in pile]
            for key, pile in self.game.piles.items()
            if key.startswith("under:")
        }

    @cached_property
    def costs(self) -> dict[int, int]:
        """What each card in the seat's hand costs now."""
        game, seat = self.game, self.seat
        return {it: playing.cost_of(game, seat, it) for it in game.hand(seat)} if seat else {}

    # The open question

    def joining(self, *characters: int) -> tuple[int, int, int]:
        """Attack, Defense and damage if these too fought in the attack under way."""
        attack = self.game.attacks[-1]
        before = attack.characters
        attack.characters += characters
        try:
            return combat.arithmetic(self.game, attack)
        finally:
            attack.characters = before

    def refusal(self, uid: int) -> str:
        """The rule that keeps a card out of the open question, where the rules name one."""
        name, seat, *args = self.game.asking
        why = QUESTIONS[name].why
        return (why and why(self.game, seat, choice_id(("card", uid)), *args)) or ""


def campaign_outcome(game: Saga) -> Json | None:
    return outcome(game, score(game)["total"] if game.result and game.result.winners else None)


# The view for scripts. docs/games/two-towers-extending.md describes each field.


def _card(known: Knowledge, card: Card) -> Json:
    game = known.game
    return {
        "uid": card.uid,
        "id": card.name,
        "zone": card.zone,
        "kind": card.kind or game.printed(card.uid).kind,
        "flipped": card.flipped,
        "holder": card.holder,
        "owner": game.owners[card.uid],
        "host": None if card.host == NONE else card.host,
        "engaged": engaged_with(game, card) if is_a(card, "enemy") else "",
        "exhausted": card.exhausted,
        "committed": card.committed,
        "attacked": card.attacked,
        "front": card.front,
        "damage": card.damage,
        "resources": card.resources,
        "progress": card.progress,
        "shadows": known.shadows(card),
        "turned": game.refs(card.turned),
        "values": known.values(card),
        "states": known.states(card),
        "traits": known.gained_traits(card),
        "why": known.why(card),
    }


def _player(known: Knowledge, whose: str, deck_name: str) -> Json:
    game = known.game
    return {
        "deck_name": deck_name,
        "threat": game.players[whose].threat,
        "eliminated": whose not in game.order,
        "hand": known.hand(whose),
        "deck": len(game.deck(whose)),
        "deck_top": known.deck_top(whose),
        "discard": game.refs(game.discards(whose)),
        "loot": len(game.piles.get(LOOT[whose], ())),
        "rules": known.changed_rules(whose),
    }


def _attack(game: Saga, attack: Attack) -> Json:
    strength, guard, damage = combat.arithmetic(game, attack)
    return {
        "enemy": attack.enemy,
        "seat": attack.seat,
        "by_enemy": attack.by_enemy,
        "characters": attack.characters,
        "undefended": attack.by_enemy and (attack.undefended or not attack.characters),
        "attack": strength,
        "defense": guard,
        "damage": damage,
    }


def _asked(known: Knowledge, seat: str) -> Json:
    """What helps the acting seat to answer."""
    game = known.game
    name, _, *args = game.asking
    about = [uid for it in game.answers() if (uid := card_of(it)) is not None]
    found: Json = {"cards": {uid: game.names[uid] for uid in about}}
    if name == "tt.act":
        cards = (*playing.within_reach(game, seat), *game.board)
        found["refusals"] = {
            it: playing.refusal(game, seat, it, args[1] == seat) for it in cards if it not in about
        }
    elif name in ("tt.defend", "tt.attackers"):
        found["outcomes"] = {key: known.joining(*it[1:]) for key, it in game.offer().items()}
    return found


def _is_asked(game: Saga, seat: str | None) -> bool:
    """A public question can be answered on a shared device with every hand covered."""
    return seat == game.to_act or (seat is None and not game.asks_secret)


def view(game: Saga, seat: str | None) -> Json:
    known, attack = Knowledge(game, seat), combat.live_attack(game)
    return {
        "mode": game.options["mode"],
        "phase": game.phase,
        "order": game.order,
        "pursuit": game.pursuit if game.scenario == "the-uruk-hai" else None,
        "peril": game.peril,
        "source": game.cause,
        "quest": None if game.quest == NONE else game.quest,
        "current_quest": None if game.current_quest == NONE else game.current_quest,
        "incoming": game.hits[-1] if game.hits else {},
        "active": None if game.active == NONE else game.active,
        "cards": [_card(known, it) for it in game.board.values()],
        "players": {
            it: _player(known, it, deck.name)
            for it, deck in zip(game.seats, decks_of(game), strict=True)
        },
        "costs": known.costs,
        "encounter_deck": len(game.deck()),
        "encounter_top": known.deck_top(),
        "piles": {it: game.refs(game.piles[it]) for it in SHARED_PILES if it != DECK[""]},
        "under": known.under,
        "questing": {
            "willpower": committed_willpower(game),
            "threat": staging_threat(game),
            "cards": known.staged_threat(),
            "extra": working(game, None, "staging_threat"),
            "defense": is_defended(game),
        },
        "archery": archery_total(game),
        "attack": _attack(game, attack) if attack else None,
        "score": score(game) if game.result and game.result.winners else None,
        "campaign": campaign_outcome(game),
        "asked": _asked(known, game.to_act) if game.to_act and _is_asked(game, seat) else None,
    }


def redeal(game: Saga, seat: str) -> None:
    """Deck lists are public. What others know stays with a place, whichever card is dealt to it."""
    shadowed = [it for it in game.board.values() if it.shadows]
    shadows = [list(it.shadows) for it in shadowed]
    pools = [[game.deck(), *shadows]]
    pools += [
        [pile]
        for key, pile in game.piles.items()
        if key.startswith("under:") or key.endswith(":loot")
    ]
    pools += [[game.deck(it)] + [game.hand(it)] * (it != seat) for it in game.seats]
    seen = {uid for uid, seats in game.known.items() if seat in seats}
    seen |= {playing.open_top_card(game, it) for it in game.order}
    moved: dict[int, int] = {}
    for piles in pools:
        hidden = sorted([uid for pile in piles for uid in pile if uid not in seen])
        game.chance.shuffle(hidden)
        for pile in piles:
            for place, uid in enumerate(pile):
                if uid not in seen:
                    pile[place] = moved[uid] = hidden.pop()
    for enemy, dealt in zip(shadowed, shadows, strict=True):
        enemy.shadows = tuple(dealt)
    game.history = [
        (it[0], moved.get(it[1], it[1]), *it[2:]) if it[0] == "resource-draw" else it
        for it in game.history
    ]
    game.known = dict(sorted((moved.get(uid, uid), seats) for uid, seats in game.known.items()))
