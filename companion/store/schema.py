"""Migrations, forward only. Never change a released one: add another."""

from sqlite_utils import Database, Migrations

MIGRATIONS = Migrations("companion")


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
