"""The core set's player cards."""

from hornburg.games.two_towers.content.text.wording import Text

TEXT = {
    "01001": Text(  # Aragorn
        "gi-swordman",
        "Response: When he has committed to the quest, pay 1 from his pool to ready him.",
    ),
    "01002": Text(  # Théodred
        "gi-mounted-knight",
        "Response: When he has committed to the quest, a committed hero of your choice "
        "gains 1 resource.",
    ),
    "01003": Text(  # Glóin
        "gi-dwarf-king", "Response: When he has taken damage, he gains that many resources."
    ),
    "01004": Text(  # Gimli
        "gi-dwarf-face", "+1 Attack per damage on him."
    ),
    "01005": Text(  # Legolas
        "gi-bowman",
        "Response: When an attack he joined destroys an enemy, place 2 progress on the quest.",
    ),
    "01006": Text(  # Thalin
        "gi-dwarf-helmet",
        "While he is committed to the quest, every enemy takes 1 damage as the encounter "
        "deck reveals it.",
    ),
    "01007": Text(  # Éowyn
        "gi-swordwoman",
        "Action: Discard a card from your hand: she has +1 Willpower this phase. Every "
        "player may do this once a round.",
    ),
    "01008": Text(  # Eleanor
        "gi-queen-crown",
        "Response: Exhaust her to cancel the When Revealed effect of a treachery as it is "
        "revealed. It is discarded, and the next encounter card is revealed in its "
        "place.",
    ),
    "01009": Text(  # Dúnhere
        "gi-cavalry",
        "Attacking alone, he may strike an enemy in the staging area, and has +1 Attack "
        "if he does.",
    ),
    "01010": Text(  # Denethor
        "gi-old-king",
        "Action: Exhaust him to see the encounter deck's top card. You may put it on the bottom.",
    ),
    "01011": Text(  # Glorfindel
        "gi-elf-helmet",
        "Action: Pay 1 from his pool to heal 1 damage from any character. Once a round.",
    ),
    "01012": Text(  # Beravor
        "gi-hooded-figure",
        "Action: Exhaust her: a player of your choice draws 2 cards. Once a round.",
    ),
    "01013": Text(  # Guard of the Citadel
        "gi-guards"
    ),
    "01014": Text(  # Faramir
        "gi-cowled",
        "Action: Exhaust him and pick a player: all that player's characters have +1 "
        "Willpower this phase.",
    ),
    "01015": Text(  # Son of Arnor
        "gi-sword-brandish",
        "Response: When he has entered play, engage an enemy from the staging area or "
        "from another player.",
    ),
    "01016": Text(  # Snowbourn Scout
        "gi-walking-scout", "Response: When he has entered play, place 1 progress on any location."
    ),
    "01017": Text(  # Silverlode Archer
        "gi-archer"
    ),
    "01018": Text(  # Longbeard Orc Slayer
        "gi-axe-swing", "Response: When he has entered play, every Orc enemy takes 1 damage."
    ),
    "01019": Text(  # Brok Ironfist
        "gi-mailed-fist",
        "Response: When one of your Dwarf heroes has left play, put him into play from "
        "your hand for free.",
    ),
    "01020": Text(  # Ever Vigilant
        "gi-watchtower", "Action: Ready any ally."
    ),
    "01021": Text(  # Common Cause
        "gi-shaking-hands", "Action: Exhaust one of your heroes to ready any other hero."
    ),
    "01022": Text(  # For Gondor!
        "gi-knight-banner",
        "Action: This phase, every character has +1 Attack, and Gondor characters have +1 "
        "Defense too.",
    ),
    "01023": Text(  # Sneak Attack
        "gi-cloak-dagger",
        "Action: Put an ally from your hand into play for free. If it is still there when "
        "the phase ends, it returns to your hand.",
    ),
    "01024": Text(  # Valiant Sacrifice
        "gi-broken-shield",
        "Response: When an ally has left play, the player who controlled it draws 2 cards.",
    ),
    "01025": Text(  # Grim Resolve
        "gi-swords-power", "Action: Ready every character."
    ),
    "01026": Text(  # Steward of Gondor
        "gi-stone-throne",
        "Goes on a hero, who becomes Gondor.\nAction: Exhaust this: that hero gains 2 resources.",
    ),
    "01027": Text(  # Celebrían's Stone
        "gi-gem-pendant",
        "Goes on a hero, who has +2 Willpower. Aragorn also counts as a Spirit hero with it.",
    ),
    "01028": Text(  # Veteran Axehand
        "gi-battered-axe"
    ),
    "01029": Text(  # Gondorian Spearman
        "gi-pikeman", "Response: When he has been declared a defender, the attacker takes 1 damage."
    ),
    "01030": Text(  # Horseback Archer
        "gi-horse-head"
    ),
    "01031": Text(  # Beorn
        "gi-bear-head",
        "Action: He has +5 Attack this phase, and is shuffled into your deck when it "
        "ends. Once a round.",
    ),
    "01032": Text(  # Blade Mastery
        "gi-sword-spin", "Action: Any one character has +1 Attack and +1 Defense this phase."
    ),
    "01033": Text(  # Rain of Arrows
        "gi-arrow-cluster",
        "Action: Exhaust one of your Ranged characters and pick a player: every enemy "
        "engaged with them takes 1 damage.",
    ),
    "01034": Text(  # Feint
        "gi-dodging",
        "Combat Action: Pick an engaged enemy. This phase it cannot attack the player it "
        "is engaged with.",
    ),
    "01035": Text(  # Quick Strike
        "gi-quick-slash",
        "Action: Exhaust one of your characters: it alone attacks an enemy it could "
        "attack, right now.",
    ),
    "01036": Text(  # Thicket of Spears
        "gi-spears",
        "Three different heroes must pay for this.\n"
        "Action: Pick a player. This phase, enemies engaged with them cannot attack them.",
    ),
    "01037": Text(  # Swift Strike
        "gi-sword-slice",
        "Response: When a defender has been declared, the attacker takes 2 damage.",
    ),
    "01038": Text(  # Stand Together
        "gi-shield-echoes",
        "Action: Pick a player. This phase they may defend each attack on them with as "
        "many of their characters as they like.",
    ),
    "01039": Text(  # Blade of Gondolin
        "gi-shining-sword",
        "Goes on a hero, who has +1 Attack against Orcs.\n"
        "Response: When that hero's attack destroys an enemy, place 1 progress on the "
        "quest.",
    ),
    "01040": Text(  # Citadel Plate
        "gi-breastplate", "Goes on a hero, who has +4 hit points."
    ),
    "01041": Text(  # Dwarven Axe
        "gi-battle-axe", "Goes on a hero, who has +1 Attack, or +2 if a Dwarf."
    ),
    "01042": Text(  # Horn of Gondor
        "gi-hunting-horn",
        "Goes on a hero.\n"
        "Response: When any character has been destroyed, that hero gains 1 resource.",
    ),
    "01043": Text(  # Wandering Took
        "gi-hiking",
        "Action: Hand him to another player: your threat falls by 3 and theirs rises by "
        "3. Once a round.",
    ),
    "01044": Text(  # Lórien Guide
        "gi-elf-ear",
        "Response: When she has committed to the quest, place 1 progress on the active location.",
    ),
    "01045": Text(  # Northern Tracker
        "gi-boot-prints",
        "Response: When he has committed to the quest, every location in the staging area "
        "gets 1 progress.",
    ),
    "01046": Text(  # The Galadhrim's Greeting
        "gi-elven-castle", "Action: One player's threat falls by 6, or everyone's by 2."
    ),
    "01047": Text(  # Strength of Will
        "gi-mountain-climbing",
        "Response: When you have travelled, exhaust a Spirit character to place 2 "
        "progress on the new location.",
    ),
    "01048": Text(  # Hasty Stroke
        "gi-sword-break", "Response: Cancel a shadow effect as it is turned up in combat."
    ),
    "01049": Text(  # Will of the West
        "gi-sunset",
        "Action: A player of your choice shuffles their discard pile into their deck. "
        "This card leaves the game.",
    ),
    "01050": Text(  # A Test of Will
        "gi-magic-shield",
        "Response: Cancel the When Revealed effect of a card as the encounter deck reveals it.",
    ),
    "01051": Text(  # Stand and Fight
        "gi-rally-the-troops",
        "Action: Take an ally of printed cost X from any discard pile and put it into "
        "play as yours. It may be of any sphere, but not neutral.",
    ),
    "01052": Text(  # A Light in the Dark
        "gi-lantern-flame", "Action: Send an engaged enemy back to the staging area."
    ),
    "01053": Text(  # Dwarven Tomb
        "gi-tombstone", "Action: Take a Spirit card from your discard pile into your hand."
    ),
    "01054": Text(  # Fortune or Fate
        "gi-angel-wings", "Action: A hero in any discard pile comes back into play for its owner."
    ),
    "01055": Text(  # The Favor of the Lady
        "gi-flower-emblem", "Goes on a hero, who has +1 Willpower."
    ),
    "01056": Text(  # Power in the Earth
        "gi-tree-roots", "Goes on a location, which has -1 Threat."
    ),
    "01057": Text(  # Unexpected Courage
        "gi-heart-shield", "Goes on a hero.\nAction: Exhaust this to ready that hero."
    ),
    "01058": Text(  # Daughter of the Nimrodel
        "gi-woman-elf-face", "Action: Exhaust her to heal up to 2 damage from a hero."
    ),
    "01059": Text(  # Erebor Hammersmith
        "gi-blacksmith",
        "Response: When you have played him, a player of your choice takes back the "
        "attachment nearest the top of their discard pile.",
    ),
    "01060": Text(  # Henamarth Riversong
        "gi-spyglass", "Action: Exhaust him to see the encounter deck's top card."
    ),
    "01061": Text(  # Miner of the Iron Hills
        "gi-war-pick", "Response: When he has entered play, discard any Condition attachment."
    ),
    "01062": Text(  # Gléowine
        "gi-lyre", "Action: Exhaust him: a player of your choice draws a card."
    ),
    "01063": Text(  # Lore of Imladris
        "gi-healing", "Action: Heal any one character fully."
    ),
    "01064": Text(  # Lórien's Wealth
        "gi-open-treasure-chest", "Action: A player of your choice draws 3 cards."
    ),
    "01065": Text(  # Radagast's Cunning
        "gi-sparrow", "Quest Action: An enemy in the staging area adds no Threat this phase."
    ),
    "01066": Text(  # Secret Paths
        "gi-forest-entrance",
        "Quest Action: A location in the staging area adds no Threat this phase.",
    ),
    "01067": Text(  # Gandalf's Search
        "gi-archive-research",
        "Action: See the top X cards of any player's deck. One goes to that player's "
        "hand; put the others back in the order you like.",
    ),
    "01068": Text(  # Beorn's Hospitality
        "gi-honeycomb", "Action: Heal all of one player's heroes fully."
    ),
    "01069": Text(  # Forest Snare
        "gi-wolf-trap", "Goes on an engaged enemy, which cannot attack."
    ),
    "01070": Text(  # Protector of Lórien
        "gi-oak-leaf",
        "Goes on a hero.\n"
        "Action: Discard a card from your hand: that hero has +1 Willpower or +1 Defense "
        "this phase. Up to 3 times a phase.",
    ),
    "01071": Text(  # Dark Knowledge
        "gi-evil-book",
        "Goes on a hero, who has -1 Willpower.\n"
        "Response: Exhaust this to see a shadow card just dealt to an enemy that attacks "
        "you.",
    ),
    "01072": Text(  # Self Preservation
        "gi-hand-bandage",
        "Goes on a character.\nAction: Exhaust this to heal 2 damage from that character.",
    ),
    "01073": Text(  # Gandalf
        "gi-wizard-face",
        "He is discarded when the round ends.\n"
        "Response: When he has entered play, pick one: draw 3 cards; an enemy takes 4 "
        "damage; your threat falls by 5.",
    ),
}
