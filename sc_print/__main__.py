"""`python -m sc_print`."""

from sc_print.cli import main

if __name__ == "__main__":
    main()
