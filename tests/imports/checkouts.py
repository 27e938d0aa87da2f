"""A small town of our own, laid out as each of the two projects lays out theirs."""

import json

from PIL import Image, ImageDraw

# A fenced town, with more land outside than in. The cottage's room is an L round its bathroom.
PLAN = [
    "..........................",
    ".#################........",
    ".#BrrrwW#.#cccccS#........",
    ".#rrrrww#.#cTcccc#........",
    ".#rrrrrK#.#cccccc#........",
    ".###r####.###c####........",
    ".#...............#........",
    ".#################........",
    *["." * 26] * 6,
]
WIDTH, HEIGHT = len(PLAN[0]), len(PLAN)
TILES = [(x, y, sign) for y, row in enumerate(PLAN) for x, sign in enumerate(row)]
ENGLISH = {
    "r": ("Cottage", "main room"),
    "B": ("Cottage", "main room", "bed"),
    "K": ("Cottage", "main room", "cooking area"),
    "w": ("Cottage", "bathroom"),
    "W": ("Cottage", "bathroom", "toilet"),
    "c": ("Teapot Cafe", "cafe"),
    "S": ("Teapot Cafe", "cafe", "behind the cafe counter"),
    "T": ("Teapot Cafe", "cafe", "cafe customer seating"),
}
_WORDS = {
    **{"Cottage": "小屋", "main room": "主人房", "bed": "床", "cooking area": "烹饪区", "bathroom": "浴室"},
    **{"toilet": "厕所", "Teapot Cafe": "茶壶咖啡馆", "cafe": "咖啡馆"},
    **{"behind the cafe counter": "柜台后面", "cafe customer seating": "顾客座位"},
}
NORA = {
    "name": "Nora Vale",
    "age": 41,
    "innate": "kind, brisk",
    "learned": "Nora Vale is a cook who hums. She loves her work, and is proud of her pies.",
    "currently": "Nora lives with her husband, Otto Vale. "
    "Nora is planning a quiz at Teapot Cafe on March 6th from 3pm to 4pm.",
    "lifestyle": "Nora Vale goes to bed around 11pm, awakes up around 6:30am.",
    "daily_plan_req": "Nora opens the Teapot cafe at 9am, and stands at the counter until 5pm.",
    "living_area": "Dell:Cottage:main room",
}
OTTO = {"name": "Otto Vale", "learned": "Otto Vale is a poet.", "living_area": "Dell:Cottage:main room"}
NODES = {
    "node_1": {"type": "event", "description": "bed is idle", "poignancy": 1},
    "node_2": {"type": "thought", "description": "Nora Vale wants a new oven", "poignancy": 6},
}
LAYERS = ("Bottom Ground", "Foreground L1", "Collisions", "Arena Blocks")


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(data, Image.Image):
        data.save(path)
    else:
        path.write_text(data if isinstance(data, str) else json.dumps(data), "utf-8")


def tall_tileset():
    return Image.new("RGBA", (32, 10_016), "green")


def walk():
    image = Image.new("RGBA", (96, 128))
    for x, y in ((x, y) for x in range(0, 96, 32) for y in range(0, 128, 32)):
        ImageDraw.Draw(image).rectangle((x + 8, y + 4, x + 23, y + 31), "red")
    return image


def gids(layer):
    return [
        {"Bottom Ground": 313, "Foreground L1": int((x, y) == (0, 0))}.get(layer, 314) for x, y, _ in TILES
    ]


def original(top):
    server = top / "environment/frontend_server"
    ville = server / "static_dirs/assets/the_ville"
    write(
        ville / "matrix/maze_meta_info.json",
        {"world_name": "dell", "maze_width": WIDTH, "maze_height": HEIGHT},
    )
    write(ville / "matrix/maze/collision_maze.csv", ", ".join("7" if s == "#" else "0" for *_, s in TILES))
    for depth, kind in enumerate(("sector", "arena", "game_object"), 1):
        trails = sorted({trail[:depth] for trail in ENGLISH.values() if len(trail) >= depth})
        ids = {trail: id for id, trail in enumerate(trails, 100)}
        rows = (f"{id}, dell, {', '.join(t if depth < 3 else ('<all>', t[2]))}" for t, id in ids.items())
        write(ville / f"matrix/special_blocks/{kind}_blocks.csv", "\n".join(rows))
        painted = (str(ids.get(ENGLISH.get(sign, ())[:depth], 0)) for *_, sign in TILES)
        write(ville / f"matrix/maze/{kind}_maze.csv", ", ".join(painted))
    size = f'width="{WIDTH}" height="{HEIGHT}"'
    layers = "".join(
        f'<layer name="{name}" {size}><data encoding="csv">{",".join(map(str, gids(name)))}</data></layer>'
        for name in LAYERS
    )
    tiles = 'tilewidth="32" tileheight="32"'
    write(
        ville / "visuals/the_ville.tmx",
        f'<map orientation="orthogonal" {size} {tiles}>'
        f'<tileset firstgid="1" name="tall" {tiles} columns="1"><image source="art/tall.png"/></tileset>'
        f'<tileset firstgid="314" name="b" {tiles}><image source="blocks/gone.png"/></tileset>{layers}</map>',
    )
    write(ville / "visuals/art/tall.png", tall_tileset())
    write(server / "static_dirs/assets/characters/Nora_Vale.png", walk())
    for name, people in (("base_one", [OTTO]), ("base_two", [NORA, OTTO])):
        meta = {"start_date": "March 6, 2023", "persona_names": [each["name"] for each in people]}
        write(server / f"storage/{name}/reverie/meta.json", meta)
        for each in people:
            write(server / f"storage/{name}/personas/{each['name']}/bootstrap_memory/scratch.json", each)
    write(
        server / "storage/base_two/personas/Nora Vale/bootstrap_memory/associative_memory/nodes.json", NODES
    )
    return top


def chinese(top):
    village = top / "generative_agents/frontend/static/assets/village"
    cells = [
        {
            "coord": [x, y],
            "collision": sign == "#",
            "address": [_WORDS[each] for each in ENGLISH.get(sign, ())],
        }
        for x, y, sign in TILES
    ]
    write(village / "maze.json", {"world": "dell", "tiles": cells})
    size, tile = {"width": WIDTH, "height": HEIGHT}, {"tilewidth": 32, "tileheight": 32}
    layers = [{"type": "tilelayer", "name": name, "data": gids(name), **size} for name in LAYERS]
    tileset = {"firstgid": 1, "name": "tall", "image": "far/away/tall.png", "columns": 1, **tile}
    tiled = {"type": "map", "orientation": "orthogonal", "layers": layers, "tilesets": [tileset]}
    write(village / "tilemap/tilemap.json", tiled | size | tile)
    write(village / "tilemap/tall.png", tall_tileset())
    scratch = {
        "age": 41,
        "innate": "善良、利落",
        "learned": "诺拉是一位爱哼歌的厨师。她很喜欢她的工作。",
        "lifestyle": "诺拉晚上11点左右上床睡觉，早上6点半左右醒来。",
        "daily_plan": "诺拉早上9点开放茶壶咖啡馆，一直工作到下午5点。",
    }
    home = {"address": {"living_area": ["dell", "小屋", "主人房"]}}
    write(village / "agents/诺拉/agent.json", {"name": "诺拉", "scratch": scratch, "spatial": home})
    write(village / "agents/诺拉/texture.png", walk())
    return top
