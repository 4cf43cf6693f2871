"""The allies of Haradrim."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS, EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    Rebate,
    action,
    both,
    constant,
    forced,
    playing,
    response,
)

QUEST_WON = "victory side-quest"


def steward_of_orthanc(card: str) -> None:
    response(
        card,
        "playing",
        do.draw(),
        cost=(do.give_doomed("it", 1),),
        when="it event",
        yours=True,
        limit="round-player",
    )


def greenwood_archer(card: str) -> None:
    response(card, "entered", do.choose("ready-hero", "hero", do.ready("it")), when="it this")


def erebor_guard(card: str) -> None:
    can_dig = do.all_of("this from-hand", do.at_least("your deck non-this", 2))
    playing(card, rebate=Rebate(f"{card}.dig", 2, can_dig, (do.discard_from_deck(2),)))


def halfling_bounder(card: str) -> None:
    response(
        card,
        "revealing",
        do.cancel_when_revealed("it"),
        cost=DISCARD_THIS,
        when=both(QUEST_WON, do.FROM_THE_DECK),
    )


def vigilant_dunadan(card: str) -> None:
    constant(card, when=QUEST_WON, defends_unexhausted=1)


def andrath_guardsman(card: str) -> None:
    response(
        card,
        "played",
        do.choose("hold-off-enemy", "your enemy non-unique", do.spare_you("it", "round")),
        when=both("it this", do.FROM_HAND),
        routine=True,
    )


def yazan(card: str) -> None:
    response(
        card,
        "attacker-declared",
        do.choose("damage-enemy", "enemy non-unique", do.damage("it", 1)),
        when="it this",
        limit="phase",
    )


def jubayr(card: str) -> None:
    # Ruling: it picks a shadow card, so its enemy may be immune.
    response(
        card,
        "defender-declared",
        do.by_the_rules(do.choose(f"{card}.enemy", "enemy non-unique", do.discard_shadow("it"))),
        when=both("it this", do.BY_EXHAUSTING),
        limit="phase",
    )


def firyal(card: str) -> None:
    scout = do.may("discard-it", do.discard("it"), decline="leave-on-top")
    response(
        card,
        "committed",
        do.look_at_top(1, scout, deck="encounter-deck"),
        when="it this",
        routine=True,
    )


def kahliels_tribesman(card: str) -> None:
    aid = do.modify("it", "phase", willpower=1, attack=1, defense=1)
    action(card, do.choose("which-character", "Harad character non-this", aid), cost=EXHAUST_THIS)


def dunedain_pathfinder(card: str) -> None:
    search = do.search_top(
        5,
        "location non-unique",
        do.to_staging("it"),
        deck="encounter-deck",
        prompt="which-location",
        otherwise=DISCARD_THIS,
    )
    forced(card, "entered", do.if_able(search), when="it this")


def eryn_galen_settler(card: str) -> None:
    response(
        card,
        "explored",
        do.choose("discard-location", "staging location title-of:it", do.discard("it")),
        cost=DISCARD_THIS,
        when="it active",
    )


def rider_of_rohan(card: str) -> None:
    constant(card, when=QUEST_WON, quests_unexhausted=1)


def dunedain_lookout(card: str) -> None:
    response(
        card,
        "revealing",
        do.cancel_when_revealed("it enemy"),
        cost=DISCARD_THIS,
        when=do.FROM_THE_DECK,
    )


def defender_of_cair_andros(card: str) -> None:
    constant(card, defense=do.least(4, do.divided(do.THREAT, 10)))
    response(
        card,
        "defender-declared",
        do.damage("foe", 1),
        when=both("it this", do.VALOUR),
        routine=True,
    )


def southron_refugee(card: str) -> None:
    action(card, do.discount("Harad ally", 1), cost=EXHAUST_THIS)


def knight_of_dale(card: str) -> None:
    action(card, do.ready("this"), cost=(do.pay(1, "leadership"),), limit="round")
    action(card, do.ready("this"), when=do.VALOUR, limit="round")


def riddermark_knight(card: str) -> None:
    charge = do.and_then(do.after_this_attack(*DISCARD_THIS), do.modify("this", "attack", attack=2))
    response(card, "attacker-declared", charge, when="it this")


def eregion_survivor(card: str) -> None:
    constant(card, when=do.no("your hand"), willpower=1, attack=1, defense=1)


def leaflock(card: str) -> None:
    constant(card, no_restricted=1, enters_exhausted=1)
    constant(card, willpower=do.least(4, do.count("your damaged Ent character")))


def halfast_gamgee(card: str) -> None:
    playing(card, extra_cost=do.times(do.count(QUEST_WON), -1))
    response(
        card,
        "entered",
        do.choose("resources-to", "hero", do.add_resources("it", 1)),
        when="it this",
    )


def beorning_guardian(card: str) -> None:
    explore = do.choose("which-location", "location", do.progress("it", do.THAT_MUCH))
    response(
        card,
        "slew",
        do.with_amount(do.printed("other", "threat"), explore),
        cost=DISCARD_THIS,
        when="it this",
    )


def emyn_arnen_ranger(card: str) -> None:
    bonus = do.modify("this", "phase", willpower=do.printed("it", "threat"))
    response(card, "committed", do.choose("which-enemy", "enemy with:Trap", bonus), when="it this")
