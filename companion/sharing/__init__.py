"""Printing and sharing a match: PDFs, pictures and spreadsheets."""
