"""What many matches add up to: contests, competitions, records and charts."""
