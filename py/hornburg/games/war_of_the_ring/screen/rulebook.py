"""The rules of War of the Ring as the app tells them."""

from hornburg.games.war_of_the_ring.content.rulings import RULINGS
from hornburg.games.war_of_the_ring.screen import diagrams
from hornburg.ui.rulebook import Rule


def _rulings() -> list[Rule]:
    """One entry for each topic's rulings, and another for those of them that are unverified."""
    texts: dict[tuple[str, bool], list[str]] = {}
    for it in RULINGS:
        texts.setdefault((it.topic, it.unverified), []).append(it.text)
    return [
        Rule(f"ruling-{n}", topic, "\n\n".join(found), "unverified" if unverified else "ruling")
        for n, ((topic, unverified), found) in enumerate(texts.items())
    ]


RULES = (
    Rule(
        "winning",
        "How the war is won",
        "Two struggles run at once. The Shadow has the bigger armies and tries to overrun the "
        "West. The Free Peoples buy time while the Fellowship carries the Ring to Mount Doom.\n\n"
        "The Shadow wins the instant Corruption reaches 12. Failing that, the Free Peoples win the "
        "instant the Fellowship reaches the last step of the Mordor Track.\n\n"
        "Conquest is counted only when a turn ends. A captured City is worth 1 victory point and a "
        "Stronghold 2. The Shadow needs 10; if it falls short, the Free Peoples need 4. There are "
        "no draws and no last turn.",
    ),
    Rule(
        "map",
        "Reading the map",
        "Regions that share a thin border are adjacent, and rivers stop nobody. Nothing crosses "
        "mountains or sea. A coloured frontier marks out each nation.\n\n"
        "Towns, Cities and Strongholds are settlements: troops muster there, and they can be "
        "captured. Osgiliath and the Fords of Isen are fortifications, which help a defender but "
        "belong to nobody.\n\n"
        "A Free Peoples army is a smooth shield and a Shadow army a spiked one. From afar each "
        "shows its number of units. Zoom in for its Regulars, Elites and Leaders, or tap a "
        "region to list everything there.\n\n"
        "A region is free for you when it holds no enemy army and no settlement in enemy hands. A "
        "Stronghold that you are besieging counts as free too.",
        diagram=diagrams.legend,
    ),
    Rule(
        "turn",
        "A turn",
        "1. Dice come back, and each side draws one Character card and one Strategy card.\n\n"
        "2. The Free Peoples may declare the Fellowship, enter Mordor, and change the Guide.\n\n"
        "3. The Shadow sets dice aside in the Hunt Box: no more than there are Companions in the "
        "Fellowship, though one is always allowed. If the Free Peoples had a die in the box last "
        "turn, it must set aside at least one.\n\n"
        "4. Both sides roll. Every Eye goes to the Hunt Box.\n\n"
        "5. The sides take turns to spend a die each, Free Peoples first, until none is left.\n\n"
        "6. Victory points are counted.",
    ),
    Rule(
        "dice",
        "Action dice",
        "The Free Peoples begin with four dice and the Shadow with seven. Aragorn, Gandalf the "
        "White and each of the three Minions add one for as long as they are in play, counted at "
        "the start of a turn.\n\n"
        "On your go, spend a die on one thing that its face allows, or throw a die away. You may "
        "pass, keeping your dice, only while you have fewer left than the enemy.",
        diagram=diagrams.faces,
    ),
    Rule(
        "rings",
        "Elven Rings",
        "Once a turn, before you act, an Elven Ring changes one of your unused dice to another "
        "face. That is not your action. It cannot make Will of the West or change an Eye, but the "
        "Shadow may make an Eye.\n\n"
        "The Free Peoples begin with all three. Each one they use passes to the Shadow, and one "
        "that the Shadow uses is gone.",
    ),
    Rule(
        "cards",
        "Event cards",
        "A card is played for its event, in the upper half, or for its combat effect, in the "
        "lower, never both. An event costs the die shown in its corner or an Event die. Its "
        "condition must hold, and you do as much of it as can be done.\n\n"
        "You may hold six cards, and discard face down as soon as you have more. An empty deck "
        "stays empty. A card that stays on the table also goes when its condition stops being "
        "true.\n\n"
        "Hits dealt by an event are taken as in battle. If they wipe out an army, its Free "
        "Peoples Leaders die, but Companions, Nazgûl and Minions live unless the card says "
        "otherwise.",
        diagram=diagrams.card,
    ),
    Rule(
        "politics",
        "The political track",
        "Until a nation is At War it cannot attack, muster with a die, or move into another "
        "nation's land. It always defends itself.\n\n"
        "A nation advances one step by a Muster die, each time its units are attacked, and each "
        "time one of its settlements is captured. A passive nation stops one step short of war.\n\n"
        "A nation becomes active when an enemy army enters its land or attacks its units, or when "
        "the Fellowship is declared in one of its unconquered Cities or Strongholds. So it does "
        "when a Companion ends a move in one: Strider rouses the North, Boromir Gondor, Legolas "
        "the Elves and Gimli the Dwarves, and the others rouse anyone.",
        diagram=diagrams.politics,
    ),
    Rule(
        "muster",
        "Mustering",
        "A Muster die brings one Elite, or two figures from among Regulars, Leaders and Nazgûl. "
        "Two must go to different settlements. Each needs its nation At War and one of that "
        "nation's settlements that is neither captured nor besieged. Nazgûl appear only in "
        "Sauron's Strongholds, and a Leader needs a unit to join.\n\n"
        "A card can recruit for a nation that is not At War, and into a siege. It cannot recruit "
        "where the enemy holds the field or the settlement.\n\n"
        "Figures are limited. The Shadow's dead return to its reinforcements; the Free Peoples' "
        "never do.",
    ),
    Rule(
        "armies",
        "Moving armies",
        "An army is one side's units in a region, with any Leaders and characters beside them. It "
        "moves one region, to anywhere without an enemy army. You may leave part behind, but "
        "Free Peoples Leaders can never stand without a unit. No figure moves twice in one "
        "action.\n\n"
        "An Army die moves two armies. A Character die moves one, which must take a Leader or a "
        "character along.\n\n"
        "A region holds ten of your units, and a besieged Stronghold five. When the action ends, "
        "any extra go back to your reinforcements.",
    ),
    Rule(
        "characters",
        "Moving characters",
        "One Character die moves every Companion on the map, each as many regions as his Level. A "
        "group that travels together uses its best Level. Companions slip past armies, but stop "
        "on entering a Stronghold that the Shadow holds, and cannot enter or leave one of their "
        "own that is besieged.\n\n"
        "One Character die moves every Nazgûl and Minion. Nazgûl and the Witch-king fly anywhere "
        "but a Free Peoples Stronghold that the Shadow is not besieging. The Mouth of Sauron walks "
        "three regions, keeps out of the same Strongholds, and cannot enter or leave a besieged "
        "one of his own. Saruman stays in Orthanc.\n\n"
        "Characters and Nazgûl without an army cannot be attacked.",
    ),
    Rule(
        "battle",
        "Battles",
        "An army attacks an adjacent one. Figures whose nation is not At War stay back as a "
        "rearguard, and you may hold back more, so long as each part has a unit. A rearguard "
        "gives nothing and takes no hits. Every defender fights.\n\n"
        "Each round, the attacker and then the defender may lay down a combat card, and both are "
        "turned up. The lower initiative acts first, and the defender's on a tie.\n\n"
        "Each side rolls a die per unit and per Captain of the West, five at most, hitting on 5 or "
        "6. The attacker needs 6 in the first round against a City or fortification. Then each "
        "side re-rolls as many misses as its Leadership, five at most. Whatever the modifiers, a 1 "
        "misses and a 6 hits.\n\n"
        "After losses the attacker may stop. If he goes on, the defender may retreat to an "
        "adjacent free region. When the defender is gone, the attacker may advance with any of "
        "those who fought.",
        diagram=diagrams.combat,
    ),
    Rule(
        "losses",
        "Losses",
        "You choose your own losses, the attacker first. One hit removes a Regular or turns an "
        "Elite into a Regular; two can remove an Elite outright. The replacement Regular comes "
        "from your casualties, or else your reinforcements, and without one the Elite is lost.\n\n"
        "When its last unit falls in battle, an army's Leaders and characters die with it.",
    ),
    Rule(
        "combat-cards",
        "Words on combat cards",
        "A card lasts one round, and its condition is checked only as you choose it. A bonus on "
        "the combat roll does not help the re-roll unless it says so.\n\n"
        "Striking first is a separate roll, on your usual number, with no re-roll and no modifier "
        "from the other card. Its losses are taken at once.\n\n"
        "Leadership that you give up re-rolls nothing this round. Nazgûl Leadership is 1 for each "
        "Nazgûl and 2 for the Witch-king.",
    ),
    Rule(
        "siege",
        "Sieges",
        "Before any round, an army defending at its own Stronghold may withdraw inside. That ends "
        "the battle. If the attacker advances, a siege begins and the garrison is cut to five "
        "units.\n\n"
        "Assaulting takes another action, by the besiegers themselves, who hit only on 6. It lasts "
        "one round; each further round costs the attacker an Elite turned to a Regular. The "
        "garrison cannot retreat or move.\n\n"
        "The garrison may make a sortie, which is fought as in the field. A neighbouring army may "
        "attack the besiegers to relieve it, while the garrison looks on.\n\n"
        "A siege ends when either army is gone.",
        diagram=diagrams.siege,
    ),
    Rule(
        "capture",
        "Capturing settlements",
        "You capture an enemy settlement by moving an army into it while it is undefended, or by "
        "wiping out its garrison with a besieger left alive. It stays yours after you leave, until "
        "it is retaken. Nobody musters in a captured settlement.",
    ),
    Rule(
        "fellowship",
        "The Fellowship",
        "The Ring on the map shows where the Fellowship was last seen. Its progress is how many "
        "regions it has secretly gone since. Armies never block it.\n\n"
        "A Character die moves a hidden Fellowship: progress goes up by one, the Shadow hunts, and "
        "the die then joins the Hunt Box. A revealed Fellowship cannot move until a Character die "
        "hides it.\n\n"
        "At the start of a turn a hidden Fellowship may be declared: move the Ring up to its "
        "progress, which returns to 0. It stays hidden. Declaring in an unconquered City or "
        "Stronghold of the Free Peoples heals 1 Corruption and activates that nation.",
    ),
    Rule(
        "companions",
        "The Guide, and separating",
        "The Guide is a Companion of the highest Level in the Fellowship; you choose among equals. "
        "Only his Guide ability works there. With no Companions left, Gollum guides.\n\n"
        "A Character die separates one Companion or one group. They go up to the progress plus "
        "their best Level from where the Ring stands, and can never rejoin.",
    ),
    Rule(
        "hunt",
        "The Hunt",
        "When the Fellowship moves, the Shadow rolls as many dice as it has in the Hunt Box, five "
        "at most. It needs a 6, with +1 for each Free Peoples die already in the box; a 1 always "
        "fails. It may re-roll one miss for each of these where the Ring stands: a Stronghold it "
        "holds, any of its units, any Nazgûl.\n\n"
        "Any success draws one tile. A number is the damage. An Eye deals as much as there were "
        "successes.\n\n"
        "The Free Peoples may spend one table card against it, use the Guide's ability, and take "
        "one casualty: the Guide or a random Companion, who dies and soaks up his Level. What is "
        "left becomes Corruption.\n\n"
        "When the pool runs out, the standard tiles go back in.",
        diagram=diagrams.tiles,
    ),
    Rule(
        "revealed",
        "Being revealed",
        "After its damage, a tile with the Reveal mark exposes the Fellowship. The Free Peoples "
        "move the Ring up to its progress, but not to end in an unconquered City or Stronghold of "
        "theirs, and progress returns to 0.\n\n"
        "Each Shadow Stronghold still in Shadow hands that the path leaves, crosses, reaches or "
        "stays in draws one more tile. An Eye drawn this way deals nothing.",
    ),
    Rule(
        "mordor",
        "Mordor",
        "At the start of a turn, a Fellowship in Minas Morgul or Morannon may enter Mordor. Five "
        "steps then lie between it and the Crack of Doom. Every Eye drawn so far returns to the "
        "pool, and the special tiles join it.\n\n"
        "Each move draws a tile with no roll. An Eye deals as much as there are dice in the Hunt "
        "Box, of both sides. The Fellowship then takes a step, unless the tile says Stop.\n\n"
        "A turn in which it tries neither to move nor to hide costs 1 Corruption. Companions can "
        "no longer separate by a die, and any that a card or ability separates leave the game.",
        diagram=diagrams.mordor,
    ),
    Rule(
        "teams",
        "Three and four players",
        "The Witch-king commands Sauron, and Saruman commands Isengard and the Southrons & "
        "Easterlings. With four, Gondor also commands the Elves, and Rohan the North and the "
        "Dwarves. Teammates share dice and decks, act in turn, and each act only for their own "
        "nations. Either may move the Fellowship, Companions or Nazgûl.\n\n"
        "The lead swaps every turn, and decides on declaring, the Guide, Hunt damage and Hunt "
        "dice. Each teammate draws two cards on turn 1 and one from either deck after that, holds "
        "four, and may swap one unseen if both agree.\n\n"
        "Teammates' troops in one region mix when both agree or they are attacked. A mixed army "
        "obeys whoever has more units in it, then more Elites, then the lead. While Saruman is in "
        "play, Southron Elites are Leaders too.\n\n"
        "A lone Free Peoples player facing two may not use the same nation, or the same mixed "
        "army, in two actions running.",
    ),
    *_rulings(),
)
