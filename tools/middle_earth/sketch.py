"""The sketch that the map is grown from: where things lie, roughly. East is +x, south is +y."""

Point = tuple[float, float]

WIDTH, HEIGHT = 1640, 1440

# fmt: off
HEARTS: dict[str, Point] = {
    "andrast": (435, 1030), "anfalas": (595, 1020),
    "angmar": (515, 70), "arnor": (410, 110),
    "ash-mountains": (1375, 745), "barad-dur": (1500, 875),
    "bree": (495, 325), "buckland": (420, 355),
    "cardolan": (495, 520), "carrock": (930, 215),
    "dagorlad": (1270, 765), "dale": (1225, 295),
    "dead-marshes": (1120, 825), "dimrill-dale": (855, 510),
    "dol-amroth": (785, 1130), "dol-guldur": (1045, 550),
    "druadan-forest": (1020, 855), "druwaith-iaur": (505, 890),
    "eagles-eyrie": (845, 145), "east-harondor": (1200, 1220),
    "east-rhun": (1545, 370), "eastemnet": (940, 725),
    "eastern-brown-lands": (1135, 640), "eastern-emyn-muil": (1170, 735),
    "eastern-mirkwood": (1125, 445), "edoras": (860, 915),
    "enedwaith": (450, 775), "erebor": (1240, 170),
    "erech": (750, 1030), "ered-luin": (205, 275),
    "ettenmoors": (575, 160), "evendim": (325, 220),
    "fangorn": (810, 715), "far-harad": (1490, 1365),
    "folde": (925, 835), "fords-of-bruinen": (695, 370),
    "fords-of-isen": (655, 825), "forlindon": (75, 265),
    "gap-of-rohan": (560, 785), "gladden-fields": (885, 415),
    "goblins-gate": (825, 255), "gorgoroth": (1440, 1005),
    "grey-havens": (135, 375), "harlindon": (155, 515),
    "helms-deep": (735, 900), "high-pass": (790, 345),
    "hollin": (650, 460), "iron-hills": (1345, 215),
    "khand": (1440, 1262), "lamedon": (865, 1055),
    "lorien": (790, 600), "lossarnach": (985, 1060),
    "minas-morgul": (1300, 1005), "minas-tirith": (1005, 955),
    "minhiriath": (345, 635), "morannon": (1345, 870),
    "moria": (750, 480), "mount-gram": (625, 70),
    "mount-gundabad": (745, 80), "narrows-of-the-forest": (1030, 445),
    "near-harad": (1200, 1340), "noman-lands": (1240, 655),
    "north-anduin-vale": (945, 475), "north-downs": (430, 215),
    "north-dunland": (610, 585), "north-ered-luin": (225, 155),
    "north-ithilien": (1210, 880), "north-rhun": (1420, 425),
    "northern-dorwinion": (1355, 530), "northern-mirkwood": (1030, 125),
    "northern-rhovanion": (1210, 405), "nurn": (1420, 1130),
    "old-ford": (900, 315), "old-forest": (385, 460),
    "old-forest-road": (1080, 350), "orthanc": (680, 725),
    "osgiliath": (1115, 1010), "parth-celebrant": (880, 645),
    "pelargir": (965, 1165), "rhosgobel": (975, 360),
    "rivendell": (695, 225), "south-anduin-vale": (945, 570),
    "south-downs": (565, 410), "south-dunland": (565, 680),
    "south-ered-luin": (290, 540), "south-ithilien": (1200, 1100),
    "south-rhun": (1510, 695), "southern-dorwinion": (1340, 630),
    "southern-mirkwood": (1150, 540), "southern-rhovanion": (1250, 555),
    "tharbad": (470, 635), "the-shire": (325, 365),
    "tower-hills": (235, 375), "trollshaws": (625, 305),
    "umbar": (985, 1345), "vale-of-the-carnen": (1325, 340),
    "vale-of-the-celduin": (1300, 440), "weather-hills": (545, 250),
    "west-harondor": (1070, 1225), "westemnet": (820, 820),
    "western-brown-lands": (1015, 650), "western-emyn-muil": (1045, 750),
    "western-mirkwood": (1025, 230), "withered-heath": (1130, 145),
    "woodland-realm": (1120, 260),
}

WATERS: list[list[Point]] = [
    [  # The Great Sea, from the Bay of Forochel round to Umbar.
        (-60, -60), (420, -60), (400, 10), (385, 42), (345, 55), (338, 105), (318, 162),
        (288, 165), (280, 115), (240, 78), (175, 70), (125, 105), (98, 160), (42, 185), (14, 255),
        (20, 325), (48, 352), (62, 400), (120, 432), (112, 452), (70, 462), (72, 530), (135, 585),
        (210, 585), (258, 612), (262, 668), (228, 735), (290, 712), (345, 718), (392, 696),
        (366, 752), (368, 812), (412, 842), (438, 862), (420, 900), (408, 952), (368, 1005),
        (322, 1085), (338, 1112), (400, 1082), (470, 1095), (525, 1066), (600, 1096), (662, 1076),
        (706, 1090), (712, 1135), (728, 1185), (790, 1202), (836, 1178), (846, 1118), (880, 1120),
        (880, 1165), (900, 1220), (948, 1236), (1000, 1220), (978, 1266), (940, 1288), (886, 1308),
        (862, 1345), (925, 1352), (922, 1372), (872, 1388), (850, 1440), (850, 1500), (-60, 1500),
    ],
    [  # The Sea of Rhûn.
        (1420, 490), (1470, 474), (1520, 486), (1532, 535), (1548, 590), (1505, 622), (1455, 612),
        (1425, 636), (1400, 595), (1416, 550),
    ],
    [(1488, 1120), (1530, 1092), (1590, 1088), (1600, 1116), (1555, 1142), (1505, 1152)],  # Núrnen.
]

# A range is a line of (x, y, half its width).
RANGES: list[list[tuple[int, int, int]]] = [
    [(150, 100, 20), (148, 200, 20), (138, 292, 13)],  # The Blue Mountains.
    [(652, 152, 14), (720, 155, 16), (770, 178, 24), (760, 230, 15), (750, 288, 12)],  # The Misty.
    [(770, 178, 20), (812, 200, 12)],
    [(735, 420, 12), (790, 408, 16), (826, 392, 14), (842, 362, 9)],
    [(805, 408, 18), (815, 445, 12)],
    [(778, 542, 11), (715, 565, 24), (700, 625, 34), (742, 668, 16), (752, 715, 9)],
    [(700, 630, 28), (640, 662, 16), (616, 700, 9)],
    [(850, 10, 40), (925, 85, 42), (975, 35, 42), (1080, 25, 42), (1170, 62, 42),  # The Grey.
     (1260, 50, 48), (1350, 105, 50), (1420, 105, 50), (1490, 190, 46), (1560, 175, 50),
     (1640, 225, 50)],
    [(1300, 10, 50), (1480, 60, 80), (1640, 90, 110)],
    [(492, 968, 14), (570, 948, 20), (635, 925, 34), (690, 962, 18), (800, 970, 20),  # The White.
     (870, 985, 15), (928, 990, 20), (925, 1050, 12)],
    [(798, 884, 11), (802, 965, 16)],
    [(945, 898, 10), (932, 985, 16)],
    [(1272, 835, 12), (1275, 905, 15), (1305, 935, 15), (1345, 942, 10)],  # Mordor's walls.
    [(1355, 1068, 11), (1275, 1075, 16), (1285, 1150, 28), (1335, 1195, 26), (1430, 1198, 18),
     (1540, 1200, 24), (1640, 1170, 28)],
    [(1285, 1150, 24), (1288, 1240, 18)],
    [(1326, 800, 11), (1425, 808, 20), (1520, 795, 26), (1640, 790, 32)],
    [(1422, 808, 16), (1420, 900, 11)],
    [(1640, 800, 16), (1632, 950, 16), (1630, 1060, 22), (1640, 1170, 22)],
]

# Rivers keep to the borders between their waypoints, so that none runs under an army.
RIVERS: list[tuple[float, list[Point]]] = [
    (7.5, [(900, 140), (875, 235), (935, 280), (935, 375), (905, 470), (900, 560), (950, 630),
           (985, 700), (990, 790), (1075, 800), (1070, 930), (1050, 1060), (1040, 1150),
           (1000, 1220)]),  # Anduin.
    (4.5, [(385, 175), (375, 290), (370, 400), (335, 460), (355, 540), (260, 610)]),  # Baranduin.
    (4.5, [(640, 170), (590, 230), (595, 350), (600, 500), (540, 560), (420, 590),
           (392, 696)]),  # Hoarwell and Greyflood.
    (4.0, [(622, 730), (605, 810), (500, 830), (436, 862)]),  # Isen.
    (3.5, [(760, 780), (880, 775), (990, 790)]),  # Entwash.
    (4.5, [(1180, 215), (1170, 320), (1265, 375), (1290, 490), (1370, 480),
           (1420, 492)]),  # Celduin.
    (3.5, [(1290, 185), (1285, 290), (1265, 375)]),  # Carnen.
    (3.5, [(1260, 1240), (1140, 1275), (1045, 1290), (960, 1280)]),  # Harnen.
    (3.0, [(680, 980), (700, 1088)]),  # Morthond.
    (3.0, [(180, 220), (180, 335), (175, 430), (120, 435)]),  # Lhûn.
]

# What covers each region's open ground.
COVER: dict[str, tuple[str, ...]] = {
    "pines": (
        "northern-mirkwood", "western-mirkwood", "woodland-realm", "old-forest-road",
        "narrows-of-the-forest", "eastern-mirkwood", "southern-mirkwood", "dol-guldur",
    ),
    "trees": ("fangorn", "lorien", "old-forest", "druadan-forest", "trollshaws"),
    "groves": (
        "forlindon", "harlindon", "minhiriath", "north-ithilien", "south-ithilien", "rivendell",
        "rhosgobel", "the-shire", "druwaith-iaur", "lossarnach", "hollin", "northern-dorwinion",
    ),
    "hills": (
        "north-downs", "south-downs", "weather-hills", "ettenmoors", "tower-hills", "evendim",
        "iron-hills", "western-emyn-muil", "eastern-emyn-muil", "north-dunland", "south-dunland",
        "andrast", "anfalas", "erech", "ered-luin", "north-ered-luin", "south-ered-luin",
        "angmar", "mount-gram", "mount-gundabad", "eagles-eyrie", "ash-mountains", "erebor",
        "withered-heath", "gorgoroth", "barad-dur", "morannon", "minas-morgul", "moria",
    ),
    "marsh": ("dead-marshes", "gladden-fields", "tharbad"),
    "dunes": (
        "near-harad", "far-harad", "khand", "east-harondor", "umbar", "dagorlad", "noman-lands",
        "eastern-brown-lands", "western-brown-lands",
    ),
}
# fmt: on

# Where the parchment has aged: x, y and radius.
STAINS = [(430, 620, 200), (1190, 690, 230), (1420, 990, 215), (560, 170, 160), (1150, 1190, 170)]
MOUNT_DOOM: Point = (1555, 1018)
COMPASS: Point = (150, 900)
TITLE: Point = (380, 1290)
SHIP: Point = (745, 1310)
# Text, where, its slant in degrees and its size.
FAR_NAMES: list[tuple[str, Point, int, int]] = [
    ("Belegaer", (170, 1110), -8, 30),
    ("Bay of Belfalas", (600, 1170), 6, 17),
    ("Sea of", (1475, 545), 0, 14),
    ("Rhûn", (1475, 565), 0, 14),
    ("Forodwaith", (1520, 72), 18, 20),
    ("Forochel", (290, 45), -6, 14),
]
