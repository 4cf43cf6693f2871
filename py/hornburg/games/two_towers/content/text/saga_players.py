"""The player cards of The Fellowship of the Ring and The Two Towers."""

from hornburg.games.two_towers.content.text.wording import Text

TEXT = {
    "141001": Text(  # Frodo Baggins
        "gi-ring",
        "Response: Pay 1 Fellowship resource and exhaust The One Ring to cancel a whole "
        "card as the encounter deck reveals it. It is shuffled back, and another is "
        "revealed.",
    ),
    "141002": Text(  # Sam Gamgee
        "gi-cooking-pot",
        "Response: When you have engaged an enemy whose engagement cost is above your "
        "threat, ready him. This round he has +1 Willpower, +1 Attack and +1 Defense.",
    ),
    "141003": Text(  # Merry
        "gi-bowie-knife",
        "+1 Attack per Hobbit hero of yours.\n"
        "Response: When an attack he joined destroys an enemy, ready one of the other "
        "attackers.",
    ),
    "141004": Text(  # Pippin
        "gi-shiny-apple",
        "Enemies have +1 engagement cost per Hobbit hero of yours.\n"
        "Response: When you have engaged an enemy whose engagement cost is above your "
        "threat, draw a card.",
    ),
    "141005": Text(  # Fatty Bolger
        "gi-hobbit-door",
        "Action: Exhaust him and pick an enemy in the staging area. Your threat rises by "
        "its Threat, and it adds no Threat this phase. Once a round.",
    ),
    "141006": Text(  # Bill the Pony
        "gi-donkey",
        "Takes no attachments. Costs 2 less if Sam Gamgee is yours.\n"
        "Every Hobbit has +1 hit point.",
    ),
    "141007": Text(  # Barliman Butterbur
        "gi-beer-stein",
        "While all your heroes are Hobbits, he may take the damage of an undefended attack on you.",
    ),
    "141008": Text(  # Farmer Maggot
        "gi-farmer",
        "Response: When he has entered play, an enemy engaged with you takes 1 damage, or "
        "2 if its engagement cost is above your threat.",
    ),
    "141009": Text(  # Halfling Determination
        "gi-barefoot", "Action: One Hobbit has +2 Willpower, +2 Attack and +2 Defense this phase."
    ),
    "141010": Text(  # Smoke Rings
        "gi-cloud-ring",
        "Action: Your threat falls by 1 per Pipe of yours. Heroes with a Pipe have +1 "
        "Willpower this phase.",
    ),
    "141011": Text(  # Take No Notice
        "gi-hidden",
        "Costs 1 less per Hobbit or Ranger hero of yours.\n"
        "Action: Every enemy has +5 engagement cost this round.",
    ),
    "141012": Text(  # Frodo's Intuition
        "gi-third-eye",
        "Action: Your heroes have +1 Willpower this round. Draw a card per Hobbit hero of yours.",
    ),
    "141013": Text(  # Hobbit Cloak
        "gi-cloak",
        "Goes on a Hobbit hero, one each. That hero has +2 Defense against an attacker "
        "whose engagement cost is above your threat.",
    ),
    "141014": Text(  # Dagger of Westernesse
        "gi-broad-dagger",
        "Goes on a hero, who has +1 Attack, or +2 against an enemy whose engagement cost "
        "is above your threat.",
    ),
    "141015": Text(  # Hobbit Pipe
        "gi-smoking-pipe",
        "Goes on a Hobbit, one each.\n"
        "Response: When an event has lowered your threat, exhaust this to draw a card.",
    ),
    "141016": Text(  # Elf-stone
        "gi-emerald",
        "Goes on the active location, which needs 1 more progress.\n"
        "Response: When that location is explored, the first player puts an ally from "
        "hand into play for free.",
    ),
    "142001": Text(  # Frodo Baggins
        "gi-invisible",
        "Response: When he has exhausted to defend, exhaust The One Ring and pay 1 "
        "Fellowship resource to target the attacker: the attack does no damage, and "
        "everyone's threat rises by 2.",
    ),
    "142002": Text(  # Gandalf
        "gi-pointy-hat",
        "Your deck's top card lies face up. Once a phase you may play it as though from "
        "your hand, and for that card he counts as Leadership, Lore, Spirit and Tactics.",
    ),
    "142003": Text(  # Galadriel
        "gi-tiara",
        "She is discarded when the round ends.\n"
        "Response: When you have played her from your hand, search your deck's top 5 "
        "cards. Put an attachment costing 3 or less from them into play, and the rest "
        "back in the order you like.",
    ),
    "142004": Text(  # Boromir
        "gi-viking-shield",
        "+2 Defense against an attacker whose engagement cost is above your threat.\n"
        "Response: When he has taken damage, ready him.",
    ),
    "142005": Text(  # Elrond
        "gi-laurel-crown",
        "He is discarded when the round ends.\n"
        "Response: When he has entered play, pick one: heal a hero fully; discard a "
        "Condition attachment; everyone draws a card.",
    ),
    "142006": Text(  # Bilbo Baggins
        "gi-quill-ink",
        "Response: When he has entered play, take a Pipe attachment from your deck into "
        "your hand, then shuffle.",
    ),
    "142007": Text(  # Flame of Anor
        "gi-fire-ray",
        "Action: Put this in the victory display and discard your deck's top card to "
        "ready one of your Istari. This phase it adds that card's cost to its Attack.",
    ),
    "142008": Text(  # Gandalf's Staff
        "gi-wizard-staff",
        "Goes on Gandalf.\n"
        "Action: Exhaust this and pick one: any player draws a card; any hero gains 1 "
        "resource; a non-unique enemy loses a shadow card.",
    ),
    "142009": Text(  # Wizard Pipe
        "gi-smoking-pipe",
        "Goes on an Istari, one each.\n"
        "Action: Exhaust this to swap your deck's top card with one from your hand.",
    ),
    "142010": Text(  # Fellowship of the Ring
        "gi-three-friends",
        "Goes on the Ring-bearer. Every hero has +1 Willpower.\n"
        "Forced: When any character has been destroyed, discard this.",
    ),
    "143001": Text(  # Aragorn
        "gi-crenel-crown",
        "He always follows the first player. You all lose if he leaves play.\n"
        "Action: Pay 2 from his pool to ready any hero.",
    ),
    "143002": Text(  # Théoden
        "gi-throne-king", "Each round, the first Rohan ally you play from your hand costs 1 less."
    ),
    "143003": Text(  # Treebeard
        "gi-tree-face",
        "Takes no Restricted attachments.\n"
        "Action: He takes 1 damage, and has +1 Willpower and +1 Attack this phase. Up to "
        "5 times a phase.",
    ),
    "143004": Text(  # Gimli
        "gi-dwarf-face", "Response: When the encounter deck has revealed an enemy, ready him."
    ),
    "143005": Text(  # Legolas
        "gi-bowman", "Response: When an attack he joined destroys an enemy, draw a card."
    ),
    "143006": Text(  # Quickbeam
        "gi-willow-tree",
        "Takes no Restricted attachments, and arrives exhausted.\n"
        "Response: When he has entered play, he may take 1 damage to ready.",
    ),
    "143007": Text(  # Háma
        "gi-closed-barbute",
        "Combat Action: Ready him. He has +3 Defense this phase, and is discarded when it "
        "ends. Once a round.",
    ),
    "143008": Text(  # Arod
        "gi-horseshoe",
        "Goes on a hero or on Legolas.\n"
        "Response: When an attack that character joined destroys an enemy, exhaust this "
        "to place 1 progress on any location.",
    ),
    "143009": Text(  # Ent Draught
        "gi-bubbling-bowl",
        "You need an Ent to play this.\nGoes on a character, one each, who has +2 hit points.",
    ),
    "143010": Text(  # Herugrim
        "gi-ancient-sword",
        "Goes on a Rohan hero; costs 1 less on Théoden.\n"
        "Response: When that hero has been declared an attacker, exhaust this: the hero's "
        "Willpower adds to their Attack for the attack.",
    ),
    "143011": Text(  # Entmoot
        "gi-circle-forest",
        "You need an Ent to play this.\n"
        "Action: Search your deck's top 5 cards and take any Ent cards among them that "
        "you want. Shuffle the rest back.",
    ),
    "143012": Text(  # Helm! Helm!
        "gi-mighty-horn",
        "Playable only once the enemies have finished attacking.\n"
        "Combat Action: Exhaust and discard one of your Rohan allies: a non-unique enemy "
        "engaged with you is discarded.",
    ),
    "143013": Text(  # The Three Hunters
        "gi-run",
        "You need the Fellowship Aragorn to play this.\n"
        "Quest Action: Ready 3 committed heroes. This round each has +1 Willpower, +1 "
        "Attack and +1 Defense.",
    ),
    "143014": Text(  # Shadowfax
        "gi-horse-head",
        "Goes on Gandalf, who becomes Ranged and Sentinel.\nAction: Exhaust this to ready him.",
    ),
    "144001": Text(  # Frodo Baggins
        "gi-ring",
        "Action: Pay 1 Fellowship resource and exhaust The One Ring: he has +2 Willpower "
        "and +2 Attack this round.",
    ),
    "144002": Text(  # Faramir
        "gi-cowled",
        "Response: When you have engaged an enemy, ready one of your allies. Once a phase.",
    ),
    "144003": Text(  # Damrod
        "gi-hooded-assassin",
        "Each round, the first Trap you play costs 1 less.\n"
        "Response: When a Trap of yours has attached to an enemy, draw a card.",
    ),
    "144004": Text(  # Anborn
        "gi-archer",
        "Response: When an enemy has been added to the staging area, exhaust him: it has "
        "+5 engagement cost this round, then takes 1 damage.",
    ),
    "144005": Text(  # Mablung
        "gi-hood",
        "Response: When he has entered play, give an enemy +5 engagement cost this round. "
        "Then you may engage it or send it to the staging area.",
    ),
    "144006": Text(  # Skinbark
        "gi-birch-trees",
        "Takes no Restricted attachments, and arrives exhausted.\n"
        "An Orc he attacks alone gets nothing from its Defense.",
    ),
    "144007": Text(  # Gamling
        "gi-viking-head",
        "Response: When one of your Rohan allies has been discarded from play, exhaust "
        "him to take it back into your hand.",
    ),
    "144008": Text(  # Staff of Lebethron
        "gi-bo",
        "Goes on a Gondor or Hobbit hero.\n"
        "Response: When that hero has exhausted to defend against an enemy whose "
        "engagement cost is above your threat, exhaust this to discard one of its shadow "
        "cards.",
    ),
    "144009": Text(  # Ambush
        "gi-mantrap",
        "Waits in the staging area, and attaches to the next enemy to arrive there that "
        "can take it.\n"
        "Combat Action: The player engaged with that enemy discards this to attack it "
        "right now.",
    ),
    "144010": Text(  # Snowmane
        "gi-chess-knight",
        "Goes on a Rohan hero. On Théoden it is not Restricted.\n"
        "Response: When that hero has quested successfully, ready them.",
    ),
    "144011": Text(  # Taste it Again!
        "gi-stiletto",
        "Response: When one of your heroes has defended against an enemy whose engagement "
        "cost is above your threat, ready the hero. This phase they have +2 Attack "
        "against that enemy.",
    ),
    "144012": Text(  # In the Shadows
        "gi-shadow-follower",
        "Costs 1 less per Hobbit or Ranger hero of yours.\n"
        "Combat Action: This phase, enemies engaged with you have -1 Attack and -1 "
        "Defense if their engagement cost is above your threat.",
    ),
    "144013": Text(  # Speak Your Promise!
        "gi-prayer",
        "Action: Ready the Ring-bearer and pick an enemy engaged with you. This phase its "
        "Attack and Defense fall by however much the Ring-bearer's Willpower exceeds its "
        "Threat.",
    ),
}
