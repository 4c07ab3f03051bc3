"""Leagues and knockouts."""

from flask import Blueprint

pages = Blueprint("competitions", __name__)
