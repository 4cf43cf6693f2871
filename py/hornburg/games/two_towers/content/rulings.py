"""What we decided where the rules are silent or disputed, as (topic, ruling) for the rules page."""

RULINGS: tuple[tuple[str, str], ...] = (
    (
        "Group decisions",
        "Whatever the group decides together, such as travel or who takes archery damage, is put "
        "to the first player. So is a response on a card that nobody controls.",
    ),
    (
        "Windows in combat",
        "There is an action window once all enemies have attacked, so that Helm! Helm! can be "
        "played, and another after the players' attacks. The two windows before a player's attack "
        "deals its damage are one here, since nothing happens between them.",
    ),
    ("Doomed", "Doomed raises threat before the card's When Revealed text resolves."),
    (
        "Assigning damage",
        "Damage that is shared out cannot be piled on a character beyond what destroys it.",
    ),
    ("Missing numbers", "A discarded card's Threat or cost is 0 if it has none, or if it is an X."),
    (
        "Easy mode",
        "The Fellowship hero also starts with a resource. Card lists disagree on Haunted Mere and "
        "on the four cards of The Great Spider, and we use the lower counts.",
    ),
    (
        "Elimination during staging",
        "Cards that an eliminated player had yet to reveal, for staging or for Surge, are revealed "
        "by the first player.",
    ),
    (
        "Shadow cards",
        "An attack resolves every face-down shadow card on its enemy, whenever it was dealt. A "
        "bonus that names no duration lasts for that attack.",
    ),
    (
        "Engaging during combat",
        "An enemy that engages after shadow cards are dealt gets none. It attacks if its player "
        "has not finished defending.",
    ),
    (
        "The Fellowship hero",
        "He passes with the first-player token, and losing him loses the game, even while his text "
        "is blank. If his player is eliminated, he leaves play with everything else of theirs.",
    ),
    ("Skipped phases", "A skipped phase has no steps, windows or triggers."),
    ("Making a location active", "An effect that does so is not travel, and pays no Travel cost."),
    (
        "Blocked stages",
        "Progress piles up on a stage that cannot be defeated yet, and defeats it once it can be.",
    ),
    (
        "Indestructible",
        "Damage may exceed its hit points and stays, so it is destroyed on losing the keyword.",
    ),
    (
        "Pursuit",
        "The game is lost at 30 or more as the refresh phase ends. Lowering the pursuit to the "
        "progress already placed defeats the stage.",
    ),
    (
        "Captives",
        "A Captive is a hero in play, so it can be healed, and effects on each hero reach it. "
        "It takes no archery damage. If Grishnákh leaves play undefeated, "
        "his Captive is discarded.",
    ),
    (
        "Mire",
        "A mire token can sink the active location too. A sunk location earns no victory points.",
    ),
    (
        "Creeping Marshes",
        "The round's usual mire tokens come first, and whatever they sink is dealt with. Creeping "
        "Marshes then adds its tokens, to any location that has just arrived as well.",
    ),
    ("Defense", "At a stage with Defense, more Willpower than Threat is still a successful quest."),
    (
        "Gollum",
        "Defeating Gollum counts as destroying an enemy. Flipping him does not use up a limit on "
        "allies. Discarding Sméagol loses the game, as destroying him does.",
    ),
    (
        "Morgul Wraith",
        "It is not yet immune while it is being revealed, so Thalin and Frodo can reach it.",
    ),
    ("Helm's Gate", "It reveals one card a round, however many players there are."),
    (
        "Saruman",
        "While Orthanc is active he is dealt a shadow card, attacks and can be attacked, and his "
        "Threat still counts in the staging area.",
    ),
    (
        "Wizardry on shadow cards",
        "Saruman and the Wolf of Isengard react when the card is turned over, since nobody can "
        "know it sooner.",
    ),
    (
        "Ents of Fangorn",
        "The cards for leaving the Entmoot are revealed before stage 2 begins. An Ent that is "
        "revealed later waits in the staging area, and can be roused as at the Entmoot.",
    ),
    (
        "Cards that nobody owns",
        "Where an effect names the owner of Aragorn or an Ent of Fangorn, it means the controller.",
    ),
    (
        "The end of a phase or round",
        "An effect that begins as a phase or round ends, and lasts until its end, lapses before "
        "the next one begins. Shadow cards dealt as the combat phase ends are discarded then too.",
    ),
    (
        "Poisoned Counsels and The Searching Eye",
        "Each stays in the hand once it has been drawn and resolved.",
    ),
    ("The Three Hunters", "It needs three heroes committed to the quest."),
    ("Dark Knowledge", "It can look at a shadow card dealt to any enemy engaged with you."),
    ("Dwarven Tomb", "It cannot take back a hero."),
    ("Hasty Stroke", "It cancels the shadow effect of any attack, in the combat phase or not."),
    (
        "Hero changes in a campaign",
        "Changes and healing are counted against the last game that you won, and become final "
        "with your next win. After a loss you may choose again.",
    ),
    (
        "A campaign begun at part 7",
        "It has no captives in its log, so each player chooses one as in a single game.",
    ),
    (
        "Beyond All Hope",
        "It can bring back a hero who fell in an earlier part, but not one who fell in part 7.",
    ),
    (
        "Expert mode",
        "Damage that is carried over leaves a hero at least 1 hit point. The Fellowship hero's "
        "carries over too, and any one player may take the penalty to heal him.",
    ),
)
