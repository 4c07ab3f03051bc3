"""The imports and renames that a release with a job queue may have left half done."""

from companion.store.database import Database, Row


def take(database: Database) -> list[Row]:
    """Each `job` and `step` still to do, in order. A job that was never sealed had changed nothing."""
    sql = "select job, step from steps join jobs on job = jobs.id where sealed order by at, steps.id"
    steps = database.query(sql)
    for table in ("steps", "jobs"):
        database.table(table).delete_where()
    return steps


def any_left(database: Database) -> bool:
    return bool(database.rows_where("jobs", limit=1))
