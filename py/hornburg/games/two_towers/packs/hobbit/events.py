"""The events of The Hobbit."""

from hornburg.games.two_towers.packs.player_effects import EXHAUST_ITS_WEAPON
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    playing,
    remembers,
    response,
)
from hornburg.games.two_towers.rules.phrases import word
from hornburg.games.two_towers.rules.values import bonus

# In answer to a reveal: the card came from the encounter deck.
word("off-the-deck", lambda game, card: game.frame[4])
# A Defense that is only not counted, as against Mirkwood Runner, is not 0.
word(
    "defenceless",
    lambda game, card: game.printed(card.uid).defense + bonus(game, card, "defense") <= 0,
)


def late_adventurer(card: str) -> None:
    action(
        card, do.choose("which-character", "your character", do.commit("it", True)), phase="quest"
    )


def a_very_good_tale(card: str) -> None:
    # THAT_MUCH is what is left of the two exhausted allies' cost.
    affordable = "your discard $discarded ally non-printed:cost>x"
    second = do.may_choose("ally-into-play", f"{affordable} non-it", do.put_into_play("it"))
    left = do.minus(do.THAT_MUCH, do.printed("it", "cost"))
    first = do.may_choose(
        "ally-into-play",
        affordable,
        do.put_into_play("it"),
        do.if_able(do.with_amount(left, second)),
    )
    tale = do.with_amount(
        do.printed("$picked", "cost"),
        do.shuffle("deck"),
        do.discard_from_deck(do.least(5, do.count("your deck")), first),
    )
    action(
        card,
        do.pick("exhaust-ally", "your ally", do.exhaust("it"), least=2, most=2, then=(tale,)),
        use="spare",
    )


def foe_hammer(card: str) -> None:
    response(card, "slew", do.draw(3), cost=EXHAUST_ITS_WEAPON, when="it your hero")


def goblin_cleaver(card: str) -> None:
    action(
        card,
        do.choose("damage-enemy", "your enemy", do.damage("it", do.plus(2, do.count("it Orc")))),
        cost=(do.choose("exhaust-attachment", "Weapon on:your+hero", do.exhaust("it")),),
        phase="combat",
    )


def expecting_mischief(card: str) -> None:
    remembers(card, "left-the-deck")
    playing(card, only_if=do.BEFORE_STAGING, needs="needs-moment")
    action(
        card,
        do.when_next("revealing", "phase", do.damage("it", 2), when="it enemy off-the-deck"),
        phase="quest",
        when=do.no(do.happened("left-the-deck", "phase", "enemy")),
        use="muster",
    )


def straight_shot(card: str) -> None:
    action(
        card,
        do.choose("discard-enemy", "enemy non-unique defenceless", do.discard("it")),
        cost=(do.choose("exhaust-attachment", "your Weapon attachment", do.exhaust("it")),),
        use="quest prevent attack finish",
    )


def desperate_alliance(card: str) -> None:
    # A lender who has been eliminated meanwhile loses the hero with the rest of their cards.
    home = do.or_else(do.by("who", do.take_control("it")), do.discard("it in-play non-owned"))
    back = do.later("phase-ends", "it", home)
    lend = do.choose_player("who-controls", do.take_control("it"), back)
    action(
        card,
        do.choose("which-hero", "your hero non-fellowship", lend),
        limit="phase-group",
        use="muster prevent",
    )


def ravens_of_the_mountain(card: str) -> None:
    scout = do.look_at_top(1, do.quest_progress(do.printed("it", "threat")), deck="encounter-deck")
    action(
        card,
        do.if_any("encounter-deck", do.shuffle(), scout),
        cost=(do.choose("exhaust-hero", "your hero", do.exhaust("it")),),
        use="muster quest spare",
    )


def to_me_o_my_kinsfolk(card: str) -> None:
    playing(card, only_if="your Dwarf hero", needs="needs-card")
    leaves = do.later("phase-ends", "it", do.to_bottom("it in-play"))
    action(
        card, do.choose("ally-into-play", "your discard Dwarf ally", do.put_into_play("it"), leaves)
    )
