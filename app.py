"""`python3 app.py` sets itself up and runs the command line; `flask --app app` finds create_app."""

if __name__ == "__main__":
    from companion.host.first_run import set_up

    set_up("requirements.txt", [__file__])

    from companion.host.cli import main

    main()
else:
    from companion.web import create_app

    __all__ = ["create_app"]
