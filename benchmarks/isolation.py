"""How long guesses take while something slow is going on, and each worker's peak memory.

python -m benchmarks.isolation
"""

import asyncio
import secrets
from itertools import islice, product
from string import ascii_lowercase
from uuid import uuid4

from benchmarks.crowd.browsers import Browser
from benchmarks.crowd.playing import Habit, Tally, crowd, play_rounds
from benchmarks.crowd.sites import database_name, scratch_server, staff_session

SECONDS = 6
PLAYERS = 4
IMPORT_ROWS = 100_000


async def trickle(browser: Browser, tally: Tally) -> None:
    browser.writer.write(b"POST /daily/ HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 999\r\n\r\n")
    while True:
        browser.writer.write(b"x")
        await asyncio.sleep(0.5)


async def sign_in(browser: Browser, tally: Tally) -> None:
    await tally.timed(browser.post("/accounts/login/", username="x", password=secrets.token_hex()))


def solving(session: str) -> Habit:
    async def habit(browser: Browser, tally: Tally) -> None:
        played = Tally()
        await play_rounds(browser, played)
        for key in {key for key, _, _ in played.acknowledged}:
            await tally.timed(browser.get(f"/plays/{key}/analysis/"))
        browser.session = session
        await tally.timed(browser.get("/assistant/?word=silver&marks=aaaaaa&locked=1"))
        await tally.timed(browser.get("/assistant/?word=slate&marks=aaaaa&locked=1"))
        browser.session = ""

    return habit


def editing(session: str) -> Habit:
    words = "\n".join(map("".join, islice(product(ascii_lowercase, repeat=5), IMPORT_ROWS)))

    async def habit(browser: Browser, tally: Tally) -> None:
        browser.session = session
        await tally.timed(browser.get("/admin/editorial/round/suggest/?pack=1&tier=expert"))
        path = "/admin/editorial/dictionaryversion/import/"
        await tally.timed(browser.upload(path, words, progress_key=uuid4().hex))

    return habit


async def beside(port: int, habit: Habit, connections: int) -> tuple[Tally, Tally]:
    return await asyncio.gather(
        crowd(port, play_rounds, connections=PLAYERS, seconds=SECONDS),
        crowd(port, habit, connections=connections, seconds=SECONDS),
    )


def main() -> None:
    with scratch_server(WORDDED_SIGN_IN_ALLOW_LIST="127.0.0.1") as server:
        session = staff_session(server)
        asyncio.run(crowd(server.port, play_rounds, connections=16, seconds=3))
        quiet = 0.0
        print(f"{database_name()}: guesses' 95th percentile, slowest and errors; peak worker")
        for name, habit, connections in (
            ("Nothing else", trickle, 0),
            ("200 slow clients", trickle, 200),
            ("8 clients hashing passwords", sign_in, 8),
            ("2 clients using the solver", solving(session), 2),
            (f"Previewing {IMPORT_ROWS:,} words", editing(session), 1),
        ):
            guesses, other = asyncio.run(beside(server.port, habit, connections))
            usual, worst = guesses.percentile(0.95), guesses.percentile(1)
            quiet = quiet or usual
            print(
                f"{name:30}{usual * 1000:5.0f} ms ({usual / quiet:.1f}×){worst * 1000:6.0f} ms"
                f"{guesses.errors:3} errors{max(server.worker_megabytes()):5.0f} MB; "
                f"beside {len(other.seconds) - other.errors} slow requests"
            )


if __name__ == "__main__":
    main()
