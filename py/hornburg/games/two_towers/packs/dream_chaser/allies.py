"""The allies of Dream-chaser."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS, EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    reads_topmost,
    response,
)
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.timing import flow, frame_of
from hornburg.kernel import Step

#: In answer to "played", whose "other" is the hero who paid it all.
_PAID_BY_ONE_HERO = both("it this", do.FROM_HAND, "other hero")


def deorwine(card: str) -> None:
    response(
        card,
        "shadow-turned",
        do.cancel_shadow(),
        cost=(do.pay(1, "leadership"),),
        when="this defending",
        anyone=True,
    )


def mithlond_sea_watcher(card: str) -> None:
    reads_topmost(card, "player-card")
    constant(card, when="your discard top:1 ally", attack=2, ranged=1)


def warden_of_the_havens(card: str) -> None:
    reads_topmost(card, "player-card")
    constant(card, when="your discard top:1 attachment", defense=2, sentinel=1)


def sailor_of_lune(card: str) -> None:
    reads_topmost(card, "player-card")
    event_on_top = "your discard top:1 event"
    constant(card, when=event_on_top, willpower=1)
    constant(card, when=both("this committed", event_on_top), cannot_take_damage=1)


def lindon_navigator(card: str) -> None:
    constant(card, quests_unexhausted=1, quests_exhausted=1)
    toll = do.either(
        do.option(f"{card}.card", do.discard_from_hand()), do.option(f"{card}.ally", *DISCARD_THIS)
    )
    forced(card, "quest-resolved", do.if_any("this in-play", toll), when="this committed")


def azain_silverbeard(card: str) -> None:
    blow = do.choose("damage-enemy", "enemy non-other trait-of:other", do.damage("it", 2))
    response(card, "slew", blow, cost=(do.pay(1, "tactics"),), when="it this", anyone=True)


def glorfindel_spirit_ally(card: str) -> None:
    playing(card, source="hand|discard")
    action(card, do.ready("this"), cost=(do.discard_from_hand(),), limit="phase", use="ready")


def imladris_caregiver(card: str) -> None:
    care = do.choose("heal-character", "character", do.heal("it", 1))
    action(card, care, cost=(do.discard_from_hand(),), limit="round", times=2)


def guardian_of_rivendell(card: str) -> None:
    playing(card, also=(do.when("this from-hand", do.discard_cards(2), otherwise=(do.if_able(),)),))


@flow("tt.eldahir")
def _on_behalf_of(game: Saga, cards: str, *steps: Step) -> None:
    """Inside `by_the_rules`, these steps are that card's effect again."""
    for card in find(game, cards):
        game.within(frame_of(card.uid, game.you), *steps)


def eldahir(card: str) -> None:
    brace = _on_behalf_of("$watcher", do.modify("this", "phase", defense=2))
    look = do.choose(
        "which-enemy", "engaged enemy", do.see_shadow("it", do.if_any("it printed:shadow", brace))
    )
    # An immune enemy's shadow cards are not immune.
    action(
        card,
        do.call("watcher", "this", do.by_the_rules(look)),
        cost=(do.pay(1, "lore"),),
        limit="phase",
        anyone=True,
        use="prevent",
    )


def master_ironsmith(card: str) -> None:
    def forge(pile: str) -> do.Option:
        arms = f"your {pile} Weapon|Armor attachment"
        return do.option(
            f"{card}.{pile}",
            do.choose("attachment-into-play", arms, do.bring_in("it", on="$payer")),
        )

    response(
        card,
        "played",
        do.call("payer", "other", do.either(forge("discard"), forge("hand"))),
        when=_PAID_BY_ONE_HERO,
    )


def sam_gamgee_spirit_ally(card: str) -> None:
    playing(card, extra_cost=do.depending("your titled:Frodo_Baggins character", -2))
    response(
        card,
        "threat-raised",
        do.ready("this"),
        do.modify("this", "round", willpower=1, attack=1, defense=1),
        cost=(do.pay(1, "spirit"),),
        limit="round",
        theirs=True,
    )


def mirkwood_explorer(card: str) -> None:
    response(card, "quest-succeeded", do.progress("this", 1), when="this committed")
    move = do.choose(
        "which-location",
        "location",
        do.remove_progress("this", do.THAT_MUCH),
        do.progress("it", do.THAT_MUCH),
    )
    action(
        card,
        do.with_amount(do.total("this", "progress"), move),
        cost=EXHAUST_THIS,
        use="quest spare",
    )


def ceorl(card: str) -> None:
    send = do.may(f"{card}.send", do.choose_player("who-controls", do.take_control("this")))
    action(
        card,
        do.and_then(do.ready("this"), send),
        cost=(do.pay(1, "spirit"),),
        limit="phase",
        anyone=True,
        use="ready",
    )


def rhovanion_outrider(card: str) -> None:
    if_unexplored = do.if_any("it in-play", do.modify("this", "phase", willpower=1))
    scout = do.choose(
        "progress-where:1", "staging location", do.progress("it", 1), do.if_able(if_unexplored)
    )
    response(card, "committed", scout, when="it this")


def ered_luin_miner(card: str) -> None:
    response(
        card,
        "milled",
        do.put_into_play("this discard"),
        when="it this",
        from_deck=True,
        routine=True,
    )


def dwarven_sellsword(card: str) -> None:
    wages = do.either(
        do.option(f"{card}.pay", do.pay(1, "leadership", as_a_group=True)),
        do.option(f"{card}.discard", *DISCARD_THIS),
    )
    forced(card, "round-ends", do.if_any("this in-play", wages))


def marksman_of_lorien(card: str) -> None:
    response(
        card,
        "entered",
        do.choose("which-enemy", "enemy", do.modify("it", "round", defense=-2)),
        when="it this",
    )


def woodland_courier(card: str) -> None:
    errand = do.progress("it", do.depending("it Forest", 2, 1))
    response(card, "entered", do.choose("which-location", "location", errand), when="it this")


def robin_smallburrow(card: str) -> None:
    hide = do.modify("enemy", "round", engagement=do.total("it", "quest_points"))
    response(card, "travelled", hide, cost=(do.pay(1, "spirit"),), anyone=True)


def veteran_sword_elf(card: str) -> None:
    fallen = do.count(f"your discard {card}")
    constant(card, attack=fallen, defense=fallen)


def linhir_sea_captain(card: str) -> None:
    response(
        card,
        "played",
        do.modify("this|other", "round", quests_unexhausted=1),
        when=_PAID_BY_ONE_HERO,
    )


def ioreth(card: str) -> None:
    constant(card, cannot_attack=1, cannot_defend=1)
    care = do.choose("heal-character", "character", do.heal("it", 3))
    action(card, care, cost=(do.pay(1, "lore"), *EXHAUST_THIS), anyone=True)


def knight_of_the_white_tower(card: str) -> None:
    playing(card, one_pool=True)


def soldier_of_dol_amroth(card: str) -> None:
    response(card, "entered", do.discount("tactics", 1), when="it this", routine=True)


def sulien(card: str) -> None:
    survey = do.modify("staging location", "phase", threat=-1)
    action(card, survey, cost=(do.pay(1, "lore"), *EXHAUST_THIS), anyone=True)


def guardian_of_ithilien(card: str) -> None:
    response(
        card,
        "entered",
        do.choose("return-enemy", "your enemy", do.to_staging("it")),
        when="it this",
    )
