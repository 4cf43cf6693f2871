"""Part 9: The Road to Isengard."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    shadow,
    stage,
    when_revealed,
    whenever,
)
from hornburg.games.two_towers.rules.cards.encounter_effects import (
    DISCARD_AT_RANDOM,
    shared_damage,
)
from hornburg.games.two_towers.rules.cards.orcs import REVEAL_ANOTHER
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import find, word
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.games.two_towers.rules.timing import flow, frame_of
from hornburg.games.two_towers.rules.values import remaining
from hornburg.kernel import Step

TO_ROUSE_AN_ENT, TO_BREAK_ISENGARD, HAND_AT_ORTHANC = 3, 5, 6

_DISCARD_AN_ALLY = do.choose("Discard an ally.", "your ally", do.discard("it"))
_EACH_PLAYER = {
    "ring-wall-of-isengard": do.discard_at_random(1),
    "underground-armoury": do.exhaust_character(),
    "plain-of-isengard": _DISCARD_AN_ALLY,
    "open-pit": do.raise_threat(2),
}
#: By location: its Wizardry for the table, and for you as though you played alone.
WIZARDRY: dict[str, tuple[Step, Step]] = {
    name: (do.by("each", step), step) for name, step in _EACH_PLAYER.items()
} | {"steaming-vent": (shared_damage(do.plus(do.PLAYERS, 1)), do.assign(2, "your character"))}

word("wizardry", lambda game, card: card.name in WIZARDRY)


@flow("tt.wizardry", lambda game, cards, *args: find(game, f"{cards} wizardry"))
def wizardry(game: Saga, cards: str, alone: bool = False) -> None:
    for card in find(game, f"{cards} wizardry"):
        game.within(frame_of(card.uid, game.you), WIZARDRY[card.name][alone])


@on_cards("tt.cancel_progress", lambda game, card: card.this_phase)
def cancel_this_phases_progress(game: Saga, card: Card) -> None:
    cancelled = min(card.progress, card.this_phase)
    card.progress -= cancelled
    card.this_phase = 0
    needed = game.printed(card.uid).quest_points
    game.tell("progress", game.ref(card.uid), -cancelled, card.progress, needed)


@flow("tt.by_its_owner")
def by_its_owner(game: Saga, *steps: Step) -> None:
    """Ruling: for Aragorn or an Ent, whom nobody owns, the controller."""
    game.then(do.by(game.owners[game.it] or "it", *steps))


stage(
    "rouse-the-ents",
    side_a=(
        do.put("encounter-deck gates-of-isengard|orthanc|saruman|sarumans-staff", "aside"),
        do.to_staging("encounter-deck ent-of-fangorn"),
        do.shuffle(),
    ),
)
constant("rouse-the-ents", "players", cannot_draw=1, cannot_gain=1, no_staging=1)
forced(
    "rouse-the-ents",
    "round-ends",
    do.add_resources("this", 1),
    do.may(
        "March on Isengard",
        do.if_able(
            do.shuffle_in("encounter-discard"),
            do.reveal(do.total("this", "resources")),
            do.put("staging ent-of-fangorn", "removed"),
            do.advance(2),
        ),
        decline="Stay another round at the Entmoot",
    ),
)

stage(
    "breaking-isengard",
    side_a=(do.make_active("aside gates-of-isengard"), do.to_staging("aside saruman|orthanc")),
)
constant("breaking-isengard", "orthanc", cannot_travel=1)
forced(
    "breaking-isengard",
    "explored",
    do.add_resources("this", 1),
    do.if_less(TO_BREAK_ISENGARD - 1, do.total("this", "resources"), do.advance(3)),
    when="it non-unique",
)
action(
    "breaking-isengard",
    do.choose("Which location does the Ent tear at?", "location non-unique", do.progress("it", 2)),
    cost=(do.choose("Exhaust an Ent of Fangorn.", "your ent-of-fangorn", do.exhaust("it")),),
    phase="quest",
)

stage(
    "the-voice-of-saruman",
    side_a=(
        do.by("each", do.draw(HAND_AT_ORTHANC)),
        do.by(
            "each",
            do.repeat(do.plus(do.count("your hand"), -HAND_AT_ORTHANC), do.discard_from_hand()),
        ),
        do.attach("aside sarumans-staff", "saruman"),
    ),
)
constant("the-voice-of-saruman", "saruman", when="active orthanc", considered_engaged=1)
forced(
    "the-voice-of-saruman",
    "explored",
    cancel_this_phases_progress("this"),
    do.to_staging("it"),
    when="it orthanc",
    early=True,
)
whenever(
    "the-voice-of-saruman",
    lambda game: not all(game.hand(it) for it in game.order),
    do.by("each", do.if_none("your hand", do.eliminate("empty-hand"))),
)

action(
    "ent-of-fangorn",
    do.choose(
        "Exhaust a hero to plead with the Ent.",
        "your hero",
        do.exhaust("it"),
        do.discard_top(
            do.if_less(
                do.printed("it", "threat"),
                do.total("other", "willpower"),
                do.add_resources("this", 1),
            ),
            do.if_less(
                TO_ROUSE_AN_ENT - 1,
                do.total("this", "resources"),
                do.spend("this", TO_ROUSE_AN_ENT),
                do.take_control("this"),
            ),
        ),
    ),
    phase="quest",
    when="this staging",
    anyone=True,
)

constant("saruman", immune=1, cannot_leave_staging=1)
forced("saruman", "shadow-seen", wizardry("it", True), when="other this", early=True)

forced(
    "sarumans-staff",
    "drew",
    do.by("who", do.and_then(do.attack_you("saruman", 2), do.heal("saruman", 1))),
)
constant(
    "sarumans-staff",
    "quest",
    when=lambda game: any(remaining(game, it) for it in find(game, "saruman")),
    cannot_advance=1,
)

forced("grima", "enemy-attacked", do.shuffle_in("this in-play"), do.reveal(), when="it this")
shadow("grima", do.undefended())

forced("lieutenant-of-orthanc", "struck-down", do.discard_at_random(1), when="it this")

when_revealed("isengard-orc", do.either(DISCARD_AT_RANDOM, REVEAL_ANOTHER))
shadow("isengard-orc", do.modify("foe", "round", defense=2))

forced(
    "wolf-of-isengard",
    "shadow-seen",
    do.either(
        do.option("Discard a card", do.discard_from_hand()),
        do.option("The Wolf attacks again", do.attack_again("this")),
    ),
    when=both("other this", "it wizardry"),
    early=True,
)
shadow("wolf-of-isengard", do.damage("defending", 1))

constant("orthanc", immune=1)
forced(
    "orthanc",
    "quest-succeeded",
    do.look("encounter-deck top:3"),
    do.choose(
        "Reveal one of these. The others are discarded.",
        "encounter-deck top:3",
        do.if_able(do.discard("encounter-deck top:3 non-it")),
        do.reveal_card("it"),
    ),
    when="this staging",
)

constant("gates-of-isengard", immune=1)
forced(
    "gates-of-isengard",
    "explored",
    do.by(
        "each",
        do.search(
            "Choose an enemy to engage you.",
            "encounter-deck|encounter-discard enemy",
            do.engage("it"),
        ),
    ),
    when="it this",
    early=True,
)

for _name in WIZARDRY:
    forced(_name, "explored", wizardry("this"), when="it this", early=True)

forced(
    "ring-wall-of-isengard",
    "healed",
    by_its_owner(do.discard_from_hand()),
    when=both("this staging", "it character"),
)
forced("underground-armoury", "engaged", do.deal_shadow("it"), when="this staging")
forced(
    "steaming-vent",
    "commits",
    do.choose(
        "The steam scalds a questing character. Which?", "your committed", do.damage("it", 1)
    ),
    when="this staging",
)
constant("plain-of-isengard", threat=do.PLAYERS)
constant("plain-of-isengard", "players", when="this staging", archery_on_allies=1)
forced("open-pit", "drew", do.raise_threat(2), when=both("this staging", "other player-card"))

when_revealed("blast-of-sorcery", shared_damage(do.plus(do.PLAYERS, 1), "committed"))
shadow("blast-of-sorcery", do.stronger(1), do.if_less(do.count("your hand"), 2, do.stronger(1)))

when_revealed(
    "poisoned-vapour",
    do.exhaust("damaged character"),
    do.modify_all("damaged character", "combat", blank=1),
)
shadow("poisoned-vapour", do.discard_attachment())

when_revealed("machines-of-isengard", do.or_else(wizardry("active"), do.gain_surge("this")))
shadow("machines-of-isengard", do.stronger(1), do.if_it_destroys(do.discard_at_random(1)))
