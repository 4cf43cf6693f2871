"""The rule that explains each question."""

_QUESTIONS = {
    "dice": "die.spend action.die",
    "rings": "die.ring",
    "tokens": "option.token",
    "dwarven-rings": "option.dwarven",
    "cards": """
        card.event card.free card.toll card.discard deck.draw deck.bonus die.eye region.harry
        region.eagles region.flee region.spells region.spells-from region.dead-men region.rout
        region.weather number.dead-men figure.denethor figure.stormcrow option.move-or-attack
        option.black-captain option.lure option.sorrow option.nazgul-strike region.valinor
    """,
    "politics": "nation.advance nation.elrond nation.stormcrow",
    "muster": "recruit.muster recruit.card region.recruit figure.upgrade region.dunlendings",
    "armies": """
        region.army region.move route.march group.move loss.stacking region.corsairs
        figure.dunlendings
    """,
    "characters": "region.travellers region.travel group.travel region.enter",
    "battle": """
        region.attacker region.attack group.attack group.advance number.reroll option.press
        region.retreat option.white-rider
    """,
    "losses": "loss.hits",
    "combat-cards": """
        card.combat region.scouts figure.blade figure.fateful figure.heroic figure.black-breath
        figure.words number.dread number.onslaught number.relentless number.anduril figure.mighty
    """,
    "siege": "option.withdraw option.extend",
    "fellowship": "action.fellowship route.declare option.another-way",
    "companions": """
        figure.guide group.separate region.separate figure.breaking option.separate-or-move
    """,
    "hunt": """
        number.hunt number.hunt-reroll option.damage option.crebain option.staff option.mithril
        option.balrog option.gollum
    """,
    "revealed": "route.reveal",
    "teams": "card.swap option.mix",
}

TOPICS = {f"wotr.{name}": rule for rule, names in _QUESTIONS.items() for name in names.split()}
TOPICS["wotr-auction.bid"] = "auction"
