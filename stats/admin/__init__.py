"""The staff's evidence pages. They show and ask; the services in stats.evidence decide."""

from django.contrib import admin

from stats.admin.calibration import BandsAdmin, FitAdmin
from stats.admin.estimates import EstimateAdmin
from stats.admin.pilots import PilotAdmin
from stats.admin.release import ManualCheckAdmin, SuiteRunAdmin
from stats.evidence.models import Bands, Estimate, Fit, ManualCheck, Pilot, SuiteRun

admin.site.register(Bands, BandsAdmin)
admin.site.register(Estimate, EstimateAdmin)
admin.site.register(Fit, FitAdmin)
admin.site.register(ManualCheck, ManualCheckAdmin)
admin.site.register(Pilot, PilotAdmin)
admin.site.register(SuiteRun, SuiteRunAdmin)
