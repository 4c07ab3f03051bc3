"""One match: what was agreed, its log, its replay, corrections and its summary."""
