"""Letting other phones in."""
