"""The serving machine: the command line, the server and the first run."""
