"""A wing: the match file, export, import, and merging two books."""
