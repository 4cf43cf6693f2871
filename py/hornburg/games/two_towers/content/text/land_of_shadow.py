"""The quest and encounter cards of parts 10 to 12."""

from hornburg.games.two_towers.content.text.wording import Text

TEXT = {
    "144063": Text(  # The One Ring
        "gi-power-ring",
        "Setup: Goes on the Ring-bearer, who is outside the limit of three heroes and "
        "always follows the first player.\n"
        "You all lose if this leaves play.",
    ),
    "144075": Text(  # Gollum
        "gi-gluttonous-smile",
        "Immune to player cards, except Fellowship ones. He is always engaged with the "
        "first player.\n"
        "Forced: When he has engaged a new first player in the refresh phase, he attacks "
        "at once.\n"
        "Forced: When defeated, he turns into Sméagol, exhausted.",
    ),
    "144076": Text(  # Sméagol
        "gi-worried-eyes",
        "Immune to player cards. He always follows the first player. You all lose if he "
        "is destroyed.\n"
        "Forced: When a quest has failed, he turns into Gollum.",
    ),
    "144055": Text(  # We Hates Them!
        "gi-angry-eyes",
        "When Revealed: Pick one: Sméagol turns into Gollum; Gollum attacks at once. To "
        "cancel this, the first player may pay 1 Fellowship resource and exhaust The One "
        "Ring.",
        shadow="+1 Attack, or +3 for Gollum.",
    ),
    "144053": Text(  # Morgul Wraith
        "gi-cloaked-figure-on-horseback",
        "Takes only Morgul attachments.\n"
        "While The One Ring is exhausted, it has -30 engagement cost and is Immune to "
        "player cards.",
    ),
    "144054": Text(  # Call of the Ring
        "gi-fire-ring",
        "When Revealed: The first player picks one: a Nazgûl from the encounter deck, its "
        "discards or the victory display joins the staging area; exhaust The One Ring "
        "and reveal another encounter card.",
        shadow="The enemy attacks you again afterwards.",
    ),
    "144016": Text(  # Groping Dead
        "gi-skeletal-hand",
        "The threat of the player it engages cannot fall.\n"
        "Forced: When its attack has destroyed a character, the active location gets a "
        "mire token.",
        shadow="If the attack destroys a character, the active location gets a mire token.",
    ),
    "144017": Text(  # Dead Things
        "gi-shambling-zombie",
        "The threat of the player it engages cannot fall.\n"
        "Forced: When its attack has destroyed a character, the defending player's threat "
        "rises by 3.",
        shadow="Your threat rises by 1 per Undead enemy engaged with you.",
    ),
    "144018": Text(  # Candle-bearer
        "gi-candle-skull",
        "The threat of the player it engages cannot fall.\n"
        "Forced: When its attack has destroyed a character, it takes no damage for the "
        "rest of the round.",
        shadow="The enemy takes no damage for the rest of the round.",
    ),
    "144019": Text(  # Evil-smelling Fens
        "gi-swamp",
        "Travel: Everyone's threat rises by 1.\n"
        "Forced: When it sinks, every character takes 1 damage.",
        shadow="The defender takes 1 damage.",
    ),
    "144020": Text(  # Shifting Quagmire
        "gi-quicksand",
        "Travel: Pay 1 Fellowship resource.\n"
        "Forced: When it sinks, pick one: a random location goes from the victory display "
        "back to the staging area; everyone's threat rises by 1 per location in the "
        "victory display.",
    ),
    "144021": Text(  # Haunted Mere
        "gi-floating-ghost",
        "Travel: Exhaust Sméagol.\n"
        "Forced: When it sinks, find an Undead enemy in the encounter deck or its "
        "discards and reveal it into the staging area. Shuffle the deck.",
    ),
    "144022": Text(  # Stagnant Pools
        "gi-lily-pads",
        "+1 Threat per mire token on it.\n"
        "Travel: Exhaust Sméagol.\n"
        "Forced: When it sinks, everyone's threat rises by 5.",
    ),
    "144023": Text(  # Soft Mires
        "gi-reed",
        "Travel: Everyone's threat rises by 1.\n"
        "Forced: When it sinks, the first player reveals an encounter card.",
    ),
    "144024": Text(  # Creeping Marshes
        "gi-fog",
        "When Revealed: Becomes a Condition attachment on the quest.\n"
        "Forced: As the refresh phase ends, every location in the staging area gets a "
        "mire token, and this is discarded.",
    ),
    "144025": Text(  # Bitter Reek
        "gi-poison-gas",
        "When Revealed: Pick one: your threat rises by 1 per committed character of "
        "yours; every committed character takes 1 damage.",
        shadow="Your threat rises by the enemy's Threat.",
    ),
    "144026": Text(  # A Fell Light
        "gi-candle-light",
        "When Revealed: The Undead enemy nearest the top of the encounter discards "
        "arrives engaged with you. Every Undead engaged with you attacks at once.",
        shadow="The Undead enemy nearest the top of the encounter discards goes back to the "
        "staging area.",
    ),
    "144064": Text(  # The Taming of Sméagol
        "gi-rope-coil",
        "You can go on only while the first player has Sméagol.\n"
        "Forced: When attackers have been declared against Gollum, discard the encounter "
        "deck's top card. He adds its Threat to his Defense for that attack.",
        front="Setup: Gollum starts engaged with the first player. Everyone finds a location in "
        "the encounter deck and reveals it into the staging area. Shuffle the deck.",
    ),
    "144065": Text(  # Across the Marshes
        "gi-path-distance",
        "Locations in the staging area take no progress. You can go on only with Sméagol "
        "on your side and 4 or more locations in the victory display.\n"
        "Forced: As staging ends, if the staging area has fewer locations than there are "
        "players, reveal another card.",
        front="When Revealed: If the staging area has fewer locations than there are players, "
        "discard from the encounter deck until a location turns up. It joins the staging "
        "area.",
    ),
    "144066": Text(  # Don't Look at the Lights!
        "gi-candles",
        "This takes no progress while an Undead enemy is engaged with anyone.\n"
        "Finish this stage with Sméagol on your side to win.",
        front="When Revealed: Everyone finds an Undead enemy in the encounter deck or its "
        "discards, which arrives engaged with them. The victory display's locations are "
        "shuffled into the deck.",
    ),
    "144027": Text(  # The Black Gate
        "gi-triple-gate",
        "Forced: As planning ends, every Harad enemy in the staging area passes under "
        "this card.\n"
        "You lose when the cards under it number 3 more than the players.",
    ),
    "144028": Text(  # Man of Harad
        "gi-turban",
        "Forced: When he has engaged you, discard a card from your hand at random.",
        shadow="Discard a card from your hand at random.",
    ),
    "144029": Text(  # Captain of Harad
        "gi-crested-helmet",
        "Forced: When he has engaged you, all Harad enemies have +1 Attack and -10 "
        "engagement cost this round.",
        shadow="If the attack destroys a character, the enemy goes back to the staging area.",
    ),
    "144030": Text(  # The Cross-roads
        "gi-crossroad",
        "Immune to player cards. -1 Threat per card under it.\n"
        "You can travel here only once no card is under it and the quest has 20 progress "
        "or more.",
    ),
    "144031": Text(  # Henneth Annûn
        "gi-waterfall",
        "While it is active there is no encounter phase and no combat, and the Forced "
        "effects of the quest and The Black Gate do nothing.\n"
        "Forced: When it has become active, all engaged enemies go back to the staging "
        "area.",
    ),
    "144032": Text(  # Southward Road
        "gi-stone-path",
        "Travel: The first player reveals the top card under The Cross-roads into the "
        "staging area.\n"
        "While it is active, everyone may choose to engage one more enemy in the "
        "encounter phase.",
    ),
    "144033": Text(  # Foothills of Ephel Dúath
        "gi-mountains",
        "Travel: The first player engages an enemy from the staging area.\n"
        "While it is active, Harad enemies have -1 Threat.",
    ),
    "144034": Text(  # Ithilien Woods
        "gi-pine-tree",
        "Travel: The first player reveals an encounter card.\n"
        "Forced: While it is active, a player who engages a Harad enemy readies one of "
        "their characters.",
    ),
    "144035": Text(  # Hills of Ithilien
        "gi-hills",
        "Forced: While it is active, a Harad enemy takes 1 damage when it has been engaged.",
        shadow="Discard one of your attachments, other than an objective.",
    ),
    "144036": Text(  # The Dark Lord's Summons
        "gi-burning-eye",
        "When Revealed: Pick one: of the Harad enemies engaged with you, the one with the "
        "least Attack passes under The Black Gate; reveal the top card under The "
        "Cross-roads, which arrives engaged with you.",
    ),
    "144037": Text(  # Marching Up the Road
        "gi-tattered-banner",
        "When Revealed: Everyone picks one: an enemy engaged with them goes back to the "
        "staging area; they find a Harad enemy in the encounter deck, which arrives "
        "engaged with them.",
        shadow="+1 Attack. If the attack destroys a character, the enemy passes under The Black "
        "Gate.",
    ),
    "144038": Text(  # Fierce Southrons
        "gi-dervish-swords",
        "When Revealed: Pick one: the staging area's Harad enemy with the least Threat "
        "passes under The Black Gate and you reveal another card; every enemy in the "
        "staging area attacks at once, against you.",
    ),
    "144039": Text(  # Arrows Thick in the Air
        "gi-striking-arrows",
        "When Revealed: Every Harad enemy has an extra Archery 2 this round.",
        shadow="Pick one for after this attack: the enemy passes under The Black Gate; it "
        "attacks you again.",
    ),
    "144068": Text(  # Ambush the Men of Harad
        "gi-arrow-flights",
        "Forced: As the quest phase begins, the top card under The Cross-roads is "
        "revealed into the staging area.\n"
        "Progress alone cannot finish this stage: explore The Cross-roads to win.",
        front="Setup: The Black Gate and The Cross-roads start in the staging area, with the "
        "Men of Harad shuffled face down under The Cross-roads. Everyone but the first "
        "player adds a different non-unique location from the encounter deck. Shuffle the "
        "deck.",
    ),
    "144056": Text(  # Oliphaunt
        "gi-elephant",
        "Takes no attachments, and at most 3 damage a round.\n"
        "Forced: When it has engaged you, all your allies are exhausted.",
        shadow="+3 Attack.",
    ),
    "144057": Text(  # Haradrim Soldier
        "gi-barbed-spear",
        "Forced: When he has engaged you, he attacks at once.",
        shadow="The enemy attacks you again afterwards.",
    ),
    "144058": Text(  # Haradrim Archer
        "gi-high-shot",
        "X is the number of players.\n"
        "Forced: When he has engaged you, share X damage among your characters.",
        shadow="The defender takes 1 damage.",
    ),
    "144040": Text(  # Shelob
        "gi-long-legged-spider",
        "Takes no attachments. +1 Threat per token on her.\n"
        "Forced: As the quest phase begins, pick one: she gets a token; she attacks at "
        "once, against the first player.",
    ),
    "144041": Text(  # Morgul Orc
        "gi-orc-head",
        "When Revealed: Pick one: discard a card from your hand at random; reveal another "
        "encounter card.",
        shadow="If the attack destroys a character, discard a card from your hand at random.",
    ),
    "144042": Text(  # Orc of Cirith Ungol
        "gi-goblin-head",
        "When Revealed: Pick one: everyone discards a card from hand at random; it "
        "attacks at once, against you.",
    ),
    "144043": Text(  # Morgul Vale
        "gi-castle-ruins",
        "Immune to player cards.\n"
        "Forced: When it has been explored, a Morgul Wraith from the encounter deck or "
        "its discards joins the staging area. Shuffle the deck. Then the first player "
        "picks one: exhaust The One Ring; everyone discards a card from hand at random.",
    ),
    "144044": Text(  # Sméagol's Secret Way
        "gi-mountain-road",
        "Immune to player cards.\n"
        "Travel: Pick one: exhaust Sméagol; everyone discards a card from hand at random.\n"
        "Forced: When it has been explored, everyone picks one: exhaust one of their "
        "characters; discard a card from hand at random.",
    ),
    "144045": Text(  # Cleft of Cirith Ungol
        "gi-mountain-cave",
        "Immune to player cards.\n"
        "Travel: Shelob gets a token.\n"
        "While this is in the victory display, Shelob has +2 Attack, is no longer "
        "Indestructible, and is always engaged with the first player.",
    ),
    "144046": Text(  # The Spider's Lair
        "gi-spider-web",
        "Forced: When it has become active, Shelob attacks at once, against the first "
        "player.\n"
        "Forced: When it is explored, Shelob loses a token.",
    ),
    "144047": Text(  # The Under-way
        "gi-underground-cave",
        "While it is in the staging area, Orcs have -5 engagement cost, and each gets a "
        "shadow card when it has engaged a player.",
        shadow="The enemy gets 2 more shadow cards.",
    ),
    "144048": Text(  # Deep Dark Passage
        "gi-cave-entrance",
        "Travel: Exhaust Sméagol.\n"
        "Forced: While it is in the staging area, each placing of progress on a location "
        "there is 1 less.",
    ),
    "144049": Text(  # Den of Night
        "gi-beast-eye",
        "Travel: Shelob gets a token.\n"
        "Forced: When a When Revealed effect has been cancelled with this in the staging "
        "area, Shelob gets a token.",
    ),
    "144050": Text(  # Exhalation of Decay
        "gi-death-juice",
        "When Revealed: Everyone discards a card from hand at random, and one of their "
        "attachments other than an objective.",
        shadow="Discard one of your attachments, other than an objective.",
    ),
    "144051": Text(  # Many Openings
        "gi-maze",
        "When Revealed: Locations in the staging area have +1 Threat this round. If there "
        "are fewer of them than players, reveal another card.",
        shadow="The enemy adds the active location's Threat to its Attack.",
    ),
    "144070": Text(  # The Stairs of Cirith Ungol
        "gi-stairs",
        "Underground locations take no progress.\n"
        "Response: When Sméagol's Secret Way has been explored, everyone may discard 3 "
        "cards from hand at random to discard all Nazgûl in the staging area.\n"
        "Forced: As the quest phase ends, stage 2 begins if the Secret Way is in the "
        "victory display.",
        front="Setup: Set aside Shelob, the Cleft of Cirith Ungol and the Great Spider cards. "
        "The first player takes Sméagol. Morgul Vale is active, and Sméagol's Secret Way "
        "is in the staging area. Shuffle the encounter deck.",
    ),
    "144071": Text(  # The Spider's Pass
        "gi-cobweb",
        "Shelob stays in the staging area. Sméagol neither attacks nor defends.\n"
        "Each round, a player may bring only 1 ally into play, by any means, and this "
        "stage takes at most 4 progress.",
        front="When Revealed: Shelob joins the staging area. The Great Spider cards and the "
        "encounter discards are shuffled into the deck.",
    ),
    "144072": Text(  # Gollum's Betrayal
        "gi-backstab",
        "A defeated Gollum goes to the victory display and stays Gollum.\n"
        "Forced: When Shelob would take damage and has a token, she loses one token "
        "instead.\n"
        "Finish this stage with Shelob and Gollum in the victory display to win.",
        front="When Revealed: The Cleft of Cirith Ungol joins the staging area, and Sméagol "
        "turns into Gollum. Shelob heals fully and gets a token per player.",
    ),
    "144059": Text(  # Blocked Tunnel
        "gi-web-spit",
        "When Revealed: This becomes the active location. The old one goes back to the "
        "staging area.\n"
        "Action: Any player may exhaust a character who has a Weapon: this gets 3 "
        "progress.",
    ),
    "144060": Text(  # Shelob's Poison
        "gi-poison",
        "When Revealed: Becomes a Condition attachment on one of your heroes, one each, "
        "and exhausts that hero. The hero is blank and cannot ready.",
        shadow="If the enemy is Shelob, this card's When Revealed effect happens.",
    ),
    "144061": Text(  # Lurking Malice
        "gi-six-eyes",
        "When Revealed: Pick one: Shelob gets a token; she attacks at once, against you.",
        shadow="If the enemy is Shelob, she gets a token, then +1 Attack per token on her.",
    ),
    "144062": Text(  # Rage and Hunger
        "gi-spider-face",
        "When Revealed: Shelob has +2 Attack this phase. She attacks at once, against "
        "every player in turn.",
        shadow="If the enemy is Shelob, she attacks you again afterwards.",
    ),
}
