"""An innings as people write it: "120/3", "98 all out" or "120 for 3 dec (14.2)"."""

import re
from typing import NamedTuple

from companion.errors import Refusal
from companion.games.card_cricket.entries import BALLS_IN_OVER, MOST_OVERS, WICKETS
from companion.games.words import plain_points, quoted

_NUMBERS = "none one two three four five six seven eight nine ten"
_OVERS = r"\d{1,3}(?:[.,]\d?)?"
_UNIT = r" ?(?:overs?|ovs?)\.?"
# What may be written beside the figures.
_DECLARED = r"(?<![a-z])(?:declared|decl?|d)\b\.?"
_ALL_OUT = r"(?<![a-z])(?:all[- ]?out|a[./]?o)\b\.?"
_LIMIT = r" ?(?:/|of|out of) ?\d{1,3}"
_BALL_UNIT = r"(?:balls?|bls?|b)\b\.?"
_BALLS = rf"\d{{1,4}} ?{_BALL_UNIT}"
_LENGTH = (
    rf"(?:\( ?|\b(?:in|off|from|after) )({_BALLS}|{_OVERS}(?:{_LIMIT})?(?:{_UNIT})?)"
    rf"| ({_BALLS}|{_OVERS}(?:{_LIMIT})?{_UNIT})"
)
_FIGURES = r"(\d{1,4})(?: ?runs?)?(?:(?: ?(?:[-/\\:]|for) ?| )(\d{1,4})(?: ?(?:wickets?|wkts?))?)?"


class Written(NamedTuple):
    runs: int
    wickets: int
    declared: bool = False
    balls: int | None = None
    limit: int | None = None  # the overs allowed, as in "14.2/20"


def read_innings(score: str, overs: str, whose: str) -> Written:
    """Read a tally's two boxes. Overs that are typed in both must agree."""
    if not score:
        raise Refusal(f"Type the score of {whose}.")
    innings = _read_score(score, whose)
    if innings.wickets > WICKETS:
        raise Refusal(f"A side has only {WICKETS} wickets, and {whose} has {innings.wickets}.")
    balls, limit = _read_overs(overs, whose) if overs else (innings.balls, None)
    limit = innings.limit if limit is None else limit
    if innings.balls not in (None, balls) or innings.limit not in (None, limit):
        raise Refusal(f"The overs of {whose} are in two boxes, and differ.")
    return innings._replace(balls=balls, limit=limit)


def _tidy(typed: str) -> str:
    plain = plain_points(typed).lower()
    plain = re.sub("[\u2010-\u2015\u2212]", "-", plain).replace("\u2044", "/")
    plain = " ".join(plain.split())
    return re.sub(rf"(?<![\d.,/])(\d+){_UNIT},? (?:and )?(\d) ?{_BALL_UNIT}", r"\1.\2 overs", plain)


def _read_score(typed: str, whose: str) -> Written:
    text = re.sub(r"(?:for )?(?:no|without) (?:loss|wickets?)", "for 0", _tidy(typed))
    for figure, word in enumerate(_NUMBERS.split()):
        text = re.sub(rf"\b{word}\b", str(figure), text)
    declared, all_out, length = (re.search(part, text) for part in (_DECLARED, _ALL_OUT, _LENGTH))
    rest = re.sub(f"{_DECLARED}|{_ALL_OUT}|[()*]", " ", re.sub(_LENGTH, " ", text, count=1))
    figures = re.fullmatch(_FIGURES, _tidy(rest).strip(" ,."))
    if not figures or (all_out and int(figures[2] or WICKETS) != WICKETS):
        raise Refusal(f"Write {whose} like 120/3, 98 all out or 120 for 3 dec, not {quoted(typed)}.")
    runs, wickets = int(figures[1]), int(figures[2] or WICKETS)
    if not figures[2] and not all_out:
        raise Refusal(f"Add the wickets to {whose}: {runs}/3, say, or {runs} all out.")
    if runs <= WICKETS < wickets:  # Australians put the wickets first
        runs, wickets = wickets, runs
    balls, limit = _read_overs(length[1] or length[2], whose) if length else (None, None)
    return Written(runs, wickets, bool(declared), balls, limit=limit)


def _figure_in(words: str) -> int:
    return int(re.findall(r"\d+", words)[0])


def _read_overs(typed: str, whose: str) -> tuple[int, int | None]:
    """Parse typed overs, such as "14.2/20", into the balls bowled and the limit in overs, if any."""
    text = _tidy(typed).strip("( )")
    if re.fullmatch(_BALLS, text):
        return _figure_in(text), None
    found = re.fullmatch(rf"({_OVERS})({_LIMIT})?(?:{_UNIT})?", text)
    overs, _, balls = found[1].replace(",", ".").partition(".") if found else ("", "", "")
    if not found or int(balls or 0) >= BALLS_IN_OVER:
        raise Refusal(
            f"{quoted(typed)} overs in {whose} is impossible. An over has six balls: type 4.3 for 27 balls."
        )
    limit = _figure_in(found[2]) if found[2] else None
    if (most := max(int(overs), limit or 0)) > MOST_OVERS:
        raise Refusal(
            f"An innings has at most {MOST_OVERS} overs, and {whose} has {most}.",
            f"For balls, write “{most} balls”.",
        )
    return int(overs) * BALLS_IN_OVER + int(balls or 0), limit
