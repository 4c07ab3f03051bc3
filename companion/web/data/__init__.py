"""Export, import and backups."""

from flask import Blueprint

pages = Blueprint("data", __name__)
