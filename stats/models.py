"""Django looks for an app's models here. Each half of the app keeps its own."""

import stats.evidence.models
import stats.records.models  # noqa: F401
