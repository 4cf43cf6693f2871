"""The heroes of The Ring-maker."""

from hornburg.games.two_towers.packs.player_effects import EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, constant, remembers, response


def haldir_of_lorien_lore_hero(card: str) -> None:
    remembers(card, "engaged")
    # Immunity keeps him from the staging area, but not from an ordinary ranged attack.
    shot = do.choose(
        "which-enemy", "enemy non-your engaged|non-immune", do.strike("$archer", "it", True)
    )
    action(
        card,
        do.call("archer", "this", do.by_the_rules(shot)),
        cost=EXHAUST_THIS,
        phase="combat",
        when=do.no(do.happened("engaged", "round", "", True)),
        limit="round",
        use="prevent spare",
    )


def eomer_tactics_hero(card: str) -> None:
    response(
        card,
        "left",
        do.modify("this", "round", attack=2),
        when="it character",
        limit="round",
        routine=True,
    )


def celeborn(card: str) -> None:
    response(
        card,
        "entered",
        do.modify("it", "round", willpower=1, attack=1, defense=1),
        when="it Silvan ally",
    )


def idraen(card: str) -> None:
    response(card, "explored", do.ready("this"))


def mablung_tactics_hero(card: str) -> None:
    response(card, "engaged", do.add_resources("this", 1), yours=True, limit="phase", routine=True)


def galadriel_spirit_hero(card: str) -> None:
    remembers(card, "entered")
    constant(card, cannot_quest=1, cannot_attack=1, cannot_defend=1)
    constant(card, "your ally round:entered", quests_unexhausted=1)
    # Either half is reason enough to choose a player.
    gift = do.when(1, do.reduce_threat(1), do.draw())
    action(
        card,
        do.choose_player("which-player", gift),
        cost=EXHAUST_THIS,
        limit="round",
        use="spare threat",
    )


def erkenbrand(card: str) -> None:
    response(
        card,
        "shadow-turned",
        do.cancel_shadow(),
        cost=(do.damage("this", 1),),
        when="this defending",
    )
