"""Campaign cards, boons and burdens."""

from hornburg.games.two_towers.content.text.wording import Text

TEXT = {
    "143071": Text(  # The Uruk-hai
        "gi-footsteps",
        "Resolution: With a pursuit of 25 or less, pick together. Either everyone earns a "
        "Skill (Intimidation, Hands of a Healer, Forewarned or Leader of Men) for one of "
        "their heroes; or one player brings back a fallen hero, who earns Beyond All "
        "Hope. That player gives up heroes to keep to three, with no threat penalty.",
        front="Setup: Gildor Inglorion and Mr. Underhill leave the campaign pool. Leave out the "
        "burdens of A Shadow of the Past, Flight to the Ford and The Ring Goes South.",
    ),
    "143077": Text(  # Helm's Deep
        "gi-defensive-wall",
        "Resolution: A player keeps Poisoned Counsels as a burden if it is in their hand, "
        "deck or discard pile.",
        front="Setup: Heroes may be changed with no threat penalty. Leave out the burdens of A "
        "Shadow of the Past, Flight to the Ford and The Ring Goes South.",
    ),
    "143081": Text(  # The Road to Isengard
        "gi-evil-tower",
        "Resolution: If someone holds 3 cards or fewer, you earn the burden Saruman's "
        "Voice. If someone holds 3 or more, the first player earns the Palantír of "
        "Orthanc.",
        front="Setup: Saruman's Voice joins the encounter deck. Leave out the burdens of A "
        "Shadow of the Past, Flight to the Ford and The Ring Goes South.",
    ),
    "144067": Text(  # The Passage of the Marshes
        "gi-swamp",
        "Resolution: Everyone picks one: start every later game with 2 more threat; keep "
        "The Searching Eye as a burden.",
        front="Setup: Heroes may be changed with no threat penalty. Everyone shuffles The "
        "Searching Eye into their deck. Leave out the burdens of Helm's Deep and The Road "
        "to Isengard.",
    ),
    "144069": Text(  # Journey to the Cross-roads
        "gi-crossroad",
        "Resolution: Whoever took a Brace of Coneys keeps it as a boon. The log records "
        "the enemies under The Black Gate.",
        front="Setup: Everyone picks one: each of their heroes gains 1 resource; they shuffle a "
        "Brace of Coneys into their deck. Leave out the burdens of Helm's Deep and The "
        "Road to Isengard.",
    ),
    "144073": Text(  # Shelob's Lair
        "gi-long-legged-spider",
        "Resolution: You keep A Heavy Burden for the rest of the campaign.",
        front="Setup: A Heavy Burden goes on the Ring-bearer. Leave out the burdens of Helm's "
        "Deep and The Road to Isengard.",
    ),
    "143015": Text(  # Intimidation
        "gi-screaming",
        "Setup: Goes on a Warrior hero.\n"
        "Response: When that hero has been declared the lone attacker of a non-unique "
        "enemy, exhaust this: the enemy has -2 Defense for the attack.",
    ),
    "143016": Text(  # Hands of a Healer
        "gi-glowing-hands",
        "Setup: Goes on a Healer hero.\n"
        "Action: Exhaust this and that hero to heal up to 3 damage from any hero.",
    ),
    "143017": Text(  # Forewarned
        "gi-hunter-eyes",
        "Setup: Goes on a Ranger hero.\n"
        "Response: When that hero has been declared a defender against a non-unique "
        "enemy, exhaust this to discard one of its shadow cards.",
    ),
    "143018": Text(  # Leader of Men
        "gi-vertical-banner",
        "Setup: Goes on a Noble hero.\n"
        "Response: When that hero has quested successfully, exhaust this: the hero gains "
        "1 resource.",
    ),
    "143019": Text(  # Beyond All Hope
        "gi-sunbeams",
        "Setup: Goes on a hero, who has +1 Willpower, +1 Attack and +1 Defense. No "
        "treachery can attach to that hero.",
    ),
    "143020": Text(  # Palantír of Orthanc
        "gi-crystal-ball",
        "Goes on the Fellowship Aragorn.\n"
        "Quest Action: Exhaust him and this, and discard the encounter deck's top card. "
        "If his Willpower beats its Threat, you may give this up for good, to the victory "
        "display: a player of your choice reveals 1 card fewer this phase.",
    ),
    "143021": Text(  # Poisoned Counsels
        "gi-poison-bottle",
        "Lives in a player's deck, and cannot be played.\n"
        "Forced: When you have drawn this, discard the rest of your hand.",
    ),
    "143068": Text(  # Saruman's Voice
        "gi-psychic-waves",
        "When Revealed: Take a hero off the quest; this becomes a Condition attachment on "
        "them.\n"
        "Forced: Whenever that hero commits, attacks, defends or uses their ability, "
        "their player discards a card from hand.",
    ),
    "144014": Text(  # Brace of Coneys
        "gi-rabbit",
        "You need the Ring-bearer to play this.\n"
        "Planning Action: Put this in the victory display and pick two: heal up to 2 "
        "damage from a hero; a hero gains 2 resources; a player draws 2 cards; a player's "
        "threat falls by 2.",
    ),
    "144015": Text(  # The Searching Eye
        "gi-burning-eye",
        "Lives in a player's deck, and cannot be played.\n"
        "Forced: When you have drawn this, pick one: exhaust all your heroes; reveal an "
        "encounter card.",
    ),
    "144052": Text(  # A Heavy Burden
        "gi-weight-crush",
        "Setup: Goes on the Ring-bearer.\n"
        "Forced: As planning ends, pick one: everyone's threat rises by 1; exhaust the "
        "Ring-bearer.",
    ),
    "141017": Text(  # Mr. Underhill
        "gi-domino-mask",
        "Setup: Goes on the Ring-bearer.\n"
        "Action: Put this in the victory display: an enemy engaged with you cannot attack "
        "you this round.",
    ),
    "141018": Text(  # Tireless Ranger
        "gi-walking-boot", "Setup: Goes on a hero, who has +1 Defense and becomes a Ranger."
    ),
    "141019": Text(  # Skilled Healer
        "gi-herbs-bundle", "Setup: Goes on a hero, who has +2 hit points and becomes a Healer."
    ),
    "141020": Text(  # Valiant Warrior
        "gi-swords-emblem", "Setup: Goes on a hero, who has +1 Attack and becomes a Warrior."
    ),
    "141021": Text(  # Noble Hero
        "gi-crowned-heart", "Setup: Goes on a hero, who has +1 Willpower and becomes a Noble."
    ),
    "141077": Text(  # Gildor Inglorion
        "gi-elf-helmet",
        "He always follows the first player.\n"
        "Forced: As the round ends he is discarded, unless the first player pays 1 "
        "Fellowship resource.",
    ),
    "141078": Text(  # Gandalf's Delay
        "gi-sands-of-time", "Setup: Starts in the staging area. Opening hands are one card smaller."
    ),
    "141079": Text(  # The Ring Draws Them
        "gi-magnet",
        "When Revealed: As this phase ends, all enemies in the staging area engage the "
        "first player. Nothing can cancel this while The One Ring is exhausted.",
    ),
    "141080": Text(  # Weight of the Ring
        "gi-kneeling",
        "When Revealed: Becomes a Condition attachment on the Ring-bearer.\n"
        "Forced: As a quest phase begins, pick one: exhaust The One Ring; reveal one more "
        "encounter card that phase.",
    ),
    "141081": Text(  # Fear of Discovery
        "gi-surrounded-eye",
        "When Revealed: The first player picks one: exhaust the Ring-bearer; reveal "
        "another encounter card.",
        shadow="Your threat rises by 3.",
    ),
    "141082": Text(  # Eaten Alive!
        "gi-fly",
        "When Revealed: The first player shares 1 damage per player among their own heroes.",
        shadow="The defender takes 1 damage.",
    ),
    "141083": Text(  # Panicked
        "gi-terror",
        "When Revealed: The first player's threat rises by 3, and the next player becomes "
        "first player.",
        shadow="Exhaust one of your characters.",
    ),
    "141084": Text(  # Overcome by Terror
        "gi-dread",
        "When Revealed: The One Ring is exhausted. If it already was, the first player "
        "discards 2 cards from hand at random.",
        shadow="Discard a card from your hand at random.",
    ),
    "142011": Text(  # Sting
        "gi-energy-sword",
        "Goes on a Hobbit hero, who has +1 Willpower, +1 Attack and +1 Defense.\n"
        "Response: When that hero has exhausted to defend, discard the encounter deck's "
        "top card. The attacker takes its Threat as damage.",
    ),
    "142012": Text(  # Mithril Shirt
        "gi-chain-mail", "Goes on the Ring-bearer, who has +1 Defense and +1 hit point."
    ),
    "142013": Text(  # Glamdring
        "gi-rune-sword",
        "Goes on Gandalf or a Warrior hero, who has +2 Attack.\n"
        "Response: When that character has destroyed an Orc, draw a card.",
    ),
    "142014": Text(  # Andúril
        "gi-winged-sword",
        "Goes on Aragorn or a Noble hero, who has +1 Willpower, +1 Attack and +1 Defense.\n"
        "Response: When an attack that hero defended is over, exhaust this: the hero "
        "attacks that enemy right back.",
    ),
    "142015": Text(  # Phial of Galadriel
        "gi-magic-potion",
        "Setup: Goes on a hero.\n"
        "Action: Give this up for good, to the victory display: enemies engaged with you "
        "have -4 Attack this round.",
    ),
    "142016": Text(  # Three Golden Hairs
        "gi-hair-strands",
        "Setup: Goes on a hero.\n"
        "Action: Give this up for good, to the victory display: everyone's threat falls "
        "by 3, then everyone draws 3 cards.",
    ),
    "142017": Text(  # Lórien Rope
        "gi-rope-coil",
        "Setup: Goes on a hero.\n"
        "Action: Give this up for good, to the victory display: locations in the staging "
        "area have -2 Threat this phase.",
    ),
    "142018": Text(  # Leaf-wrapped Lembas
        "gi-bread",
        "Setup: Goes on a hero.\n"
        "Action: Give this up for good, to the victory display: ready every hero.",
    ),
    "142084": Text(  # Lust for the Ring
        "gi-grab",
        "When Revealed: Becomes a Condition attachment on a hero other than the "
        "Fellowship hero.\n"
        "Forced: When The One Ring has exhausted, everyone's threat rises by 1, and that "
        "hero's Willpower is 0 this round.",
    ),
    "142085": Text(  # Shadow of Fear
        "gi-shadow-grasp",
        "When Revealed: Every character is blank this round.",
        shadow="The defender gets nothing from its Defense.",
    ),
    "142086": Text(  # Pursued by the Enemy
        "gi-wolf-howl",
        "When Revealed: Every engaged enemy outside the staging area attacks at once.",
        shadow="The enemy attacks again afterwards.",
    ),
    "142087": Text(  # Overcome by Grief
        "gi-despair",
        "Setup: Waits in the staging area.\n"
        "Forced: When a character has been destroyed while this waits, it becomes a "
        "Condition attachment on a hero.\n"
        "Forced: From then on, when one of your characters has been destroyed, that hero "
        "is exhausted and cannot ready this round.",
    ),
    "142088": Text(  # Grievous Wound
        "gi-bleeding-wound",
        "Setup: Waits in the staging area.\n"
        "Forced: When a hero has taken damage while this waits, it becomes a Condition "
        "attachment on that hero.\n"
        "Forced: From then on, that hero takes 1 damage each time they have exhausted.",
    ),
    "142089": Text(  # Followed by Night
        "gi-moon-claws",
        "When Revealed: The enemy nearest the top of the encounter discards arrives "
        "engaged with you.",
    ),
    "142090": Text(  # Ill Fate
        "gi-raven",
        "When Revealed: Becomes a Condition attachment on one of your heroes.\n"
        "Forced: When one of your characters has been destroyed, your threat rises by 2.",
    ),
    "OF024": Text(  # Old Bogey-stories
        "gi-open-book",
        "Setup: The first player puts this on a hero.\n"
        "Action: With 6 or more cards in hand, put this in the victory display: shuffle "
        "your hand into your deck and draw 6.",
    ),
    "FB021": Text(  # Ho! Tom Bombadil!
        "gi-musical-notes",
        "Setup: Starts in the first player's hand.\n"
        "Response: Give this up for good, to the victory display, to cancel the When "
        "Revealed effect of a card as the encounter deck reveals it.",
    ),
}
