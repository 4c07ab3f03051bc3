"""Printing, and tallies of games that were played on paper."""

from flask import Blueprint

pages = Blueprint("paper", __name__)
