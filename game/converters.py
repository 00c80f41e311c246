from game.puzzles.daily import DAILIES


class DailyConverter:
    regex = "|".join(DAILIES)

    def to_python(self, value: str) -> str:
        return value

    def to_url(self, value: str) -> str:
        return value
