"""What is agreed before play: names, batters, contests, rules and house figures."""

from flask import Blueprint

pages = Blueprint("setup", __name__)
