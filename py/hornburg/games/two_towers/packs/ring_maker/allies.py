"""The allies of The Ring-maker."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, both, constant, playing, response
from hornburg.kernel import Step


def greyflood_wanderer(card: str) -> None:
    playing(card, dares=2)
    response(card, "played", do.progress("location", 1), when="it this dared")


def treebeard_neutral_ally(card: str) -> None:
    constant(card, no_restricted=1, enters_exhausted=1, income=1)
    constant(card, when="being-played Ent from-hand", may_pay=1)
    action(
        card,
        do.choose("ready-character", "Ent character", do.ready("it")),
        cost=(do.spend("this", 2),),
    )


def orthanc_guard(card: str) -> None:
    response(card, "doomed", do.ready("this"), yours=True)


def isengard_messenger(card: str) -> None:
    response(
        card,
        "doomed",
        do.modify("this", "round", willpower=1),
        yours=True,
        limit="round",
        times=2,
        routine=True,
    )


def westfold_outrider(card: str) -> None:
    action(
        card,
        do.choose("engage-enemy", "staging|engaged enemy non-your", do.engage("it")),
        cost=DISCARD_THIS,
        use="quest hunt",
    )


def _on_entering(name: str, step: Step) -> None:
    """A response that its player almost always wants."""
    response(name, "entered", step, when="it this", routine=True)


def westfold_horse_breeder(card: str) -> None:
    _on_entering(card, do.fetch(10, "Mount attachment"))


def naith_guide(card: str) -> None:
    _on_entering(
        card, do.choose(f"{card}.hero", "hero", do.modify("it", "round", quests_unexhausted=1))
    )


def blue_mountain_trader(card: str) -> None:
    price = do.either(
        do.option(f"{card}.pay", do.transfer("your hero", "$sellers", 1)),
        do.option(f"{card}.discard", *DISCARD_THIS),
    )
    sale = do.choose_player("who-controls", do.take_control("this"), price)
    action(card, do.call("sellers", "your hero", sale), limit="round", use="planning")


def _scout_for(kind: str) -> Step:
    return do.look_at_top(
        1,
        do.if_any(f"it {kind}", do.may("discard-it", do.discard("it"), decline="leave-on-top")),
        deck="encounter-deck",
    )


def ithilien_lookout(card: str) -> None:
    _on_entering(card, _scout_for("enemy"))


def rumil(card: str) -> None:
    volley = do.damage("it", do.count("your ranged character"))
    response(
        card,
        "played",
        do.choose("damage-enemy", "engaged enemy", volley),
        when=both("it this", do.FROM_HAND),
        routine=True,
    )


def _if_dared(name: str, doomed: int, step: Step) -> None:
    playing(name, dares=doomed)
    response(name, "played", step, when="it this dared", routine=True)


def herald_of_anorien(card: str) -> None:
    muster = do.may_choose(
        "ally-into-play", "your hand ally printed:cost<3", do.put_into_play("it")
    )
    _if_dared(card, 2, do.choose_player("which-player", do.if_able(muster)))


def gwaihir_tactics_ally(card: str) -> None:
    constant(card, no_restricted=1)
    summon = do.choose(
        "ally-into-play",
        "your discard Eagle ally",
        do.put_into_play("it"),
        do.later("round-ends", "it", do.to_hand("it in-play")),
    )
    _on_entering(card, summon)


def galadhrim_minstrel(card: str) -> None:
    _on_entering(card, do.fetch(5, "event"))


def defender_of_the_naith(card: str) -> None:
    response(card, "left", do.ready("this"), when="it Silvan ally", yours=True)


def galadhon_archer(card: str) -> None:
    _on_entering(card, do.choose("damage-enemy", "enemy non-your", do.damage("it", 1)))


def celduin_traveler(card: str) -> None:
    _on_entering(card, _scout_for("location"))


def mirkwood_pioneer(card: str) -> None:
    _if_dared(
        card,
        1,
        do.choose(f"{card}.card", "staging non-player-card", do.modify("it", "round", no_threat=1)),
    )


def orophin(card: str) -> None:
    _on_entering(card, do.choose("take-back", "your discard Silvan ally", do.to_hand("it")))


def henneth_annun_guard(card: str) -> None:
    _if_dared(
        card,
        1,
        do.choose("which-character", "character", do.modify("it", "round", defense=2, sentinel=1)),
    )


def galadriels_handmaiden(card: str) -> None:
    _on_entering(card, do.choose_player("which-player", do.reduce_threat(1)))


def wandering_ent(card: str) -> None:
    constant(card, no_restricted=1, enters_exhausted=1)


def booming_ent(card: str) -> None:
    constant(
        card, no_restricted=1, enters_exhausted=1, attack=do.count("your damaged Ent character")
    )
