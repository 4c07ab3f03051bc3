"""The home page, history and the players."""

from flask import Blueprint

pages = Blueprint("records", __name__)
