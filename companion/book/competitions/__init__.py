"""Leagues and knockouts. Only their terms and the organiser's steps are stored; the rest is worked out."""
