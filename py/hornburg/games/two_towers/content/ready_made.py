"""The decks that come with the app."""

from hornburg.games.two_towers.content.cards import code_of
from hornburg.games.two_towers.content.decks import Deck
from hornburg.games.two_towers.content.teaching import TEACHING


def _deck(name: str, heroes: str, *, three: str, two: str, one: str = "") -> Deck:
    cards = {
        code_of(card): copies
        for copies, names in ((3, three), (2, two), (1, one))
        for card in names.split()
    }
    return Deck(tuple(map(code_of, heroes.split())), cards, name)


#: The box's two starter decks, and two of ours from the core set. Seats take them by default.
READY_MADE = (
    _deck(
        "Ents and Friends",
        "treebeard merry pippin",
        three="""legolas-ally mablung quickbeam daughter-of-the-nimrodel erebor-hammersmith
            henamarth-riversong dagger-of-westernesse elf-stone frodos-intuition feint
            quick-strike""",
        two="""skinbark boromir gleowine gandalf-ally ent-draught protector-of-lorien
            self-preservation halfling-determination""",
        one="beorn",
    ),
    _deck(
        "The King of Rohan Rides",
        "faramir-hero theoden sam-gamgee",
        three="""anborn gimli-ally hama snowbourn-scout gandalf-ally steward-of-gondor
            unexpected-courage sneak-attack hasty-stroke a-test-of-will""",
        two="""bill-the-pony galadriel bilbo-baggins herugrim snowmane celebrians-stone
            valiant-sacrifice grim-resolve dwarven-tomb""",
        one="gamling ever-vigilant",
    ),
    _deck(
        "The White Lady's Watch",
        "eowyn eleanor beravor",
        three="""wandering-took lorien-guide northern-tracker erebor-hammersmith gandalf-ally
            daughter-of-the-nimrodel unexpected-courage a-test-of-will the-galadhrims-greeting
            hasty-stroke""",
        two="""miner-of-the-iron-hills forest-snare protector-of-lorien the-favor-of-the-lady
            secret-paths radagasts-cunning stand-and-fight dwarven-tomb lore-of-imladris""",
        one="gleowine henamarth-riversong",
    ),
    _deck(
        "Axes of the Mountain",
        "theodred gloin thalin",
        three="""guard-of-the-citadel snowbourn-scout silverlode-archer longbeard-orc-slayer
            veteran-axehand gondorian-spearman gandalf-ally sneak-attack feint dwarven-axe""",
        two="""son-of-arnor horseback-archer steward-of-gondor citadel-plate for-gondor
            valiant-sacrifice swift-strike ever-vigilant""",
        one="brok-ironfist horn-of-gondor grim-resolve blade-of-gondolin",
    ),
)

_RETAIL = (
    _deck(
        "Dwarves of Durin",
        "dain-ironfoot-leadership-hero bifur-lore-hero ori",
        three="""erebor-hammersmith gandalf-ally erebor-record-keeper longbeard-elder
            we-are-not-idle ered-nimrais-prospector hidden-cache ered-luin-miner
            king-under-the-mountain""",
        two="""miner-of-the-iron-hills narvis-belt durins-song lure-of-moria legacy-of-durin
            healing-herbs dori-lore-ally cram thrors-map a-very-good-tale gloin-leadership-ally""",
        one="bombur-lore-ally",
    ),
    _deck(
        "Elves of Lórien",
        "celeborn haldir-of-lorien-lore-hero galadriel-spirit-hero",
        three="""naith-guide feigned-voices o-lorien galadhrim-minstrel defender-of-the-naith
            galadriels-handmaiden nenya greenwood-archer""",
        two="""a-test-of-will henamarth-riversong gandalf-ally silvan-tracker mirkwood-runner
            elronds-counsel daerons-runes silvan-refugee the-tree-people lembas wingfoot orophin
            host-of-galadhrim""",
    ),
    _deck(
        "Defenders of Gondor",
        "prince-imrahil-leadership-hero boromir-leadership-hero mablung-tactics-hero",
        three="""defender-of-rammas envoy-of-pelargir squire-of-the-citadel visionary-leadership
            soldier-of-gondor valiant-sword""",
        two="""faramir-ally valiant-sacrifice steward-of-gondor gondorian-spearman feint
            gandalf-ally errand-rider citadel-custodian behind-strong-walls gondorian-shield
            pelargir-ship-captain pillars-of-the-kings angbor-the-fearless need-drives-them
            foe-hammer""",
        one="heir-of-mardil captain-of-gondor",
    ),
    _deck(
        "Riders of Rohan",
        "eomer-tactics-hero hirgon lothiriel",
        three="""eomund escort-from-edoras west-road-traveller westfold-outrider riddermark-knight
            westfold-lancer""",
        two="""horseback-archer feint a-test-of-will gandalf-ally westfold-horse-breaker
            ancient-mathom astonishing-speed forth-eorlingas westfold-horse-breeder firefoot
            wait-no-longer oath-of-eorl war-axe horn-of-the-mark the-muster-of-rohan""",
        one="guthlaf the-red-arrow",
    ),
)

_TEACHING = tuple(Deck(*it, f"{sphere} (30 cards)") for sphere, it in TEACHING.items())

#: Under their headings. A deck's place among them all is in its address, so new ones go last.
SHELVES = {
    "Ready-made decks": READY_MADE,
    "The starter decks in the shops": _RETAIL,
    "The core set’s teaching decks": _TEACHING,
}

#: A line for each deck, in the same order.
BLURBS = (
    "Treebeard hurts himself to hit harder, while two Hobbits keep the enemy at a distance.",
    "Arm Théoden, grow rich on the Steward of Gondor, and use every ally twice.",
    "Strong questing, healing and card draw, with answers to the worst treacheries.",
    "Cheap fighters and Dwarves who turn wounds into resources. Best beside a questing deck.",
    "Dáin makes every Dwarf stronger, and five Dwarves in play make many cards better.",
    "Silvan allies are strongest as they arrive, so take them back and play them again.",
    "An army of cheap soldiers, paid for by the Steward and led by Boromir.",
    "Riders who strike hard or give their lives, on swift horses.",
    "Many resources, and many allies to spend them on.",
    "Weapons and fighters. It needs a partner who can quest.",
    "Strong questing and low threat. It needs a partner who can fight.",
    "Healing, card draw and traps.",
)
