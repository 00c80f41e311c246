"""How to run `wordded` again, from this very code, whether it is installed or a checkout."""

import sys

from wordded.environment import PACKAGE_DIR


def wordded_command(*arguments: object) -> list[str]:
    # The folder is named in the program, so that relative paths in the settings still hold.
    program = (
        f"import sys; sys.path[0] = {str(PACKAGE_DIR.parent)!r}; "
        "from wordded.cli import main; main()"
    )
    return [sys.executable, "-c", program, *map(str, arguments)]
