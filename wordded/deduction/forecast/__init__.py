"""How many guesses people will need for a word, predicted before anyone has played it."""

from wordded.deduction.forecast.forecaster import Forecast, Forecaster
from wordded.deduction.forecast.reasons import Reason

__all__ = ["Forecast", "Forecaster", "Reason"]
