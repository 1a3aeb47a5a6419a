"""`python -m bots` is `taokost`."""

from bots.cli import main

if __name__ == "__main__":
    main()
