"""Runs Orca with no sound, presses real keys, and reads the speech from Orca's log."""

import json
import os
import re
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{.*|None|\[.*)?$")
SILENCED = "Interrupting presentation"
CUT_OFF = "[cut off]"
QUIET_SECONDS = 0.7
PATIENCE_SECONDS = 30

SETTINGS = {
    "general": {"enableKeyEcho": False, "enableBraille": False},
    "profiles": {"default": {"profile": ["Default", "default"]}},
    "pronunciations": {},
    "keybindings": {},
}
# Orca would otherwise hold its log back until a buffer fills.
CUSTOMISATIONS = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
NULL_AUDIO = 'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'


class Orca:
    def __init__(self, log):
        self._log = log

    def press(self, key, *, until):
        subprocess.run(["xdotool", "key", key], check=True)
        return self.listen(key, until=until)

    def type(self, letters):
        subprocess.run(["xdotool", "type", "--delay", "60", letters], check=True)
        return self.listen(letters)

    def enter(self, word, *, until):
        self.type(word)
        return self.press("Return", until=until)

    def listen(self, action, *, until=""):
        """All that Orca says until it has said those words and fallen idle. It is printed too."""
        log = speech = ""
        started = active = time.monotonic()
        while until not in speech or time.monotonic() - active < QUIET_SECONDS:
            assert time.monotonic() - started < PATIENCE_SECONDS, f"No {until!r} in {speech!r}"
            time.sleep(0.05)
            if more := self._log.read():
                log += more
                speech = " | ".join(speech_in(log))
                active = time.monotonic()
        print(f"{action:>10}  {speech}")
        return speech


def speech_in(log):
    speech = []
    for line in log.splitlines():
        if (match := SPEECH.search(line)) and match[1].strip():
            speech.append(match[1].strip())
        elif SILENCED in line and speech and speech[-1] != CUT_OFF:
            speech.append(CUT_OFF)
    return speech


@contextmanager
def running_orca(folder):
    _write(Path(os.environ["XDG_DATA_HOME"], "orca/user-settings.conf"), json.dumps(SETTINGS))
    _write(Path(os.environ["XDG_DATA_HOME"], "orca/orca-customizations.py"), CUSTOMISATIONS)
    _write(Path(os.environ["XDG_CONFIG_HOME"], "speech-dispatcher/speechd.conf"), NULL_AUDIO)
    _write(folder / ".libao", "default_driver=null\n")
    _write(log_file := folder / "orca.log", "")
    environment = os.environ | {"HOME": str(folder)}
    with (folder / "notes.txt").open("w") as notes, ExitStack() as stack:
        for command in (
            ["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"],
            ["speech-dispatcher", "--run-single", "--timeout", "0"],
            ["orca", "--debug-file", log_file],
        ):
            process = subprocess.Popen(command, env=environment, stdout=notes, stderr=notes)
            stack.callback(_stop, process)
        orca = Orca(stack.enter_context(log_file.open(errors="replace")))
        orca.listen("start", until="Screen reader on")
        yield orca


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def _stop(process):
    process.terminate()
    try:
        process.wait(timeout=3)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
