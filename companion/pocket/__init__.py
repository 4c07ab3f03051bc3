"""The pocket edition: building it, and its bridge to the app."""
