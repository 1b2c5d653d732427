"""What the commands of balance share."""

from argparse import ArgumentParser, ArgumentTypeError


def parser_for(
    module: str, description: str | None, sample: str, usual: int, fewest: int = 1
) -> ArgumentParser:
    """`sample` names the option that says how many go to each figure."""

    def number(text: str) -> int:
        if int(text) < fewest:
            raise ArgumentTypeError(f"must be at least {fewest}")
        return int(text)

    parser = ArgumentParser(f"python -m {module}", description=description)
    parser.add_argument(sample, type=number, default=usual, metavar="N", help="for each figure")
    parser.add_argument("--seed", default="1")
    return parser
