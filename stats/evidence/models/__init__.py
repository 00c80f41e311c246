from stats.evidence.models.calibration import Bands, Estimate, Fit
from stats.evidence.models.pilots import Deal, Pilot, Tester
from stats.evidence.models.release import ManualCheck, SuiteRun

__all__ = ["Bands", "Deal", "Estimate", "Fit", "ManualCheck", "Pilot", "SuiteRun", "Tester"]
