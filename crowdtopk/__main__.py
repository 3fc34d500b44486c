"""`python -m crowdtopk` is the `crowdtopk` command."""

from crowdtopk.cli.app import main

if __name__ == "__main__":
    main()
