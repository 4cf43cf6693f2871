"""Part 9: The Road to Isengard."""

from hornburg.games.two_towers.packs.encounter_effects import (
    DISCARD_AT_RANDOM,
    REVEAL_ANOTHER,
    shared_damage,
)
from hornburg.games.two_towers.rules import events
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
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.phrases import word
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.games.two_towers.rules.timing import flow, frame_of
from hornburg.games.two_towers.rules.values import is_blank, remaining
from hornburg.kernel import Step

TO_ROUSE_AN_ENT, TO_BREAK_ISENGARD, HAND_AT_ORTHANC = 3, 5, 6
_DISCARD_AN_ALLY = do.choose("discard-ally", "your ally", do.discard("it"))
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

word("wizardry", lambda game, card: card.name in WIZARDRY and not is_blank(game, card))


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
    game.tell(events.ProgressChanged(game.ref(card.uid), -cancelled, card.progress, needed))


@flow("tt.by_its_owner")
def by_its_owner(game: Saga, *steps: Step) -> None:
    """Ruling: for Aragorn or an Ent, whom nobody owns, the controller."""
    game.then(do.by(game.owners[game.it] or "it", *steps))


def ent_of_fangorn(card: str) -> None:
    action(
        card,
        do.choose(
            f"{card}.hero",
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


def saruman(card: str) -> None:
    constant(card, immune=1, cannot_leave_staging=1)
    forced(card, "shadow-seen", wizardry("it", True), when="other this", early=True)


def sarumans_staff(card: str) -> None:
    forced(
        card,
        "drew",
        do.by("who", do.and_then(do.attack_you("saruman", 2), do.heal("saruman", 1))),
    )
    constant(
        card,
        "quest",
        when=lambda game: any(remaining(game, it) for it in find(game, "saruman")),
        cannot_advance=1,
    )


def grima(card: str) -> None:
    forced(card, "enemy-attacked", do.shuffle_in("this in-play"), do.reveal(), when="it this")
    shadow(card, do.undefended())


def lieutenant_of_orthanc(card: str) -> None:
    forced(card, "struck-down", do.discard_at_random(1), when="it this")


def isengard_orc(card: str) -> None:
    when_revealed(card, do.either(DISCARD_AT_RANDOM, REVEAL_ANOTHER))
    shadow(card, do.modify("foe", "round", defense=2))


def wolf_of_isengard(card: str) -> None:
    forced(
        card,
        "shadow-seen",
        do.either(
            do.option(f"{card}.discard", do.discard_from_hand()),
            do.option(f"{card}.attack", do.attack_again("this")),
        ),
        when=both("other this", "it wizardry"),
        early=True,
    )
    shadow(card, do.on_defender(do.damage("it", 1)))


def orthanc(card: str) -> None:
    constant(card, immune=1)
    forced(
        card,
        "quest-succeeded",
        do.look("encounter-deck top:3"),
        do.choose(
            f"{card}.card",
            "encounter-deck top:3",
            do.if_able(do.discard("encounter-deck top:3 non-it")),
            do.reveal_card("it"),
        ),
        when="this staging",
    )


def gates_of_isengard(card: str) -> None:
    constant(card, immune=1)
    forced(
        card,
        "explored",
        do.by(
            "each",
            do.search(
                f"{card}.enemy",
                "encounter-deck|encounter-discard enemy",
                do.engage("it"),
            ),
        ),
        when="it this",
        early=True,
    )


def ring_wall_of_isengard(card: str) -> None:
    forced(card, "explored", wizardry("this"), when="it this", early=True)
    forced(
        card,
        "healed",
        by_its_owner(do.discard_from_hand()),
        when=both("this staging", "it character"),
    )


def underground_armoury(card: str) -> None:
    forced(card, "explored", wizardry("this"), when="it this", early=True)
    forced(card, "engaged", do.deal_shadow("it"), when="this staging")


def steaming_vent(card: str) -> None:
    forced(card, "explored", wizardry("this"), when="it this", early=True)
    forced(
        card,
        "commits",
        do.choose(f"{card}.character", "your committed", do.damage("it", 1)),
        when="this staging",
    )


def plain_of_isengard(card: str) -> None:
    forced(card, "explored", wizardry("this"), when="it this", early=True)
    constant(card, threat=do.PLAYERS)
    constant(card, "players", when="this staging", archery_on_allies=1)


def open_pit(card: str) -> None:
    forced(card, "explored", wizardry("this"), when="it this", early=True)
    forced(card, "drew", do.raise_threat(2), when=both("this staging", "other player-card"))


def blast_of_sorcery(card: str) -> None:
    when_revealed(card, shared_damage(do.plus(do.PLAYERS, 1), "committed"))
    shadow(card, do.stronger(1), do.if_less(do.count("your hand"), 2, do.stronger(1)))


def poisoned_vapour(card: str) -> None:
    when_revealed(
        card,
        do.exhaust("damaged character"),
        do.modify_all("damaged character", "combat", blank=1),
    )
    shadow(card, do.discard_attachment())


def machines_of_isengard(card: str) -> None:
    when_revealed(card, do.or_else(wizardry("active"), do.gain_surge("this")))
    shadow(card, do.stronger(1), do.if_it_destroys(do.discard_at_random(1)))


def rouse_the_ents(card: str) -> None:
    stage(
        card,
        side_a=(
            do.put("encounter-deck gates-of-isengard|orthanc|saruman|sarumans-staff", "aside"),
            do.to_staging("encounter-deck ent-of-fangorn"),
            do.shuffle(),
        ),
    )
    constant(card, "players", cannot_draw=1, cannot_gain=1, no_staging=1)
    forced(
        card,
        "round-ends",
        do.add_resources("this", 1),
        do.may(
            f"{card}.march",
            do.if_able(
                do.shuffle_in("encounter-discard"),
                do.reveal(do.total("this", "resources")),
                do.put("staging ent-of-fangorn", "removed"),
                do.advance(2),
            ),
            decline=f"{card}.stay",
        ),
    )


def breaking_isengard(card: str) -> None:
    stage(
        card,
        side_a=(do.make_active("aside gates-of-isengard"), do.to_staging("aside saruman|orthanc")),
    )
    constant(card, "orthanc", cannot_travel=1)
    forced(
        card,
        "explored",
        do.add_resources("this", 1),
        do.if_less(TO_BREAK_ISENGARD - 1, do.total("this", "resources"), do.advance(3)),
        when="it non-unique",
    )
    action(
        card,
        do.choose(f"{card}.location", "location non-unique", do.progress("it", 2)),
        cost=(do.choose(f"{card}.ent", "your ent-of-fangorn", do.exhaust("it")),),
        phase="quest",
    )


def the_voice_of_saruman(card: str) -> None:
    stage(
        card,
        side_a=(
            do.by("each", do.draw(HAND_AT_ORTHANC)),
            do.by(
                "each",
                do.repeat(do.plus(do.count("your hand"), -HAND_AT_ORTHANC), do.discard_from_hand()),
            ),
            do.attach("aside sarumans-staff", "saruman"),
        ),
    )
    constant(card, "saruman", when="active orthanc", considered_engaged=1)
    forced(
        card,
        "explored",
        cancel_this_phases_progress("current-quest"),
        do.to_staging("it"),
        when="it orthanc",
        early=True,
    )
    whenever(
        card,
        lambda game: not all(game.hand(it) for it in game.order),
        do.by("each", do.if_none("your hand", do.eliminate("empty-hand"))),
    )
