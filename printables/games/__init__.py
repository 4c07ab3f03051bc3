"""Each game's score sheet: a module named as its rules' package, with a `draw`."""
