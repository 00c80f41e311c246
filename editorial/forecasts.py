"""The forecast, over the live dictionary."""

from typing import TYPE_CHECKING

from editorial.dictionary.live import Lexicon, current_lexicon
from wordded.caching import keeps_latest

if TYPE_CHECKING:
    from wordded.deduction.forecast import Forecaster


def forecaster() -> "Forecaster":
    return _forecaster(current_lexicon())


@keeps_latest
def _forecaster(lexicon: Lexicon) -> "Forecaster":
    # Imported here, so that a worker that only serves players doesn't carry NumPy.
    from wordded.deduction.forecast import Forecaster

    return Forecaster(lexicon.accepted(american=False))
