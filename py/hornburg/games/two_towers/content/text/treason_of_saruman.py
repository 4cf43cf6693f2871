"""The quest and encounter cards of parts 7 to 9."""

from hornburg.games.two_towers.content.text.wording import Text

TEXT = {
    "143022": Text(  # To Isengard!
        "gi-manacles",
        "Captives are blank and belong to no player. You lose if no Captive is in play.\n"
        "Forced: As the refresh phase ends, the pursuit rises by 1. If it is then 30 or "
        "more, you lose.",
    ),
    "143023": Text(  # Uglúk
        "gi-brutal-helm",
        "Takes no attachments. Allies can neither attack him nor defend against him.",
    ),
    "143024": Text(  # Grishnákh
        "gi-goblin-head",
        "Forced: When he has entered play, the first player hands him a Captive. Defeat "
        "him and it goes back under To Isengard!\n"
        "Forced: As the quest phase ends, his Captive takes 1 damage.",
    ),
    "143025": Text(  # Uglúk's Uruk-hai
        "gi-orc-head",
        "When Revealed: Pick one: the pursuit rises by 3; reveal another encounter card.",
    ),
    "143026": Text(  # The Wold
        "gi-hills",
        "Travel: The pursuit rises by 1.\n"
        "Response: When it is explored as the active location, everyone draws a card.",
    ),
    "143027": Text(  # Eastemnet
        "gi-high-grass",
        "Travel: The pursuit rises by 1.\n"
        "Response: When it is explored as the active location, every hero gains 1 "
        "resource.",
    ),
    "143028": Text(  # Plains of Rohan
        "gi-grass",
        "Its Threat is the count of locations in the staging area.",
        shadow="+1 Attack. If the attack destroys a character, the pursuit rises by 1.",
    ),
    "143029": Text(  # Banks of Entwash
        "gi-river",
        "Forced: Each time progress has been placed here, the pursuit rises by 1.",
        shadow="Pick one: the pursuit rises by 1; the attack counts as undefended.",
    ),
    "143030": Text(  # Rest by Night?
        "gi-night-sleep",
        "When Revealed: Pick one: the quest phase ends now and the pursuit rises by 3; "
        "every committed character takes 1 damage. Nothing can cancel this.",
    ),
    "143031": Text(  # Strange Weariness
        "gi-tired-eye",
        "When Revealed: Committed characters have -1 Willpower this round.",
        shadow="The enemy attacks you again afterwards.",
    ),
    "143032": Text(  # Unseen Barrier
        "gi-magic-gate",
        "When Revealed: The quest can take only 3 progress this round. Progress on the "
        "active location is not counted.",
        shadow="+1 Attack. If the attack destroys a character, the pursuit rises by 1.",
    ),
    "143069": Text(  # Follow the Orcs
        "gi-footsteps",
        "The progress needed equals the pursuit. Uglúk stays in the staging area and "
        "takes no damage.\n"
        "Forced: As combat ends, the pursuit rises by 1 per enemy in the staging area.",
        front="Setup: Eastemnet is active; Uglúk and To Isengard! are in the staging area; the "
        "pursuit is 10. Everyone gives up one hero, not the Fellowship hero, as a "
        "Captive. A campaign uses the Captives in its log.",
    ),
    "143070": Text(  # Rescue the Captives
        "gi-breaking-chain",
        "The progress needed equals the pursuit. Finish this stage with Uglúk out of play "
        "to free the Captives and win.\n"
        "Response: When an enemy has been defeated, the pursuit falls by 1.",
        front="When Revealed: Everyone finds an Uruk-hai enemy in the encounter deck or its "
        "discards and reveals it into the staging area. Shuffle the deck.",
    ),
    "143033": Text(  # The Defense of Helm's Deep
        "gi-defensive-wall",
        "Each token here adds 1 Threat to the staging area.\n"
        "Forced: As the quest phase ends, add a token.\n"
        "With 8 tokens, this goes to the victory display and stage 5 begins.",
    ),
    "143034": Text(  # Wild Hillman
        "gi-caveman",
        "Forced: When he has attacked, the active location gets 1 progress.",
        shadow="The active location gets 1 progress. +1 Attack per progress on it.",
    ),
    "143035": Text(  # Warrior of Dunland
        "gi-barbarian",
        "When Revealed: He attacks at once, against you.\n"
        "Forced: When his attack has destroyed a character, the active location gets 3 "
        "progress.",
    ),
    "143036": Text(  # Soldier of Isengard
        "gi-black-hand-shield",
        "Forced: When its attack has destroyed a character, the quest gets 1 progress.",
        shadow="Exhaust one of your characters.",
    ),
    "143037": Text(  # The Hornburg
        "gi-guarded-tower",
        "While it is active, archery damage is 1 less per player.\n"
        "Forced: When it is explored, share 1 damage per enemy in play among any "
        "characters.",
    ),
    "143038": Text(  # Deeping Wall
        "gi-stone-wall",
        "While it is active, heroes have +1 Defense.\n"
        "Forced: When it is explored, everyone's threat rises by 4.",
    ),
    "143039": Text(  # Deeping Culvert
        "gi-cave-entrance",
        "Its Threat is 1, plus 1 per ally of the first player.\n"
        "Forced: When it is explored, everyone finds an enemy in the encounter deck or "
        "its discards and reveals it into the staging area. Shuffle the deck.",
    ),
    "143040": Text(  # Postern Door
        "gi-wooden-door",
        "While it is active, heroes have +1 Attack.\n"
        "Forced: When it is explored, no player may declare an attack for the rest of the "
        "round.",
    ),
    "143041": Text(  # Helm's Gate
        "gi-medieval-gate",
        "While it is active, staging ends with the first player revealing one more card, "
        "unless every player has an enemy engaged.\n"
        "Forced: When it is explored, all enemies have +2 Attack and -20 engagement cost "
        "this round.",
    ),
    "143042": Text(  # Scaling Ladders
        "gi-ladder",
        "When Revealed: Becomes a Siege attachment on the active location. While it is "
        "there, every enemy has +1 Threat.",
        shadow="+1 Attack. If the attack destroys a character, the quest gets 1 progress.",
    ),
    "143043": Text(  # Devilry of Saruman
        "gi-mine-explosion",
        "When Revealed: The quest gets 3 progress, past the active location. Every "
        "character is blank this round.",
        shadow="This round the enemy has +2 Attack and Toughness 2.",
    ),
    "143044": Text(  # Reckless Hate
        "gi-enrage",
        "When Revealed: The staging area's enemy with the most Attack attacks at once, "
        "against you. If none attacks, this has Surge.",
        shadow="The enemy attacks you again afterwards.",
    ),
    "143045": Text(  # Night Without End
        "gi-evil-moon",
        "When Revealed: Pick one: The Defense of Helm's Deep loses a token; reveal 2 more "
        "encounter cards.",
        shadow="After this attack the enemy goes back to the staging area.",
    ),
    "143072": Text(  # The King of the Golden Hall
        "gi-viking-longhouse",
        "When Revealed: Everyone puts an ally from hand into play for free. It must share "
        "a sphere with one of their heroes.\n"
        "There is no quest phase and no combat phase.\n"
        "Forced: As the round ends, stage 2 begins.",
        front="Setup: Set aside The Defense of Helm's Deep, a Deeping Wall, and a Soldier of "
        "Isengard per player. Then pick together: everyone shuffles a Poisoned Counsels "
        "into their deck and you get a round to prepare; or stage 2 begins now.",
    ),
    "143073": Text(  # Assault on Helm's Deep
        "gi-siege-ram",
        "Forced: As combat ends, if the staging area has fewer enemies than there are "
        "players, the first player reveals a card.\n"
        "Forced: As the round ends, this gets 1 progress per enemy in the staging area, "
        "past the active location.",
        front="When Revealed: The Defense of Helm's Deep and the Soldiers set aside join the "
        "staging area, and Deeping Wall becomes active. Shuffle the encounter deck; "
        "everyone reveals a card.",
    ),
    "143074": Text(  # The Hosts of Isengard
        "gi-dark-squad",
        "Forced: When the quest has resolved without the enemy's questing putting "
        "progress on this stage, the first player reveals a card.",
        front="When Revealed: Helm's Gate becomes the active location, from the encounter deck, "
        "its discards or the victory display. The old one goes back to the staging area. "
        "Shuffle the deck.",
    ),
    "143075": Text(  # The Wall is Breached!
        "gi-broken-wall",
        "Forced: When a character has been destroyed, this gets 1 progress, past the "
        "active location.\n"
        "If this stage fills up, you lose.",
        front="When Revealed: Shuffle the encounter discards into the deck. Discard from it "
        "until one enemy per player has turned up; those enemies join the staging area.",
    ),
    "143076": Text(  # The King Rides Out
        "gi-sunrise",
        "There is no quest phase, and nobody's threat can fall.\n"
        "You win as soon as no enemy is in play.",
        front="When Revealed: Shuffle the encounter discards into the deck. Discard from it "
        "until one enemy per player has turned up; those enemies join the staging area.",
    ),
    "143046": Text(  # Ent of Fangorn
        "gi-evil-tree",
        "Quest Action: While it is in the staging area, any player may exhaust one of "
        "their heroes and discard the encounter deck's top card. If the hero's Willpower "
        "beats that card's Threat, add a token here. The third token is spent with the "
        "others, and the Ent joins that player.",
    ),
    "143047": Text(  # Saruman
        "gi-warlock-hood",
        "Immune to player cards. He never leaves the staging area.\n"
        "Forced: When he is dealt a shadow card with Wizardry, the defending player "
        "suffers it as though playing alone.",
    ),
    "143048": Text(  # Saruman's Staff
        "gi-crystal-wand",
        "Forced: When a player has drawn cards, Saruman attacks them with 2 shadow cards. "
        "Then he heals 1 damage.\n"
        "You cannot win while he has hit points left.",
    ),
    "143049": Text(  # Gríma
        "gi-snake-tongue",
        "Forced: When he has attacked, he is shuffled into the encounter deck and the "
        "player he attacked reveals a card.",
        shadow="The attack counts as undefended.",
    ),
    "143050": Text(  # Lieutenant of Orthanc
        "gi-black-knight-helm",
        "Forced: When his attack has destroyed a character, its player discards a card "
        "from hand at random.",
    ),
    "143051": Text(  # Isengard Orc
        "gi-orc-head",
        "When Revealed: Pick one: discard a card from your hand at random; reveal another "
        "encounter card.",
        shadow="The enemy has +2 Defense this round.",
    ),
    "143052": Text(  # Wolf of Isengard
        "gi-direwolf",
        "Forced: When it is dealt a shadow card with Wizardry, pick one: discard a card "
        "from your hand; it attacks you again after this attack.",
        shadow="The defender takes 1 damage.",
    ),
    "143053": Text(  # Orthanc
        "gi-evil-tower",
        "Immune to player cards.\n"
        "Forced: When a quest has succeeded with this in the staging area, the first "
        "player sees the encounter deck's top 3 cards, reveals one and discards two.",
    ),
    "143054": Text(  # Gates of Isengard
        "gi-dungeon-gate",
        "Immune to player cards.\n"
        "Forced: When it is explored, everyone finds an enemy in the encounter deck or "
        "its discards, which arrives engaged with them. Shuffle the deck.",
    ),
    "143055": Text(  # Ring-wall of Isengard
        "gi-spiked-wall",
        "Forced: When a character has been healed with this in the staging area, its "
        "owner discards a card from hand.\n"
        "Wizardry: Everyone discards a card from hand at random.",
    ),
    "143056": Text(  # Underground Armoury
        "gi-anvil-impact",
        "Forced: When an enemy has engaged a player with this in the staging area, it "
        "gets a shadow card.\n"
        "Wizardry: Everyone exhausts one of their characters.",
    ),
    "143057": Text(  # Steaming Vent
        "gi-steam",
        "Forced: When a player has committed characters with this in the staging area, "
        "one of their questing characters takes 1 damage.\n"
        "Wizardry: Share 1 damage, plus 1 per player, among any characters.",
    ),
    "143058": Text(  # Plain of Isengard
        "gi-dead-wood",
        "Its Threat is the number of players. While it is in the staging area, allies "
        "must take archery damage if they can.\n"
        "Wizardry: Everyone discards one of their allies.",
    ),
    "143059": Text(  # Open Pit
        "gi-spiky-pit",
        "Forced: When a player card has made someone draw with this in the staging area, "
        "their threat rises by 2.\n"
        "Wizardry: Everyone's threat rises by 2.",
    ),
    "143060": Text(  # Blast of Sorcery
        "gi-fire-spell-cast",
        "When Revealed: Share 1 damage, plus 1 per player, among the committed characters.",
        shadow="+1 Attack, or +2 if you hold at most 1 card.",
    ),
    "143061": Text(  # Poisoned Vapour
        "gi-poison-cloud",
        "When Revealed: Damaged characters are exhausted. Until combat ends, any damaged "
        "character is blank.",
        shadow="Discard one of your attachments, other than an objective.",
    ),
    "143062": Text(  # Machines of Isengard
        "gi-gears",
        "When Revealed: The active location's Wizardry happens. If there is none, this has Surge.",
        shadow="+1 Attack. If the attack destroys a character, discard a card from your hand at "
        "random.",
    ),
    "143078": Text(  # Rouse the Ents
        "gi-forest",
        "Nobody draws cards or gains resources. The quest phase has no committing and no "
        "staging.\n"
        "Forced: As the round ends, add a token here; then you may go on to stage 2. If "
        "you do, shuffle the encounter discards into the deck, and the first player "
        "reveals a card per token. Ents still in the staging area then leave the game.",
        front="Setup: Set aside Saruman, his Staff, Orthanc and the Gates of Isengard. Every "
        "Ent of Fangorn starts in the staging area. Shuffle the encounter deck.",
    ),
    "143079": Text(  # Breaking Isengard
        "gi-tower-fall",
        "You cannot travel to Orthanc.\n"
        "Forced: When a non-unique location has been explored, this gets a token. At 5 "
        "tokens, stage 3 begins.\n"
        "Quest Action: Exhaust an Ent of Fangorn: a non-unique location gets 2 progress.",
        front="When Revealed: The Gates of Isengard become active. Saruman and Orthanc join the "
        "staging area.",
    ),
    "143080": Text(  # The Voice of Saruman
        "gi-psychic-waves",
        "While Orthanc is active, Saruman counts as engaged with the first player.\n"
        "Forced: When Orthanc is explored, it goes back to the staging area, and this "
        "phase's progress on the quest is cancelled.\n"
        "A player with an empty hand is eliminated. Finish this stage to win.",
        front="When Revealed: Everyone draws 6 cards, then discards down to 6. Saruman takes up "
        "his Staff.",
    ),
    "143063": Text(  # Isengard Uruk
        "gi-warlord-helmet",
        "When Revealed: Pick one: share 3 damage among your characters; reveal another "
        "encounter card.",
    ),
    "143064": Text(  # Uruk-hai Fighter
        "gi-horned-helm",
        "Forced: When its attack has destroyed a character, it goes back to the staging area.",
        shadow="Discard one of your attachments, other than an objective.",
    ),
    "143065": Text(  # Fighting Uruk-hai
        "gi-crossed-axes",
        "When Revealed: Find an Uruk-hai enemy in the encounter deck or its discards and "
        "reveal it; it arrives engaged with you. Shuffle the deck. This round, enemies "
        "engaged with you add their Threat to the staging area.",
    ),
    "143066": Text(  # Snaga
        "gi-goblin",
        "When Revealed: Discard a card from your hand at random. This round Snaga adds "
        "that card's printed cost to its Threat.",
    ),
    "143067": Text(  # Saruman's Orders
        "gi-tied-scroll",
        "When Revealed: Everyone picks one: an enemy engaged with them goes back to the "
        "staging area; they reveal an encounter card.",
        shadow="+1 Attack. If the attack destroys a character, the enemy goes back to the "
        "staging area.",
    ),
}
