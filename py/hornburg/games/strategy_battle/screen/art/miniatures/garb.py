"""Legs, clothes and armour. The feet are at the origin, the belt at -46 and the neck at -72."""

STANDING = """
    legs M-16-34l-8 27-2 7h17l1-6 10-28zM1-34l9 28v6h20q0-6-9-8l-4-26z;
    shade~ M-22-14l-4 14h17l4-14zM8-14l2 14h20l-9-8-1-6z"""
#: From the hip, over a mount's side.
ASTRIDE = "legs M-13-42h22l15 18-4 20 9 3v6h-20l1-24-20-7z; shade~ M10-12h11l-1 8 9 3v6h-20z"
CLOAK = """cloak M-10-76q-24 14-30 66 9-3 14 3 7-5 14-1 8-4 16-1l8-60z;
    shade~ M-16-60q-9 22-10 53 7-5 14-1z"""
FLYING_CLOAK = """cloak M-8-76q-26-2-52 22 8 0 10 6-4 6-3 13 12-5 18 1 12-6 28-4z;
    shade~ M-14-62q-22 8-39 27 12-5 18 1 12-6 28-4z"""
CLASP = "cloak M-18-70q16-12 33-3l-9 9q-12 3-24-6z; gold M3-66a4 4 0 1 0 0-.1z"
QUIVER = "white=3 M-17-78l-9-15M-21-75l-11-12; leather=8 M-19-74l9 18"

_TRUNK = "M-18-70q18-9 35 0l-1 23 6 22q-22 8-44 0l5-22z"
_CHEST = "M-18-70q18-9 35 0l-1 25h-33z"
_SHADE = "shade~ M-18-70l8-3q-2 24-3 51l-9-3 5-22z"
_BELT = "leather/6 M-15-46h29; trim~ M2-50h7v8h-7z"
_PAULDRONS = "metal M-25-58q-2-18 16-16l1 11zM10-74q14 0 14 14l-12-3z"

GARB = {
    "tunic": f"cloth {_TRUNK}; {_SHADE}; trim/2.5 M-19-27q19 6 38 0M-1-71l4 9 4-9; {_BELT}",
    "mail": f"""metal {_TRUNK}; ink/1 M-18-38q19 5 37 0M-19-32q20 5 39 0; cloth {_CHEST};
        {_SHADE}; trim/2.5 M-8-64q10 9 20 0; {_BELT}""",
    "scale": f"""metal {_TRUNK};
        ink/1.2 M-17-39q4 6 9 0 4 6 9 0 4 6 9 0 4 6 8 0M-19-32q5 6 10 0 5 6 10 0 5 6 10 0 5 6 9 0;
        cloth {_CHEST}; {_SHADE}; trim/2.5 M2-52q-12-4-8-12M4-52q10-4 7-12M3-52v-13; {_BELT};
        {_PAULDRONS}""",
    "plate": f"""cloth {_TRUNK}; metal M-19-44h37l2 11q-20 7-41 0z; metal {_CHEST};
        ink/1.5 M-16-53q17 5 32 0M-16-60q17 5 32 0; {_SHADE}; shine/2.5 M4-67l8 1;
        {_PAULDRONS}; shine/2 M-21-63q1-7 8-8""",
    "elven": f"""cloth M-16-48h31l9 38q-24 7-48 0z; trim/2 M3-44l6 35; metal {_CHEST};
        metal M-17-46h33l4 16-16-5-24 7z; ink/1.2 M-15-64l18 8 13-8M-15-56l18 8 13-8;
        {_SHADE}; {_PAULDRONS}""",
    "furs": f"""cloth M-18-70q18-9 35 0l-1 23 7 23-8-3-4 7-7-6-6 7-6-7-6 5-8-3 5-23z; {_SHADE};
        {_BELT}; trim M-25-62l4-6-3-5 12-4h22l12 5-2 5 3 6-9-2-3 7-7-5-6 6-6-6-8 4-1-6z""",
    "rags": f"""cloth M-18-70q18-9 35 0l-1 23 6 21-7-4-5 8-6-7-7 8-5-8-10 5 5-23z;
        metal M-12-68l26 2-2 16-22-2z; {_SHADE}; leather/4 M-15-45l30-2M-14-70l26 22;
        metal M-26-58l2-13-5-9 10 5 11 1v11z""",
    "bare": f"""skin {_CHEST}; {_SHADE}; ink/1.3 M-10-59q6 4 12-1 6 5 12 0M2-58v9;
        cloth M-17-47h33l4 16-9-2-3 13h-12l-3-13-14 3z; {_BELT}""",
    "grass": """skin M-18-70q18-9 35 0 6 14 0 25h-34z; shade~ M-18-70l8-3-1 28h-6z;
        cloth M-17-47h34l8 25-7-6-2 9-6-9-4 10-4-10-6 9-2-9-10 7z;
        white/2.5 M-8-62l6 4 6-4 6 4M-6-53h16""",
    "robe": """cloth M-18-70q18-9 35 0l-1 23 11 45q-26 7-53 0l9-45z;
        shade~ M-18-70l8-3q-1 36-5 73l-11-2 9-45z; trim/2.5 M3-70v24l5 45; trim/5 M-15-46h29""",
    "wraps": f"""cloth M-18-70q18-9 35 0l-1 23 8 33q-24 7-48 0l7-33z; {_SHADE};
        white/2 M-10-65l13 3 11-3M-10-59l13 3 11-3M-10-53l13 3 11-3; trim/6 M-15-45h29M8-44l4 20""",
}
#: With these the arms are bare.
SLEEVELESS = ("bare", "grass", "furs", "rags")
