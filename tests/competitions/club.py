"""A competition run through its routes, as an organiser runs one."""

import secrets

FOUR = ["Asha", "Ben", "Cara", "Dev"]


def create(phone, players=FOUR, **fields):
    fields = {"game": "card-cricket", "name": "Club night", "format": "league"} | fields
    return phone.post("/competitions", data={"players": "\n".join(players), **fields})


class Club:
    def __init__(self, phone, players=FOUR, path=None, **fields):
        self.phone = phone
        self.path = path or create(phone, players, **{"overs": 5} | fields).location

    @property
    def json(self):
        return self.phone.get(f"{self.path}.json").json

    @property
    def page(self):
        return self.phone.get(self.path).words

    @property
    def points(self):
        return {row["player"]: row["points"] for row in self.json["table"]}

    def fixture(self, number):
        return self.json["fixtures"][number - 1]

    def number(self, *names):
        return next(each["number"] for each in self.json["fixtures"] if set(each["players"]) == set(names))

    def start(self, number, **fields):
        return self.phone.post(f"{self.path}/fixtures/{number}", data=fields)

    def play(self, first, second, *innings):
        """Each innings is (runs, wickets, balls). Without them, the first named wins."""
        match = self.start(self.number(first, second), first=first).location
        self.phone.enter(match, tallies(*innings or [(30, 2, 30), (20, 3, 30)]))
        return match

    def do(self, what, **fields):
        return self.phone.post(f"{self.path}/{what}", data={"once": secrets.token_hex(4), **fields})

    def undo(self):
        """The latest of the organiser's changes."""
        page = self.phone.get(f"{self.path}/organise").text
        return self.do("undo", step=page.partition('name="step" value="')[2].partition('"')[0])

    def overturn(self, match):
        """The side that batted second turns out to have won."""
        self.phone.post(f"{match}/undo")
        self.phone.enter(match, tallies((30, 2, 30), (31, 3, 28))[1:])


def tallies(*innings):
    return [
        {"type": "tally", "innings": number, "runs": runs, "wickets": wickets}
        | ({"balls": balls} if balls else {})
        for number, (runs, wickets, balls) in enumerate(innings, 1)
    ]


def id_of(match):
    return match.removeprefix("/m/")
