"""How to run this very code in a new process, whether it is installed or a checkout."""

import sys

from wordded.environment import PACKAGE_DIR


def wordded_command(*arguments: object) -> list[str]:
    return module_command("wordded.cli", *arguments)


def module_command(module: str, *arguments: object) -> list[str]:
    """Runs the module's `main`."""
    # The folder is named in the program, so that relative paths in the settings still hold.
    program = (
        f"import sys; sys.path[0] = {str(PACKAGE_DIR.parent)!r}; from {module} import main; main()"
    )
    return [sys.executable, "-c", program, *map(str, arguments)]
