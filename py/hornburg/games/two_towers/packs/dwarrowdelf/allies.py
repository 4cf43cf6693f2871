"""The allies of Dwarrowdelf."""

from hornburg.games.two_towers.packs.player_effects import DISCARD_THIS, EXHAUST_THIS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, constant, forced, remembers, response


def zigil_miner(card: str) -> None:
    reward = do.add_resources("it", do.count("$discarded printed:cost=x"))
    dig = do.discard_from_deck(2, do.choose("resources-to", "your hero", reward))
    action(
        card,
        do.when("your deck", do.choose_number("name-a-number", 0, 6, do.if_able(dig))),
        cost=EXHAUST_THIS,
    )


def veteran_of_nanduhirion(card: str) -> None:
    constant(card, enters_damaged=1)


def erebor_record_keeper(card: str) -> None:
    constant(card, cannot_attack=1, cannot_defend=1)
    action(
        card,
        do.choose("ready-character", "Dwarf character", do.ready("it")),
        cost=(*EXHAUST_THIS, do.pay(1, "lore")),
    )


def bofur_spirit_ally(card: str) -> None:
    """Ruling: if he comes after the quest has succeeded, he goes straight back."""
    remembers(card, "quest-succeeded")
    home = do.to_hand("this in-play")
    leave = do.when(
        do.happened("quest-succeeded", "phase"),
        home,
        otherwise=(do.when_next("quest-succeeded", "phase", home),),
    )
    action(
        card,
        do.and_then(do.enter("this", exhausted=True, committed=True), leave),
        cost=(do.pay(1, "spirit"),),
        phase="quest",
        in_hand=True,
        use="quest",
    )


def ravenhill_scout(card: str) -> None:
    move = do.choose(
        f"{card}.to",
        "location non-it",
        do.remove_progress("other", do.THAT_MUCH),
        do.progress("it", do.THAT_MUCH),
    )
    action(
        card,
        do.choose(f"{card}.from", "location", do.choose_number("how-many", 1, 2, move)),
        cost=EXHAUST_THIS,
        use="quest spare",
    )


def rider_of_the_mark(card: str) -> None:
    action(
        card,
        do.choose_player("who-controls", do.take_control("this")),
        cost=(do.pay(1, "spirit"),),
        limit="round",
    )
    response(
        card,
        "changed-hands",
        do.by_the_rules(do.choose(f"{card}.enemy", "your enemy", do.discard_shadow("it"))),
        when="it this",
        routine=True,
    )


def bombur_lore_ally(card: str) -> None:
    lull = do.when(
        "it Underground",
        do.modify("it", "phase", no_threat=1),
        otherwise=(do.modify("it", "phase", threat=-1),),
    )
    action(card, do.choose("which-location", "location", lull), cost=EXHAUST_THIS)


def _stays_for_a_card(name: str, trigger: str) -> None:
    toll = do.either(
        do.option(f"{name}.card", do.discard_from_hand()), do.option(f"{name}.ally", *DISCARD_THIS)
    )
    forced(name, trigger, do.if_any("this in-play", toll), when="it this")


def watcher_of_the_bruinen(card: str) -> None:
    constant(card, defends_unexhausted=1)
    _stays_for_a_card(card, "defended")


def arwen_undomiel_spirit_ally(card: str) -> None:
    response(
        card,
        "exhausted",
        do.choose("which-character", "character", do.modify("it", "round", sentinel=1, defense=1)),
        when="it this",
    )


def erestor_leadership_ally(card: str) -> None:
    action(card, do.draw(), cost=(do.discard_from_hand(),), limit="round")


def erebor_battle_master(card: str) -> None:
    constant(card, attack=do.least(4, do.count("your Dwarf ally non-this")))


def warden_of_healing(card: str) -> None:
    again = do.may(f"{card}.ready", do.pay(2, "lore"), do.ready("this"))
    action(
        card,
        do.pick("heal-character", "character", do.heal("it", 1), least=1, most=2, then=(again,)),
        cost=EXHAUST_THIS,
        use="heal spare",
    )


def longbeard_elder(card: str) -> None:
    outcome = do.when(
        "it location", do.quest_progress(1), otherwise=(do.modify("this", "phase", willpower=-1),)
    )
    response(card, "committed", do.look_at_top(1, outcome, deck="encounter-deck"), when="it this")


def trollshaw_scout(card: str) -> None:
    constant(card, attacks_unexhausted=1)
    _stays_for_a_card(card, "attacked")


def imladris_stargazer(card: str) -> None:
    action(
        card,
        do.choose_player("whose-deck", do.look_at_top(5, do.rearrange("$seen"))),
        cost=EXHAUST_THIS,
    )


def master_of_the_forge(card: str) -> None:
    action(card, do.fetch(5, "attachment"), cost=EXHAUST_THIS)
