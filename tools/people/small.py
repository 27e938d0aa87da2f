"""The 16x24 figure. Each part is drawn from the front, the left and the back; poses are made from those."""

from tools.people.ink import Drawing, centred, grid, inked, moved

FRONT, SIDE, BACK = range(3)
STAND, STEP, OTHER_STEP, SIT, ASLEEP = range(5)
SINK = {STEP: 1, OTHER_STEP: 1, SIT: 2}  # how far all above the hips drops

Views = tuple[Drawing, Drawing, Drawing]


def views(top: int, front: str, side: str = "", back: str = "") -> Views:
    return centred(front, top), centred(side, top), centred(back, top)


HEAD = views(
    4,
    "ssssssss sxxsssssss ssssssssss ssssssssss ssssssssss ssssssssss ssssssssss sssssssssS SssssssS SS",
    "ssssssss sxxsssssss ssssssssss ssssssssss ssssssssss ssssssssss ssssssSsss sssssssssS sssssSS. SS",
    "ssssssss sxxsssssss ssssssssss ssssssssss ssssssssss ssssssssss sssssssssS sssssssssS SSSSSSSS SS",
)

_PLAIN_EYES = views(9, "o....o o....o p......p", ".o........ .o........ ..p.......")
EYES = {
    "calm": _PLAIN_EYES,
    "bright": views(9, "wo....ow wo....ow p......p", ".ow....... .ow....... ..p......."),
    "lashes": views(9, "oo....oo wo....ow p..mm..p", ".oo....... .ow....... ..p......."),
    "stern": views(8, "HHH..HHH . o....o", "HHH....... . .o........"),
    "merry": views(9, "o....o o....o p..mm..p", ".o........ .o........ m.p......."),
    "wise": views(8, "hh....hh . So....oS p......p", ".hh....... . .oS....... ..p......."),
}
SHUT_EYES = views(10, "oo....oo p......p", ".oo....... ..p.......")

_CROWN = "hhhhhh hhiiihhhhH hhiihhhhhhhH"
_ROUND = f"{_CROWN} hhhhhhhhhhhH hhhhhhhhhhHH"
_NAPE = f"{_ROUND} hhhhhhhhhhHH HhhhhhhhhHHH HhHhhHhHHH HHHHHHHH"
_TEMPLE = f"{_CROWN} hhhhhhhhhhhH hHhH.hhhhhHH ......hhhhHH ......H.hHHH ........HHH."
_DRAWN_BACK = f"{_CROWN} hhhhH..HhhhH hhH......HhH hH........HH H..........H"
HAIR = {
    "bald": views(2, ""),
    "buzz": views(
        3,
        "hhhhhh hhiihhhhhH hhhhhhhhHH H........H H........H",
        "hhhhhh hhiihhhhhH hhhhhhhhhH ....HhhhHH .....HhHHH .......HHH",
        "hhhhhh hhiihhhhhH hhhhhhhhhH hhhhhhhhHH hhhhhhhhHH HhhhhhhHHH HHHHHHHH",
    ),
    "balding": views(
        6,
        "hh........hH hi........hH hH........HH H..........H",
        "......hhhhhH .....hhihhhH ......hhhhHH ......H.hHHH ........HHH.",
        "hh........hH hihh....hhhH hhhhhhhhhhHH HhhhhhhhhHHH HHHHHHHH",
    ),
    "short": views(2, f"{_CROWN} hhhhhhhhhhhH hhHhH.HhH.HH hH........HH H..........H", _TEMPLE, _NAPE),
    "parted": views(
        2,
        "hhhhh... hiiihhhHhh hiihhhhhHhhH hhhhhhhH.hhH hhhHH.....HH hH........HH H..........H",
        "hhhhhh.... hiiihhhhhh.. hiihhhhhhhhH HhhhhhhhhhhH .....hhhhhHH ......hhhhHH"
        " ......H.hHHH ........HHH.",
        _NAPE,
    ),
    "spiky": views(
        1,
        "h..h..h. h.hhihhhh.h. hhihihhhhH hhhihhhhhhhhHH hhhhhhhhhhhH hhHh.Hh.HhHH hH........HH H..........H",
        "h..h..h. h.hhihhhh.h. hhihihhhhH hhhihhhhhhhhHH hhhhhhhhhhhH h.Hh.hhhhhHH .......hhhhHHH"
        " ......H.hHHH ........HH..",
        "h..h..h. h.hhihhhh.h. hhihihhhhH hhhihhhhhhhhHH hhhhhhhhhhhH hhhhhHhhhhHH"
        " HhHhhhhHhHHH HhhHhhhHHH H.HHHH.H",
    ),
    "curly": views(
        1,
        "hh.hh.hh hiihihhhhH hihhHhhiHhhH hhhHhihhHhhHhH hihhhHhhhhHH hhHhH.hH.hHhHH"
        " hH........HH HH........HH",
        "hh.hh.hh hiihihhhhH hihhHhhiHhhH hhhHhihhHhhHhH hihhhHhhhhHH .hH.H.hhHihHHH ......hhhHhH"
        " .......H.hHhHH ........HHH.",
        "hh.hh.hh hiihihhhhH hihhHhhiHhhH hhhHhihhHhhHhH hihhhHhhihHH hhHhihhHhhHhHH"
        " hhHhhHhhHhHH HhhHhhHhHHHH HH.HH.HH",
    ),
    "afro": views(
        1,
        "hhhhhhhh hhiihihhhhhH hhihhhhhHhhhhH hihhhHhhhhhHhH hhhhhhhhhhhhHH hhHhH....HhHHH hhH........HHH"
        " hHH........HHH H..........H",
        "hhhhhhhh hhiihihhhhhH hhihhhhhHhhhhH hihhhHhhhhhHhH hhhhhhhhhhhhHH .HH..HhhhHhhHH ......HhhhhHHH"
        " .......HhHhHHH ........HHHH ........HH..",
        "hhhhhhhh hhiihihhhhhH hhihhhhhHhhhhH hihhhHhhhhhHhH hhhhhhhhhhhhHH hhHhhhhHhhhHHH hhhhHhhhhhHhHH"
        " hHhhhhhHhhHHHH HHhHhhhHHHHH HHHHHHHH",
    ),
    "bob": views(
        2,
        f"{_ROUND} hhHHHHHHHHHH hH........HH hH........HH hH........HH hH........HH HH........HH",
        f"{_ROUND} HHHHHhhhhhHH .....hhhhhHH .....hhhhhHH .....hhhhhHH .....HhhhHHH .....HHHHHH.",
        f"{_ROUND} {'hhhhhhhhhhHH ' * 3} hhHhhhhHhhHH HhHhhHhHhHHH HHHHHHHHHH",
    ),
    "long": views(
        2,
        f"{_CROWN} hhhhhHhhhhhH hhhH...HhhHH {'hH........HH ' * 5} hhH......HhH"
        " hhH......HhH hH........HH H........H",
        f"{_ROUND} HH..HhhhhhHH {'.....HhhhhHH ' * 4} {'......HhhhHH ' * 2}"
        " .......hhHHH .......HhHH. ........HH..",
        f"{_ROUND} {'hhhhhhhhhhHH ' * 2} {'hhHhhhhHhhHH ' * 4} hHhhHhHhHH hHhhHhHhHH HHhHhHHH HHHH",
    ),
    "wavy": views(
        2,
        f"{_CROWN} hhhhhhhHhhhH hhhhhHH..HhhHH hihH.......HhH hH........HH hH........HH hhH........HhH"
        " hiH........HhH hhH......HhH hhH........HHH HH........HH",
        f"{_ROUND} .HHH.HhhhhhhHH ......HhihhhHH .....HhhhHHH .....HhhhhHH .......HhihhHH .......HhhhHHH"
        " ......HhhHHH ........HhhHHH ........HHH.",
        f"{_ROUND} hhhhHhhhhHhhHH hihhhHhihhHhHH hhhHhhhhHhHH hhHhhhhHhhHH hhhhHhhhhHhhHH hihhhHhihhHhHH"
        " hhhHhhhhHHHH HhHhhHhHHHHH HH.HH.HH",
    ),
    "ponytail": views(
        2,
        "hhhhhh ..hhiiihhhhHrh .hhiihhhhhhhHh .hhhhhhHhhhhHh .hhhHH...HhHHh .hH........HHh .H..........Hh"
        " .............H",
        "hhhhhh ..hhiiihhhhrh. .hhiihhhhhhrhh .hhhhhhhhhhHih .hHH..hhhhHHhh .......hhhH.hH .......H.HH.hH"
        " ............hH ............H.",
        f"{_CROWN} hhhhhrrhhhhH hhhhHihHhhHH hhhhHihHhhHH HhhhjhhjhHHH HhHjhhjHHH HHjhHjHH hH hH HH H.",
    ),
    "bun": (
        centred(_DRAWN_BACK, 3) | centred("hihH hhhhHH RrrR", 1),
        centred(_TEMPLE, 3) | grid(".hih. hihhH rhhHH .rHH.", 1, 10),
        centred(_NAPE, 3) | centred("hihH hiihhH hhhhHH RrrR", 1),
    ),
    "braids": views(
        2,
        f"{_DRAWN_BACK} h..........h H..........H ih........hh HH........HH ih......hh"
        " HH......HH rr......rr h......h",
        f"{_TEMPLE} .......ihH.. .......HH... .......ih... .......HH... .......rr... .......h....",
        f"{_ROUND} hhhhhHhhhhHH HhhhhHhhhHHH HhhhHHhHHH ihHHHHHHhh HH......HH"
        " ih......hh HH......HH rr......rr h......h",
    ),
}

# Sleeve length, the sleeve's base and shade, and the trunk.
_TRUNK = "ttt..ttt tytttttT tttttttT tttttttT TttttTTT"
_FLANK = "tttttT tytttT tttttT tttttT TttTTT"
_REAR = "tttttttT tytttttT tttttttT tttttttT TttttTTT"
TOPS = {
    "tee": (1, "tT", views(13, _TRUNK, _FLANK, _REAR)),
    "stripes": (
        3,
        "tT",
        views(
            13,
            "ttt..ttt rrrrrrrR tttttttT rrrrrrrR TttttTTT",
            "tttttT rrrrrR tttttT rrrrrR TttTTT",
            "tttttttT rrrrrrrR tttttttT rrrrrrrR TttttTTT",
        ),
    ),
    "sweater": (
        3,
        "tT",
        views(13, "ttrrrrtt tytrrttT tttttttT tttttttT TuTuTuTu", f"{_FLANK} TuTuTu", _REAR),
    ),
    "hoodie": (
        3,
        "tT",
        views(
            13,
            "yyT..Tyy ttwttwtT ttwttwtT tTTTTTTT tTttttTT",
            "..tttyyT .ttttTTT tttttT TttttT TttTTT",
            "TyyyyyyT tTyyyyTT ttTTTTtT tttttttT TttttTTT",
        ),
    ),
    "jacket": (
        3,
        "tT",
        views(
            13, "tyyrryyt ttyrrytT ttTrrTtT ttTrRTtT TtTRRTTT", "rytttT rttttT rttttT RttttT TttTTT", _REAR
        ),
    ),
    "coat": (
        3,
        "tT",
        views(
            13,
            "tyyrryyt ttyrrytT tttyTttT ttttTgtT ttttTttT ttttTgtT ttT..TtT",
            "rytttT yttttT tttttT tttttT tttttT .ttttttT .TtttTTT",
            f"{_REAR} ttttTttT TttTTtTT",
        ),
    ),
    "vest": (
        3,
        "rR",
        views(
            13, "rtrrrrtr tytrrttT ttttTttT tttgTttT TtT..TTT", "rtrrtT tytttT tttttT tttttT TttTTT", _REAR
        ),
    ),
    "apron": (
        2,
        "tT",
        views(
            13,
            "ttr..rtt tyrrrrtT ttrerrtT RrrrrrrR trrRRrRT rrrrrR RRRRRR",
            "trtttT rrtttT rrtttT rRRRRR rrtTTT rr.... RR....",
            "ttRttRtT tytRRttT tttttttT RRRrrRRR TtrttrTT",
        ),
    ),
    "overalls": (
        2,
        "tT",
        views(
            13,
            "ttl..ltt tyglvgtT ttlllltT tllLLllT lllllllL",
            "ttlttT tlltlT llltlT lllllL lllLLL",
            "tlttttlT ttlttltT tttllttT tllllllT lllllllL",
        ),
    ),
    "dress": (
        1,
        "tT",
        views(
            13,
            "ttr..rtt tytrrttT tttttttT RrrrrrrR tttttttT tyttTttT tyttTttTtT TTtTTTtTTT",
            "tttttT tytttT tttttT rrrrRR tttttT tyttTttT tyttTttT TTtTTTTT",
            "tttttttT tytttttT tttttttT RrreerrR ttrttrtT tyttTttT tyttTttTtT TTtTTTtTTT",
        ),
    ),
}

FACES = {
    "beard": views(
        10,
        "H........H hhhhhhhhhH hhhmmhhH hhhhhH HHHH",
        ".....hH... hhhhhhH... mhhhhH.... hhhH...... HH........",
    ),
    "moustache": views(11, "hhhhhH H....H", "hhH....... ..H......."),
    "stubble": views(11, "S.SSSS.S SzSSSSzS", "SS..SS.... .SzSSz...."),
    "freckles": views(11, "zS....Sz", ".Sz......."),
}
GLASSES = {
    "round": views(8, "GG....GG Ga.GGGG.aG aa....aa", ".GG....... G.aGGGG... .aa......."),
    "square": views(8, ". na.nnnn.an a.a..a.a nnn..nnn", ". n.annnn... a.a....... nnn......."),
    "shades": views(9, "onoooonooo ooo..ooo", "onooooo... ooo......."),
}
_DOME = "rrrrrr rreerrrrrR rrerrrrrrrRR"
HATS = {
    "cap": views(
        2,
        "rrrrrr rreewwrrrR rrerrwwrrrRR RrrrrrrrrRRR qRRRRRRRRq",
        f"{_DOME} rrrrrrrrrrRR RRRRRRq.......",
        f"{_DOME} rrrrrrrrrrRR RRRRq..qRRRR",
    ),
    "beanie": views(1, *[f"ee {_DOME} eeeeeeeeeerr rRrRrRrRrRRR"] * 3),
    "beret": views(1, *["q. rrrrrrrr.. rreerrrrrrrR.. rrrrrrrrrrrRR. RRRRRRRRRq"] * 3),
    "captain": views(
        2,
        "wwwwwwww wwwwwwwwwwwW WwwwwggwwwWW nnnnggnnnn oonnnnoooo",
        "wwwwwwww wwwwwwwwwwwW gwwwwwwwwwWW gnnnnnnnnn ooooo.........",
        "wwwwwwww wwwwwwwwwwwW WwwwwwwwwwWW nnnnnnnnnn",
    ),
    "sunhat": views(1, *["gggggg gwgggggG gggggggG rrrrrrrrRR gggggggggggggG GGGGGGGGGGGGGG"] * 3),
    "headband": views(
        4, "rrerrrrrrR rR........RR", "...rer...... ....rr...... .....rR..... ......R.....", "r........R"
    ),
    "headphones": views(
        2,
        "nnnnnn nn......nn n..........n n..........n n..........n er..........rr"
        " rr..........rR RR..........RR",
        "..nn.. ..nn.. ..nn.. ..nn.. ..nn.. ..errr ..rrrR ..RRRR",
        "nnnnnn nn......nn n..........n n..........n n..........n er..........rr"
        " rr..........rR RR..........RR",
    ),
    "flower": (grid(".e. ege .r.", 3, 10), grid(".e. ege .r.", 4, 8), grid(".e. ege .r.", 3, 3)),
}
NECKS = {
    "scarf": views(13, "rerrrrrR RRRrRR ...rR. ...RR.", "errrrR .RRRRrr. ......rR", "rerrrrrR RRRRRR"),
    "tie": views(13, "wRRw rR rR R.", "w..... r..... r....."),
    "necklace": views(14, "g..g gg", "g..... g....."),
    "camera": views(13, "b....b b..b nWnnnn nnaann", "..b... .b.... nn...... an......"),
}

# By view: standing, a step, the other step, sitting. A is thigh, C shin; capitals beside them are shaded.
_FRONT_LEGS = (
    "lllllllL llLLLllL AAD..AAD CCE..CCE Bbb..Bbb",
    ". lllllllL AAD..AAD CCE..Bbb Bbb.....",
    ". lllllllL AAD..AAD Bbb..CCE .....Bbb",
    ". . vlllvllL CCE..CCE Bbb..Bbb",
)
_SIDE_LEGS = (
    "lllllL lllL AAAD CCCE Bbbbb.",
    ". lllllL AAADDD CCE..EEb Bbb.....bb",
    ". lllllL DDDAAD EEE..CCB bbb.....Bb",
    ". . vlllllllL... CCEllllLL... Bbb...........",
)
_LEGWEAR = {"trousers": "lLlL", "shorts": "lLsS", "skirt": "sSsS"}


def legs(kind: str, view: int, pose: int) -> Drawing:
    rows = (_SIDE_LEGS if view == SIDE else _FRONT_LEGS)[STAND if pose == ASLEEP else pose]
    drawing = centred(rows.translate(str.maketrans("ADCE", _LEGWEAR[kind])), 18)
    if kind == "skirt" and pose != SIT:
        hem = "llllllL. lvlLllLL" if view == SIDE else "lvllLllL lvllLllLlL"
        drawing |= centred(f"{hem} LLlLLLlL", 18)
    return drawing


def top(kind: str, view: int, pose: int) -> Drawing:
    sleeve, (base, shade), trunk = TOPS[kind]
    swing = {STEP: 1, OTHER_STEP: -1}.get(pose, 0)
    drawing = dict(trunk[view])
    if view == SIDE:
        lean = -1 if pose == SIT else swing
        for along in range(4):
            x = 7 + lean * (along + 1) // 2 if lean >= 0 else 7 - (along + 1) // 2
            ink = (shade, "u" if shade == "T" else "q") if along < sleeve else ("s", "S")
            drawing |= grid("".join(ink), 14 + along, x)
    else:
        for x, length, ink in ((3, 4 - (swing > 0), base), (12, 4 - (swing < 0), shade)):
            drawing |= inked(((x, 14 + along) for along in range(length)), "s")
            drawing |= inked(((x, 14 + along) for along in range(min(sleeve, length - 1))), ink)
    return {pixel: ink for pixel, ink in sunk(drawing, pose).items() if pixel[1] < 22}


def sunk(drawing: Drawing, pose: int) -> Drawing:
    return moved(drawing, 0, SINK.get(pose, 0))
