"""The pocket edition: building its static site, and the bridge to the app inside the phone's browser."""
