from argparse import ArgumentParser
from typing import Any

from editorial.forecasts import forecaster
from wordded import commands
from wordded.deduction.words import fold
from wordded.refusals import Refused


class Command(commands.SiteCommand):
    help = "Predict the mean guesses that people will need for each word. Reasons go to stderr."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("words", nargs="+", metavar="WORD")

    def handle(self, *args: Any, words: list[str], verbosity: int, **options: Any) -> None:
        model = forecaster()
        try:
            forecasts = [model.forecast(fold(word)) for word in words]
        except ValueError as error:
            raise Refused(str(error)) from error
        for forecast in forecasts:
            self.stdout.write(f"{forecast.word}\t{forecast.expected_guesses:.2f}")
            notes = [*(reason.text for reason in forecast.reasons), *forecast.extrapolations]
            if notes and verbosity:
                self.note(f"  {forecast.word}: {'; '.join(notes)}")
