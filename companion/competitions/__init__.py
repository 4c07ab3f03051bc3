"""A wing: leagues and knockouts, with their rules, storage, actions and printing."""
