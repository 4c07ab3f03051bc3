"""The scoring screen, its taps, the scorecard and the watcher's board."""

from flask import Blueprint

pages = Blueprint("scoring", __name__)
