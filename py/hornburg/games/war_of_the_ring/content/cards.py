"""The 96 event cards and the 38 combat effects printed on their lower halves."""

from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW


class Card(NamedTuple):
    id: str
    title: str
    side: str
    deck: str
    #: As printed on the card, from 1 to 24 within its deck.
    number: int
    #: The die that plays it: character, army or muster.
    type: str
    #: The id of its combat effect.
    combat: str
    #: The nations it concerns, which decide who may play it among three or four players.
    nations: tuple[str, ...]


class Combat(NamedTuple):
    id: str
    title: str
    side: str
    initiative: tuple[int, ...]


#: Each side's Character deck, then its Strategy deck.
DECKS = {FREE: ("free-character", "free-strategy"), SHADOW: ("shadow-character", "shadow-strategy")}

# In printed order: id | title | type | combat effect | nations
_PRINTED = {
    "free-character": """
elven-cloaks|Elven Cloaks|character|it-is-a-gift|
elven-rope|Elven Rope|character|it-is-a-gift|
phial-of-galadriel|Phial of Galadriel|character|it-is-a-gift|
smeagol-helps-nice-master|Sméagol Helps Nice Master|character|it-is-a-gift|
mithril-coat-and-sting|Mithril Coat and Sting|character|blade-of-westernesse|
axe-and-bow|Axe and Bow|character|mighty-attack|
horn-of-gondor|Horn of Gondor|character|mighty-attack|
wizards-staff|Wizard's Staff|character|servant-of-the-secret-fire|
athelas|Athelas|character|anduril|
there-is-another-way|There Is Another Way|character|heroic-death|
i-will-go-alone|I Will Go Alone|character|daring-defiance|
bilbos-song|Bilbo's Song|character|fateful-strike|
mirror-of-galadriel|Mirror of Galadriel|character|heroic-death|
challenge-of-the-king|Challenge of the King|character|sudden-strike|
gwaihir-the-windlord|Gwaihir the Windlord|character|daring-defiance|
we-prove-the-swifter|We Prove the Swifter|character|daring-defiance|
there-and-back-again|There and Back Again|character|brave-stand|
eagles-are-coming|The Eagles Are Coming!|character|heroic-death|
ents-treebeard|The Ents Awake: Treebeard|character|ents-rage|
ents-huorns|The Ents Awake: Huorns|character|huorn-dark|
ents-entmoot|The Ents Awake: Entmoot|character|nameless-wood|
dead-men-of-dunharrow|Dead Men of Dunharrow|character|sudden-strike|gondor
house-of-the-stewards|House of the Stewards|character|brave-stand|gondor
grey-company|The Grey Company|character|brave-stand|
""",
    "free-strategy": """
last-battle|The Last Battle|army|daylight|
a-power-too-great|A Power Too Great|army|no-quarter|elves
power-of-tom-bombadil|The Power of Tom Bombadil|army|advantageous-position|north
book-of-mazarbul|Book of Mazarbul|muster|advantageous-position|dwarves
spirit-of-mordor|The Spirit of Mordor|army|scouts|
faramirs-rangers|Faramir's Rangers|army|shield-wall|gondor
fear-fire-foes|Fear! Fire! Foes!|muster|shield-wall|north
wisdom-of-elrond|Wisdom of Elrond|muster|confusion|
red-arrow|The Red Arrow|muster|scouts|rohan
help-unlooked-for|Help Unlooked For|army|no-quarter|
paths-of-the-woses|Paths of the Woses|army|sudden-strike|rohan
through-a-day-and-a-night|Through a Day and a Night|army|confusion|
cirdans-ships|Círdan's Ships|muster|charge|elves
guards-of-the-citadel|Guards of the Citadel|muster|charge|gondor
celeborns-galadhrim|Celeborn's Galadhrim|muster|daylight|elves
riders-of-theoden|Riders of Théoden|muster|daylight|rohan
grimbeorn-the-old|Grimbeorn the Old, Son of Beorn|muster|scouts|north
imrahil-of-dol-amroth|Imrahil of Dol Amroth|muster|shield-wall|gondor
king-brands-men|King Brand's Men|muster|shield-wall|north
swords-in-eriador|Swords in Eriador|muster|advantageous-position|north dwarves
kindred-of-glorfindel|Kindred of Glorfindel|muster|advantageous-position|elves
dain-ironfoots-guard|Dáin Ironfoot's Guard|muster|valour|dwarves
eomer|Éomer, Son of Éomund|muster|valour|rohan
thranduils-archers|Thranduil's Archers|muster|valour|elves
""",
    "shadow-character": """
shelobs-lair|Shelob's Lair|character|one-for-the-dark-lord|
ring-is-mine|The Ring Is Mine!|character|one-for-the-dark-lord|
on-on-they-went|On, On They Went|character|one-for-the-dark-lord|
give-it-to-uss|Give It to Uss!|character|one-for-the-dark-lord|
orc-patrol|Orc Patrol|character|cruel-as-death|
isildurs-bane|Isildur's Bane|character|cruel-as-death|
foul-thing-from-the-deep|Foul Thing from the Deep|character|they-are-terrible|
candles-of-corpses|Candles of Corpses|character|dread-and-despair|
nazgul-search|Nazgûl Search|character|foul-stench|
cruel-weather|Cruel Weather|character|cruel-as-death|
nazgul-strike|The Nazgûl Strike!|character|black-breath|
morgul-wound|Morgul Wound|character|black-breath|
lure-of-the-ring|Lure of the Ring|character|they-are-terrible|
breaking-of-the-fellowship|The Breaking of the Fellowship|character|dread-and-despair|
worn-with-sorrow-and-toil|Worn with Sorrow and Toil|character|words-of-power|
flocks-of-crebain|Flocks of Crebain|character|they-are-terrible|
balrog-of-moria|Balrog of Moria|character|durins-bane|
lidless-eye|The Lidless Eye|character|words-of-power|
dreadful-spells|Dreadful Spells|character|devilry-of-orthanc|
grond|Grond, Hammer of the Underworld|character|dread-and-despair|sauron
palantir-of-orthanc|The Palantír of Orthanc|character|cruel-as-death|isengard
wormtongue|Wormtongue|character|foul-stench|isengard
ringwraiths-are-abroad|The Ringwraiths Are Abroad|character|words-of-power|
black-captain-commands|The Black Captain Commands|character|foul-stench|sauron
""",
    "shadow-strategy": """
return-to-valinor|Return to Valinor|army|deadly-strife|
fighting-uruk-hai|The Fighting Uruk-hai|army|onslaught|isengard
denethors-folly|Denethor's Folly|army|devilry-of-orthanc|
day-without-dawn|The Day Without Dawn|army|relentless-assault|
threats-and-promises|Threats and Promises|muster|devilry-of-orthanc|
stormcrow|Stormcrow|muster|great-host|
shadows-gather|Shadows Gather|army|mumakil|
shadow-lengthens|The Shadow Lengthens|army|mumakil|
shadow-is-moving|The Shadow Is Moving|army|swarm-of-bats|
corsairs-of-umbar|Corsairs of Umbar|army|deadly-strife|southrons
rage-of-the-dunlendings|Rage of the Dunlendings|muster|relentless-assault|isengard
return-of-the-witch-king|Return of the Witch-king|muster|swarm-of-bats|sauron
half-orcs-and-goblin-men|Half-orcs and Goblin-men|army|we-come-to-kill|isengard
olog-hai|Olog-hai|army|we-come-to-kill|sauron
hill-trolls|Hill-trolls|army|we-come-to-kill|sauron
a-new-power-is-rising|A New Power Is Rising|muster|great-host|isengard
many-kings|Many Kings to the Service of Mordor|muster|great-host|southrons
king-is-revealed|The King Is Revealed|muster|relentless-assault|sauron
misty-mountains|Shadows on the Misty Mountains|muster|onslaught|sauron
orcs-multiplying-again|Orcs Multiplying Again|muster|onslaught|sauron
horde-from-the-east|Horde from the East|muster|deadly-strife|southrons
monsters-roused|Monsters Roused|muster|desperate-battle|sauron
long-planned-war|Musterings of Long-planned War|muster|desperate-battle|sauron southrons
pits-of-mordor|Pits of Mordor|muster|desperate-battle|sauron
""",
}


def _card(side: str, deck: str, number: int, line: str) -> Card:
    card, title, die, combat, nations = line.split("|")
    return Card(card, title, side, deck, number, die, combat, tuple(nations.split()))


CARDS = {
    card.id: card
    for side, decks in DECKS.items()
    for deck in decks
    for number, line in enumerate(_PRINTED[deck].strip().splitlines(), 1)
    for card in [_card(side, deck, number, line)]
}

COMBAT = {
    it.id: it
    for it in (
        Combat("advantageous-position", "Advantageous Position", FREE, (3,)),
        Combat("anduril", "Andúril", FREE, (4,)),
        Combat("blade-of-westernesse", "Blade of Westernesse", FREE, (6,)),
        Combat("brave-stand", "Brave Stand", FREE, (3,)),
        Combat("charge", "Charge", FREE, (2,)),
        Combat("confusion", "Confusion", FREE, (4,)),
        Combat("daring-defiance", "Daring Defiance", FREE, (0,)),
        Combat("daylight", "Daylight", FREE, (3,)),
        Combat("ents-rage", "Ents' Rage", FREE, (3,)),
        Combat("fateful-strike", "Fateful Strike", FREE, (6,)),
        Combat("heroic-death", "Heroic Death", FREE, (6,)),
        Combat("huorn-dark", "Huorn-dark", FREE, (3,)),
        Combat("it-is-a-gift", "It Is a Gift", FREE, (3,)),
        Combat("mighty-attack", "Mighty Attack", FREE, (4,)),
        Combat("nameless-wood", "Nameless Wood", FREE, (5,)),
        Combat("no-quarter", "No Quarter", FREE, (5,)),
        Combat("scouts", "Scouts", FREE, (1,)),
        Combat("servant-of-the-secret-fire", "Servant of the Secret Fire", FREE, (3,)),
        Combat("shield-wall", "Shield-wall", FREE, (6,)),
        Combat("sudden-strike", "Sudden Strike", FREE, (2,)),
        Combat("valour", "Valour", FREE, (3,)),
        Combat("black-breath", "Black Breath", SHADOW, (6,)),
        Combat("cruel-as-death", "Cruel as Death", SHADOW, (3,)),
        Combat("deadly-strife", "Deadly Strife", SHADOW, (3,)),
        Combat("desperate-battle", "Desperate Battle", SHADOW, (3,)),
        Combat("devilry-of-orthanc", "Devilry of Orthanc", SHADOW, (3,)),
        Combat("dread-and-despair", "Dread and Despair", SHADOW, (3,)),
        Combat("durins-bane", "Durin's Bane", SHADOW, (2,)),
        Combat("foul-stench", "Foul Stench", SHADOW, (3,)),
        Combat("great-host", "Great Host", SHADOW, (7,)),
        Combat("mumakil", "Mûmakil", SHADOW, (3, 5)),
        Combat("one-for-the-dark-lord", "One for the Dark Lord", SHADOW, (3,)),
        Combat("onslaught", "Onslaught", SHADOW, (7,)),
        Combat("relentless-assault", "Relentless Assault", SHADOW, (3,)),
        Combat("swarm-of-bats", "Swarm of Bats", SHADOW, (0,)),
        Combat("they-are-terrible", "They Are Terrible", SHADOW, (4,)),
        Combat("we-come-to-kill", "We Come to Kill", SHADOW, (7,)),
        Combat("words-of-power", "Words of Power", SHADOW, (1,)),
    )
}
