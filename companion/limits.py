"""Limits, all far above real use. docs/interfaces.md lists them."""

NAME_LENGTH = 40
ID_LENGTH = 100
ENTRIES_IN_MATCH = 10_000
CHANGES_TO_MATCH = 100_000
MATCHES_IN_CONTEST = 99
FEWEST_IN_COMPETITION = 3
MOST_IN_COMPETITION = 64
STEPS_IN_COMPETITION = 20_000
TITLE_LENGTH = 60
LIST_LENGTH = 50_000  # of names, as pasted
FORM_BYTES = 256_000
UPLOAD_BYTES = 64_000_000
FILE_BYTES = 1_000_000_000
MATCH_BYTES = 4_000_000
PART_BYTES = 10_000_000  # of a competition in a file, or its renamings or elevens
MATCHES_IN_FILE = 500_000  # and as many competitions
FILE_NESTING = 32
RUNS_TABLE_BYTES = 100_000
COPIES = 50
PAGES_OF_COPIES = 200  # of a competition's wall chart or score sheets
ENTRIES_IN_PRINT = 100_000

UPLOAD_TOO_BIG = (
    f"An upload may be {UPLOAD_BYTES // 10**6} MB. "
    "For a bigger match file, use the import command on the serving machine."
)
