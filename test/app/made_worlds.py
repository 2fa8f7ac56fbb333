"""Worlds that tests make, as the dictionaries of their JSON."""

from typing import Any

Json = dict[str, Any]


def way(name: str, to: str, key: str | None = None) -> Json:
    lock = {"enabled": False, "validKeyNames": [key]} if key else {}
    return {"directionName": name, "room": to, **lock}


def room(name: str, *ways: Json, items: tuple[str, ...] = ()) -> Json:
    return {"name": name, "description": f"{name}.", "directions": ways, "items": items}


def world(*rooms: Json, **fields: Any) -> Json:
    """It starts in the first room and ends in the last."""
    ends = {"startingRoom": rooms[0]["name"], "endingRoom": rooms[-1]["name"]}
    return {**ends, "rooms": rooms, **fields}


def action(phrase: str, conditions: list[Json], effects: list[Json]) -> Json:
    return {"phrases": [phrase], "cases": [{"if": conditions, "then": effects}]}


def locked_gate() -> Json:
    return world(
        room("Yard", way("in", "Shed"), way("gate", "Lane", "key")),
        room("Shed", way("out", "Yard"), items=("rake", "key")),
        room("Lane"),
    )


def pitfall() -> Json:
    return world(room("Path", way("down", "Pit"), way("on", "Home")), room("Pit"), room("Home"))


def corridor(length: int) -> Json:
    rooms = []
    for n in range(length):
        ways = [way("west", f"r{n - 1}")] if n > 0 else []
        ways += [way("east", f"r{n + 1}")] if n < length - 1 else []
        rooms.append(room(f"r{n}", *ways))
    return world(*rooms)


def locks_and_keys(count: int) -> Json:
    """Every key lies off the first hall, so they can be fetched in any order."""
    hub = room("Hub", way("on", "h0"), *(way(f"door {n}", f"c{n}") for n in range(count)))
    closets = [room(f"c{n}", way("out", "Hub"), items=(f"key {n}",)) for n in range(count)]
    halls = [
        room(f"h{n}", way("on", f"h{n + 1}", f"key {n}"), way("return", "Hub"))
        for n in range(count)
    ]
    return world(hub, *closets, *halls, room(f"h{count}"))


def keyed_corridor(doors: int) -> Json:
    """Each room has the key to the next."""
    rooms = [
        room(f"r{n}", way("on", f"r{n + 1}", f"key {n}"), way("back", f"r{max(n - 1, 0)}"),
             items=(f"key {n}",))
        for n in range(doors)
    ]
    return world(*rooms, room(f"r{doors}"))


def timed_corridor(length: int) -> Json:
    """Each room kills a player who lingers there."""
    made = corridor(length)
    for n, each in enumerate(made["rooms"]):
        each["items"] = [{"name": f"fuse {n}", "stages": list("abcd"), "fixedInPlace": True,
                          "fatalAtLastStage": True}]
    return made


def levers(count: int) -> Json:
    """Each flips its own flag, and the win needs them all."""
    flags = [f"f{n}" for n in range(count)]
    pulls = [
        {"phrases": [f"pull {flag}"],
         "cases": [{"if": [{"flag": flag}], "then": [{"clearFlag": flag}]},
                   {"then": [{"setFlag": flag}]}]}
        for flag in flags
    ]
    launch = action("launch", [{"flag": flag} for flag in flags], [{"win": True}])
    return {"startingRoom": "Cab", "rooms": [room("Cab")], "customActions": [*pulls, launch]}


def paired_switches(count: int) -> Json:
    """Switches flip only in pairs, and the win needs just one on: only trying all shows that."""

    def flip(first: str, second: str) -> Json:
        cases = [
            {
                "if": [{"flag": f} if on else {"not": {"flag": f}} for f, on in state],
                "then": [{"clearFlag" if on else "setFlag": f} for f, on in state],
            }
            for state in [[(first, a), (second, b)] for a in (0, 1) for b in (0, 1)]
        ]
        return {"phrases": [f"flip {first}"], "cases": cases}

    flags = [f"s{n}" for n in range(count)]
    only_first = [{"flag": flags[0]}, *({"not": {"flag": flag}} for flag in flags[1:])]
    actions = [*map(flip, flags, flags[1:]), action("launch", only_first, [{"win": True}])]
    return {"startingRoom": "Cab", "rooms": [room("Cab")], "customActions": actions}
