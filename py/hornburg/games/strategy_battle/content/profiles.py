"""The profiles as two tables, which `units` reads."""

#: id, Mv Fv Sv S D A W C I, Might Will Fate, points, name. D includes the default wargear.
STATS = """\
aldor                     6  3  5  3  4  1  1  7  8  1  1  1  20  Aldor
aragorn                   6  7  3  4  5  3  3  4  3  3  3  3 160  Aragorn
captain-of-rohan          6  4  4  4  5  2  2  6  6  2  1  1  45  Captain of Rohan
deorwine                  6  5  4  4  7  2  2  6  6  2  2  2  70  Déorwine
elfhelm                   6  4  3  4  6  3  2  6  6  2  1  2  60  Elfhelm
eomer                     6  6  4  4  6  3  3  4  5  3  3  3 110  Éomer
eowyn                     6  5  4  4  4  2  2  4  5  2  2  3  60  Éowyn
gamling                   6  5  4  4  6  2  2  6  5  2  1  1  55  Gamling
gandalf                   6  6  4  4  6  3  3  3  3  3  6  3 200  Gandalf
ghan-buri-ghan            6  4  3  4  4  2  2  6  6  3  1  1  65  Ghân-buri-Ghân
gimli                     5  6  4  4  8  2  2  4  6  3  2  3 100  Gimli
haldir                    6  6  3  4  4  2  2  4  4  3  1  1  70  Haldir
haleth                    6  3  4  3  4  1  2  6  7  1  1  2  30  Haleth
hama                      6  5  4  4  6  2  2  6  6  2  1  1  60  Háma
legolas                   6  6  2  4  4  2  2  4  4  3  2  3 100  Legolas
merry                     4  3  3  2  3  1  1  6  6  0  0  2  10  Merry
merry-esquire             4  3  3  2  4  1  2  5  6  1  1  2  25  Merry
pippin                    4  3  3  2  3  1  1  6  7  0  0  2  10  Pippin
theoden                   6  5  4  4  5  2  2  5  5  3  3  1  75  Théoden
theodred                  6  6  4  4  6  3  2  5  6  3  3  1  85  Théodred
galadhrim-warrior         6  5  3  3  5  1  1  5  5  0  0  0   9  Galadhrim Warrior
rider-of-rohan            6  3  4  3  5  1  1  7  6  0  0  0  14  Rider of Rohan
rohan-royal-guard         6  4  4  3  6  1  1  7  6  0  0  0  11  Rohan Royal Guard
warrior-of-rohan          6  3  4  3  4  1  1  7  6  0  0  0   6  Warrior of Rohan
woses-warrior             6  3  3  3  3  1  1  7  7  0  0  0   9  Woses Warrior
gothmog                   6  5  5  4  6  2  3  5  4  3  3  1 120  Gothmog
gothmogs-enforcer         6  4  5  4  6  2  2  7  6  1  3  1  55  Gothmog's Enforcer
grishnakh                 6  4  5  4  5  2  2  7  5  2  2  1  55  Grishnákh
isengard-orc-captain      6  4  5  4  6  2  2  7  7  2  1  1  45  Isengard Orc Captain
morannon-orc-captain      6  4  5  5  6  2  2  7  7  2  1  1  55  Morannon Orc Captain
sharku                    6  4  5  4  5  2  2  6  6  3  1  1  70  Sharku
snaga                     6  4  4  4  5  2  2  7  6  2  1  1  50  Snaga
ugluk                     6  5  4  5  5  2  2  6  6  3  1  1  75  Uglúk
uruk-hai-captain          6  5  4  5  7  2  2  6  6  2  1  1  65  Uruk-hai Captain
uruk-hai-drummer          6  4  4  4  5  1  1  6  7  0  0  1  35  Uruk-hai Drummer
uruk-hai-scout-captain    6  5  4  5  5  2  2  6  6  2  1  1  55  Uruk-hai Scout Captain
wild-man-chieftain        6  4  4  4  4  2  2  6  7  2  1  1  40  Wild Man Chieftain
haradrim-warrior          6  3  4  3  4  1  1  7  7  0  0  0   6  Haradrim Warrior
isengard-orc-warrior      6  3  5  3  4  1  1  8  8  0  0  0   5  Isengard Orc Warrior
isengard-warg-rider       6  3  5  3  4  1  1  8  8  0  0  0  11  Isengard Warg Rider
morannon-orc-warrior      6  3  4  4  5  1  1  8  7  0  0  0   8  Morannon Orc Warrior
uruk-hai-berserker        6  5  4  4  5  2  1  3  8  0  0  0  15  Uruk-hai Berserker
uruk-hai-scout            6  4  4  4  4  1  1  7  7  0  0  0   8  Uruk-hai Scout
uruk-hai-warrior          6  4  4  4  5  1  1  7  7  0  0  0   9  Uruk-hai Warrior
wild-man-of-dunland       6  3  4  3  3  1  1  7  8  0  0  0   5  Wild Man of Dunland
uruk-hai-engineer         6  4  4  4  5  1  1  6  7  0  0  0   0  Uruk-hai Engineer
demolition-charge         0  0  0  0  7  0  3  0  0  0  0  0   0  Demolition Charge
uruk-hai-siege-crew       6  4  4  4  5  1  1  7  7  0  0  0   0  Uruk-hai Siege Crew
uruk-hai-siege-veteran    6  4  4  4  5  1  1  7  7  1  1  1   0  Uruk-hai Siege Veteran
assault-ballista          0  0  0  9 10  0  4  0  0  0  0  0   0  Assault Ballista
mumak-war-leader          6  6  3  5  5  3  3  4  5  3  2  2   0  Mûmak War Leader
royal-war-mumak           8  5  6 10  8  4 10  7  9  0  0  0   0  Royal War Mûmak
royal-howdah              0  0  0  0  9  0  6  0  0  0  0  0   0  Royal Howdah
haradrim-commander        6  4  4  4  5  2  2  6  6  2  1  1   0  Haradrim Commander
mumak                     8  4  6 10  7  3 10  8  9  0  0  0   0  Mûmak
howdah                    0  0  0  0  9  0  5  0  0  0  0  0   0  Howdah
horse                    10  2  6  3  4  0  1  7  7  0  0  0   0  Horse
brego                    10  2  6  3  4  0  1  6  6  0  0  0   0  Brego
firefoot                 12  2  6  3  4  0  1  7  7  0  0  0   0  Firefoot
snowmane                 10  2  6  3  4  0  1  7  7  0  0  0   0  Snowmane
shadowfax                12  3  6  4  5  0  1  5  5  0  2  1   0  Shadowfax
warg                     10  3  6  4  4  1  1  8  8  0  0  0   0  Warg
firefoot-armoured        12  2  6  3  5  0  1  7  7  0  0  0   0  Armoured Firefoot
snowmane-armoured        10  2  6  3  5  0  1  7  7  0  0  0   0  Armoured Snowmane
siege-ladder              0  0  0  0  8  0  2  0  0  0  0  0   5  Siege Ladder
fortress-gate             0  0  0  0 10  0  3  0  0  0  0  0   0  Fortress Gate
heavy-door                0  0  0  0  7  0  2  0  0  0  0  0   0  Heavy Door
inner-door                0  0  0  0  5  0  1  0  0  0  0  0   0  Inner Door
"""

#: id: keywords and tier / wargear / special rules / Heroic Actions beyond the common three.
TRAITS = """\
aldor: man rohan hero unique independent / armour hand-weapon bow / fearful lucky-shot
    unsteady-nerves / accuracy
aragorn: man fellowship hero unique valour / ring-of-barahir hand-and-a-half / horse-lord
    mighty-hero resistant-to-magic / accuracy challenge defence march resolve strength strike
captain-of-rohan: man rohan hero fortitude / armour hand-weapon / expert-rider horse-lord / march
deorwine: man rohan hero unique fortitude / heavy-armour shield hand-weapon / expert-rider
    for-theoden horse-lord sworn-protector / march strike
elfhelm: man rohan hero unique fortitude / armour shield hand-weapon throwing-spears / expert-rider
    horse-lord pinpoint-accuracy / accuracy defence march
eomer: man rohan hero unique valour / heavy-armour guthwine / expert-rider horse-lord
    price-of-grief / strength strike
eowyn: man rohan hero unique fortitude / hand-weapon / expert-rider horse-lord shieldmaiden /
    defence resolve strike
gamling: man rohan hero unique fortitude / heavy-armour hand-weapon / expert-rider horse-lord
    sworn-protector / defence march
gandalf: wizard fellowship hero unique valour / glamdring narya staff-of-power / / channelling
    defence resolve strike
ghan-buri-ghan: man druadan hero unique valour / hand-weapon spear blowpipe / forest-stalker
    hatred-orc hatred-uruk-hai poisoned stalk-unseen woodland-creature / accuracy march
gimli: dwarf fellowship hero unique valour / heavy-dwarf-armour master-forged-axe hand-weapon
    throwing-weapons / axes-of-the-dwarves tally-of-strikes / strength strike
haldir: elf lothlorien hero unique valour / elven-hand-and-a-half / expert-shot one-final-blow
    sharpshooter woodland-creature / accuracy strength strike
haleth: man rohan hero unique independent / armour hand-weapon bow / fearful fight-to-the-last
    always-hope / defence
hama: man rohan hero unique fortitude / heavy-armour hand-weapon / doorward-of-meduseld
    sworn-protector / defence
legolas: elf fellowship hero unique valour / elven-hand-weapon elf-bow / deadly-shot tally-of-shots
    pinpoint-shot sharpshooter woodland-creature / accuracy strike
merry: hobbit fellowship hero unique independent / hand-weapon / resistant-to-magic stones
merry-esquire: hobbit rohan hero unique independent / armour hand-weapon / resistant-to-magic
    stones / strike
pippin: hobbit fellowship hero unique independent / hand-weapon / resistant-to-magic stones
theoden: man rohan hero unique legend / armour herugrim / expert-rider fear-no-darkness horse-lord
    / challenge march strike
theodred: man rohan hero unique valour / heavy-armour hand-weapon / expert-rider horse-lord
    reckless-charge / challenge strike
galadhrim-warrior: elf lothlorien warrior / heavy-armour elven-hand-and-a-half / woodland-creature
rider-of-rohan: man rohan warrior / armour shield hand-weapon bow / arise expert-rider
    spear-mastery
rohan-royal-guard: man rohan warrior / heavy-armour shield hand-weapon / arise bodyguard
    expert-rider spear-mastery
warrior-of-rohan: man rohan warrior / armour hand-weapon / spear-mastery
woses-warrior: man druadan warrior / hand-weapon spear blowpipe / hatred-orc hatred-uruk-hai
    poisoned stalk-unseen woodland-creature
gothmog: orc mordor hero unique legend / heavy-armour hand-weapon / master-of-battle age-of-men
    time-of-the-orc / defence march
gothmogs-enforcer: orc mordor hero unique fortitude / heavy-armour hand-weapon / right-hand /
    defence
grishnakh: orc isengard hero unique fortitude / armour hand-weapon / backstabbers maggot-hole /
    strike
isengard-orc-captain: orc isengard hero fortitude / armour shield hand-weapon / / march
morannon-orc-captain: orc mordor hero fortitude / heavy-armour hand-weapon / end-the-race-of-men /
    march
sharku: orc isengard hero unique valour / armour riding-dagger / expert-rider fury-of-the-pack /
    march strike
snaga: orc isengard hero unique fortitude / armour hand-weapon / cunning-mind / challenge
ugluk: uruk-hai isengard hero unique valour / armour hand-weapon whip / head-taker meat-on-the-menu
    / march strength strike
uruk-hai-captain: uruk-hai isengard hero fortitude / heavy-armour shield hand-weapon / shieldwall /
    march
uruk-hai-drummer: uruk-hai isengard hero independent / armour hand-weapon war-drum
uruk-hai-scout-captain: uruk-hai isengard hero fortitude / armour two-handed / / march
wild-man-chieftain: man dunland hero fortitude / hand-weapon / hatred-rohan / march
haradrim-warrior: man harad warrior / armour hand-weapon / poisoned
isengard-orc-warrior: orc isengard warrior / armour hand-weapon
isengard-warg-rider: orc isengard warrior / armour hand-weapon
morannon-orc-warrior: orc mordor warrior / heavy-armour hand-weapon / end-the-race-of-men
uruk-hai-berserker: uruk-hai isengard warrior / berserker-blade light-armour / oblivious-to-pain
uruk-hai-scout: uruk-hai isengard warrior / armour hand-weapon
uruk-hai-warrior: uruk-hai isengard warrior / heavy-armour hand-weapon / shieldwall
wild-man-of-dunland: man dunland warrior / hand-weapon / hatred-rohan
uruk-hai-engineer: uruk-hai isengard warrior / heavy-armour hand-weapon
demolition-charge: object / / detonating-the-charge
uruk-hai-siege-crew: uruk-hai isengard warrior / armour hand-weapon
uruk-hai-siege-veteran: uruk-hai isengard hero minor / armour hand-weapon
assault-ballista: siege-engine object / / accurate direct-shot piercing-shot raise-the-ladders
mumak-war-leader: man harad hero unique legend / armour long-bladed-spear / high-king-of-the-south
    imposing-presence / challenge march strength strike
royal-war-mumak: mumak harad war-beast / hand-weapon sigils-of-defiance / awesome-presence dominant
    large-target terror trample
royal-howdah: object
haradrim-commander: man harad hero fortitude / armour spear / / march
mumak: mumak harad war-beast / hand-weapon / awesome-presence dominant large-target terror trample
howdah: object
horse: horse mount
brego: horse mount / / sure-footed-steed
firefoot: horse rohan mount
snowmane: horse rohan mount / / faithful-servant
shadowfax: horse hero mount / / lord-of-the-mearas
warg: warg mount
firefoot-armoured: horse rohan mount
snowmane-armoured: horse rohan mount / / faithful-servant
siege-ladder: object
fortress-gate: object gate
heavy-door: object gate
inner-door: object gate
"""
