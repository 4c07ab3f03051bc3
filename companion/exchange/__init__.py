"""Matches on their way in and out: files, sharing and printing."""
