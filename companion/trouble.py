"""Faults of the serving machine rather than of anything a player entered."""


class Trouble(Exception):
    """Nothing was changed, and the same thing may work once the cause is put right."""
