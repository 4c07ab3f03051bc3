"""A blueprint for each part of the app. None imports another; what they share is in `web`."""
