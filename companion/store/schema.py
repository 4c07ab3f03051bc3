"""Migrations, forward only. Never change a released one: add another."""

from sqlite_utils import Database, Migrations

from companion.matches.names import fold_name

MIGRATIONS = Migrations("companion")
# `added` is the rowid of a match's first change. A derived row's own changes whenever it is put again.
NEWEST = "started desc, added desc"


@MIGRATIONS()
def first_tables(db: Database) -> None:
    db.table("changes").create(
        {"match": str, "revision": int, "change": str, "key": str, "device": str, "at": float},
        pk=("match", "revision"),
        not_null={"match", "revision", "change", "at"},
    ).create_index(["match", "key"], unique=True)
    db.table("deleted").create({"match": str, "at": float}, pk="match")
    db.table("settings").create({"name": str, "value": str}, pk="name")

    # The rest is derived from `changes`.
    summaries = db.table("summaries").create(
        {"match": str, "game": str, "started": float, "status": str, "contest": str, "summary": str},
        pk="match",
    )
    for columns in (["started"], ["game", "started"], ["status", "started"], ["contest"]):
        summaries.create_index(columns)
    sides = db.table("sides").create(
        {"match": str, "player": str, "name": str, "game": str, "started": float}, pk=("match", "player")
    )
    sides.create_index(["player", "started"])
    sides.create_index(["player", "game", "started"])


@MIGRATIONS()
def competitions(db: Database) -> None:
    db.table("competitions").create(
        {"id": str, "terms": str, "started": float, "deleted": float},
        pk="id",
        not_null={"id", "terms", "started"},
    )
    db.table("competition_steps").create(
        {"competition": str, "id": str, "step": str, "match": str},
        pk=("competition", "id"),
        not_null={"competition", "id", "step"},
    ).create_index(["match"])


@MIGRATIONS()
def whole_book(db: Database) -> None:
    db.table("set_aside").create({"id": str, "match": str, "start": str, "at": float}, pk="id").create_index(
        ["match"]
    )
    db.table("renames").create({"id": str, "old": str, "new": str, "merged": int, "at": float}, pk="id")
    db.table("jobs").create({"id": str, "sealed": int, "at": float}, pk="id")
    db.table("steps").create({"id": int, "job": str, "step": bytes, "room": bytes}, pk="id").create_index(
        ["job"]
    )

    # The rest is derived from `changes`.
    db.table("sides").add_column("day", str).add_column("result", str)
    db.table("results").create(
        {"game": str, "span": str, "period": str, "player": str, "result": str, "matches": int},
        pk=("game", "span", "period", "player", "result"),
    )
    db.table("bests").create(
        {"match": str, "record": str, "game": str, "length": str, "rank": int, "started": float},
        pk=("match", "record"),
    ).create_index(["game", "length", "record", "rank", "started"])
    db.table("waiting_contests").create({"id": str, "started": float}, pk="id").create_index(["started"])


@MIGRATIONS()
def order_added(db: Database) -> None:
    # Alef maksura was folded into yeh. Whoever has one in their name keeps the eleven that they had.
    names = """
        select name from sides union
        select atom from deleted join changes using (match), json_tree(change)
        where json_valid(change) and type = 'text'"""
    for row in list(db.query(names)):
        folded = fold_name(row["name"])
        db.execute(
            "insert or ignore into settings (name, value) select ?, value from settings where name = ?",
            [f"eleven:{folded}", "eleven:" + fold_name(folded.replace("\u0649", "\u064a"))],
        )

    db.table("results").drop()
    db.table("settings").delete_where("name = 'summaries'")  # so that the derived rows are made again
    indexes: dict[str, list[list[str]]] = {
        "summaries": [[], ["game"], ["status"]],
        "sides": [["player"], ["player", "game"]],
        "bests": [["game", "length", "record", "rank"]],
        "waiting_contests": [[]],
    }
    for name, prefixes in indexes.items():
        table = db.table(name).add_column("added", int)
        for prefix in prefixes:
            db.execute(f"drop index idx_{name}_{'_'.join([*prefix, 'started'])}")
            table.create_index([*prefix, "started", "added"])


@MIGRATIONS()
def deletions(db: Database) -> None:
    # It starts empty, since what was deleted before now was promised not to reach other books.
    db.table("deletions").create(
        {"kind": str, "id": str, "made": str, "undone": str, "fingerprints": str}, pk=("kind", "id")
    )


@MIGRATIONS()
def competition_stamps(db: Database) -> None:
    # A stamp changes with anything that the competition is worked out from. It is random, so that a
    # transaction rolled back, or a backup restored, cannot give an old stamp a new meaning.
    db.table("competitions").add_column("stamp", int)
    db.execute("update competitions set stamp = random()")
    of_match = "id in (select competition from competition_steps where match = {}.match)"
    for name, event, which in [
        ("added", "insert on competitions", "id = new.id"),
        ("amended", "update of terms on competitions", "id = new.id"),
        ("stepped", "insert on competition_steps", "id = new.competition"),
        ("summarised", "insert on summaries", of_match.format("new")),
        ("unsummarised", "delete on summaries", of_match.format("old")),
    ]:
        restamp = f"update competitions set stamp = random() where {which}"
        db.execute(f"create trigger competition_{name} after {event} begin {restamp}; end")
