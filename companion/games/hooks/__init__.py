"""What a game provides besides its rules, a module for each use."""
