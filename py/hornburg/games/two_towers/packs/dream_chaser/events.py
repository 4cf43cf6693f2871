"""The events of Dream-chaser."""

from hornburg.games.two_towers.packs.player_effects import TO_VICTORY
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    Rebate,
    action,
    both,
    playing,
    remembers,
    response,
)
from hornburg.games.two_towers.rules.phrases import word
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.games.two_towers.rules.timing import flow
from hornburg.games.two_towers.rules.values import rule
from hornburg.kernel import Step


def _again_for_each_copy(name: str, step: Step) -> Step:
    return do.repeat(do.plus(1, do.count(f"your discard {name}")), step)


def _if_the_group_pays(name: str, amount: int, sphere: str, *steps: Step) -> Step:
    return do.may(f"{name}.more", do.pay(amount, sphere, as_a_group=True), *steps)


@flow("tt.chooser_may_pay")
def _chooser_may_pay(game: Saga, name: str, amount: int, sphere: str, *steps: Step) -> None:
    """The same inside `choose_player`: the chooser decides, and the chosen player has the steps."""
    game.then(do.by("who", _if_the_group_pays(name, amount, sphere, do.by(game.you, *steps))))


def anchor_watch(card: str) -> None:
    watch = do.choose("which-character", "your exhausted character", do.defend_with("it"))
    response(card, "attack-begins", _again_for_each_copy(card, watch), yours=True)


def vanish_from_sight(card: str) -> None:
    playing(card, only_if=do.at_most("your hero", 2), needs="needs-card")
    action(card, do.modify_all("you", "phase", low_profile=1), use="planning engagement")


def revealed_in_wrath(card: str) -> None:
    playing(card, only_if="your Noldor hero", needs="needs-card")
    action(
        card,
        do.choose("which-enemy", "enemy non-unique non-blank", do.modify("it", "phase", blank=1)),
    )


def the_houses_of_healing(card: str) -> None:
    healers = "your ready Healer character"
    playing(
        card,
        rebate=Rebate(
            f"{card}.healer",
            1,
            do.count(healers),
            (do.choose("exhaust-character", healers, do.exhaust("it")),),
        ),
    )
    action(
        card,
        do.choose("which-hero", "discard hero", do.by("it", do.enter("it", damage=1))),
        phase="refresh",
    )


def skyward_volley(card: str) -> None:
    playing(card, also=(do.choose("exhaust-character", "your ranged character", do.exhaust("it")),))
    volley = do.choose("damage-enemy", "engaged enemy", do.damage("it", 2))
    action(card, _again_for_each_copy(card, volley), phase="combat")


def the_evening_star(card: str) -> None:
    light = do.choose("progress-where:2", "location", do.progress("it", 2))
    action(card, _again_for_each_copy(card, light))


def elwings_flight(card: str) -> None:
    lift = do.choose(
        "ready-character",
        "committed character",
        do.if_able(do.ready("it")),
        do.modify("it", "phase", willpower=1),
    )
    action(card, _again_for_each_copy(card, lift), phase="quest")


# Unlike "foe", it outlasts an attack that has ended with its player's elimination.
word("last-attacker", lambda game, card: game.attacks and game.attacks[-1].enemy == card.uid)


def last_stand(card: str) -> None:
    response(
        card,
        "destroyed",
        do.damage("enemy last-attacker", do.printed("it", "attack")),
        when="it Warrior character left-defending",
    )


def tides_of_fate(card: str) -> None:
    more = _if_the_group_pays(
        card, 2, "tactics", do.if_able(do.ready("it")), do.on_its_next_attack(3)
    )
    response(
        card,
        "strengthened",
        do.choose("which-character", "defending", do.modify("it", "attack", defense=3), more),
    )


def heed_the_dream(card: str) -> None:
    more = _chooser_may_pay(card, 3, "leadership", do.fetch(do.WHOLE_DECK))
    action(card, do.choose_player("whose-deck", do.fetch(5), more))


def captains_wisdom(card: str) -> None:
    counsel = do.choose(
        "exhaust-hero", "your Noble hero", do.exhaust("it"), do.add_resources("it", 2)
    )
    action(card, counsel, phase="resource")


def elevenses(card: str) -> None:
    playing(card, only_if=do.STRAIGHT_AFTER_STAGING, needs="needs-moment")
    rest = (do.if_able(do.ready("it")), do.uncommit("it"))
    relief = do.if_able(do.reduce_threat(do.THAT_MUCH))
    action(
        card,
        do.pick(
            f"{card}.hobbit", "your committed Hobbit character", *rest, least=1, then=(relief,)
        ),
        phase="quest",
        use="quest",
    )


def scouting_party(card: str) -> None:
    party = "your committed character"
    response(
        card,
        "commits",
        do.modify(party, "phase", willpower=2),
        when=do.no(f"{party} non-Scout"),
        yours=True,
    )


def arrows_from_the_trees(card: str) -> None:
    playing(card, only_if=do.AFTER_ENGAGEMENT_CHECKS, needs="needs-moment")
    remembers(card, "engaged")
    more = _if_the_group_pays(card, 3, "tactics", do.damage("staging enemy", 2))
    # Toughness may stop the first point and not the rest.
    volley = do.if_any("staging enemy non-immune", do.damage("staging enemy", 1), more)
    action(card, volley, phase="encounter", when=do.no(do.happened("engaged", "phase")))


def battle_fury(card: str) -> None:
    playing(card, only_if=do.BEFORE_STAGING, needs="needs-moment")
    charge = do.by_the_rules(do.choose("which-enemy", "enemy", do.strike("other", "it")))
    more = _if_the_group_pays(card, 1, "spirit", do.commit("it"))
    action(
        card,
        do.choose("exhaust-hero", "your hero", do.exhaust("it"), charge, more),
        phase="quest",
        use="muster",
    )


def interrogation(card: str) -> None:
    learn = do.look_at_top(
        do.printed("it", "threat"),
        do.may_choose(f"{card}.card", "$seen", do.discard("it")),
        deck="encounter-deck",
    )
    action(card, do.choose("which-enemy", "enemy with:Trap", learn), use="planning muster")


def terrible_to_behold(card: str) -> None:
    rout = do.and_then(do.to_staging("foe"), do.cancel_attack())
    response(card, "defender-declared", rout, when=both("it Noble", "foe engaged"), yours=True)


def knife_work(card: str) -> None:
    spoils = do.each_time("slain", "phase", do.draw(), when="your attacking character")
    more = _chooser_may_pay(card, 2, "lore", spoils)
    action(
        card,
        do.choose_player("whose-enemies", do.modify("your enemy", "phase", defense=-1), more),
        use="finish attack",
    )


def justice_shall_be_done(card: str) -> None:
    doom = do.later("round-ends", NONE, do.eliminate("last-round"))
    action(
        card, do.draw(3), do.add_resources("your hero", 3), doom, cost=TO_VICTORY, phase="planning"
    )


def hold_the_line(card: str) -> None:
    def is_the_first_copy(game: Saga) -> bool:
        return not rule(game, "extra_defenders", game.frame[5])

    rally = do.ready("defending unhurt")
    # An attack whose enemy leaves play is over without the usual last step.
    if_it_falls = do.call("enemy", "foe", do.when_next("left", "attack", rally, when="it $enemy"))
    more = _if_the_group_pays(card, 2, "tactics", do.after_this_attack(rally), if_it_falls)
    response(
        card,
        "attack-begins",
        do.by("who", do.modify_all("you", "attack", extra_defenders=2)),
        do.when_next("defender-declared", "attack", more),
        when=is_the_first_copy,
    )


def inspiring_presence(card: str) -> None:
    lesser = "hero value:threat_cost<x"
    more = _if_the_group_pays(card, 2, "leadership", do.modify(lesser, "phase", attack=2))
    inspire = do.with_amount(
        do.total("it", "threat_cost"), do.modify(lesser, "phase", defense=2), more
    )
    action(card, do.choose("which-hero", "your hero", inspire))
