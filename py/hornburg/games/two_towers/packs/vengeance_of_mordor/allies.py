"""The allies of Vengeance of Mordor."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS
from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    reads_topmost,
    response,
    when_revealed,
)
from hornburg.games.two_towers.rules.amounts import work_out
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.timing import can_any, effect
from hornburg.kernel import Step


def merry_leadership_ally(card: str) -> None:
    response(card, "entered", do.modify("your unique ally", "round", willpower=1), when="it this")


def pippin_tactics_ally(card: str) -> None:
    constant(card, when=both("this attacking", "foe unaware"), attack=2)
    response(card, "engaged", do.ready("this"), when="it unaware", yours=True)


_SHOT = do.depending("it with:attachment", 4, 2)


@effect(
    "tt.faramir_lore_ally", lambda game: can_any(game, (do.engage("it"), do.damage("it", _SHOT)))
)
def _engage_and_shoot(game: Saga) -> None:
    """One effect, so nothing answers the engagement before the damage is dealt."""
    enemy, damage = game.board[game.it], work_out(game, _SHOT)
    if can_any(game, (do.engage("it"),)):
        moves.move(game, enemy.uid, "engaged", game.you)
    moves.deal_damage(game, enemy, damage)


def faramir_lore_ally(card: str) -> None:
    response(
        card,
        "entered",
        do.choose("engage-enemy", "staging enemy non-unique", _engage_and_shoot()),
        when="it this",
    )


def derufin(card: str) -> None:
    response(
        card,
        "slew",
        do.by("was:other", do.reduce_threat(do.printed("other", "threat"))),
        cost=DISCARD_THIS,
        when=both("it this", "other engaged"),
    )


def soldier_of_gondor(card: str) -> None:
    most = do.depending(do.VALOUR, do.ANY_NUMBER, 1)
    response(card, "entered", do.fetch(5, "Gondor ally", most=most), when="it this", routine=True)


def cautious_halfling(card: str) -> None:
    peek = do.look_at_top(1, do.if_any("it non-enemy", do.draw()), deck="encounter-deck")
    response(card, "entered", peek, when="it this", routine=True)


@on_cards("tt.tom_bombadil")
def _already_questing(game: Saga, tom: Card) -> None:
    """He does not commit, so nothing answers that."""
    tom.committed = game.phase == "quest"


def tom_bombadil(card: str) -> None:
    leave = (do.put("this in-play", "removed"), do.put("victory tom-bombadillo topmost", "removed"))
    when_revealed(
        card,
        do.by("first", do.choose_player("who-controls", do.take_control("this"))),
        _already_questing("this"),
        do.later("round-ends", NONE, *leave),
    )


def angbor_the_fearless(card: str) -> None:
    constant(card, when=do.VALOUR, attack=2, quests_unexhausted=1)


def woodland_sentry(card: str) -> None:
    known = "enemy|location title-of:victory+enemy/location"
    response(
        card,
        "played",
        do.choose(f"{card}.discard", known, do.discard("it")),
        when=both("it this", do.FROM_HAND),
    )


def knight_of_belfalas(card: str) -> None:
    response(
        card,
        "entered",
        do.choose("take-back", "your discard Gondor ally", do.to_hand("it")),
        when="it this",
        routine=True,
    )


def soldier_of_isengard_lore_ally(card: str) -> None:
    # Each player's rise can be answered by whoever controls him by then.
    hand_over = do.if_any("this your", do.by("who", do.take_control("this")))
    response(card, "doomed", hand_over, anyone=True)


def nori_tactics_ally(card: str) -> None:
    reads_topmost(card, "player-card")
    response(card, "slew", do.to_bottom("your discard topmost"), when="it this")


def rohirrim_scout(card: str) -> None:
    evade = do.modify_against_you("it", "round", no_checks=1)
    action(card, do.choose("which-enemy", "staging enemy non-unique", evade), cost=DISCARD_THIS)


def wandering_exile(card: str) -> None:
    response(card, "committed", do.ready("this"), cost=(do.discard_from_hand(),), when="it this")


def _only_while_engaged(name: str) -> None:
    playing(name, only_if=do.any_of("your enemy", "this non-from-hand"), needs=f"{name}.needs")


def northern_bowmaster(card: str) -> None:
    _only_while_engaged(card)


def misty_mountain_journeyman(card: str) -> None:
    _only_while_engaged(card)


def odo_proudfoot(card: str) -> None:
    response(card, "entered", do.fetch(5, "Hobbit ally"), when="it this", routine=True)


def hobbit_archer(card: str) -> None:
    constant(card, when=both("this attacking", "foe unaware"), attack=1)


def dale_messenger(card: str) -> None:
    tend = do.heal("your character with:player-card", 1)
    response(card, "entered", do.choose_player("whose-characters", tend), when="it this")


def _pay_or_discard(name: str, payment: Step) -> Step:
    return do.either(do.option(f"{name}.pay", payment), do.option("discard-it", *DISCARD_THIS))


def eagle_emissary(card: str) -> None:
    constant(card, no_restricted=1)
    forced(
        card, "quest-succeeded", _pay_or_discard(card, do.pay(1, "tactics")), when="this committed"
    )


def wilyador(card: str) -> None:
    constant(card, no_restricted=1)
    forced(card, "round-ends", _pay_or_discard(card, do.pay(1, as_a_group=True)))


def haleth(card: str) -> None:
    response(
        card, "quest-succeeded", do.fetch(5, "attachment"), when="this committed", routine=True
    )


def westfold_lancer(card: str) -> None:
    response(
        card,
        "quest-succeeded",
        do.choose("damage-enemy", "staging enemy non-unique", do.damage("it", 2)),
        cost=DISCARD_THIS,
        when="this committed",
    )
