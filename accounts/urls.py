from django.urls import path

from accounts.views import links

urlpatterns = [path("accounts/link/<slug:token>/", links.link_open, name="account-link")]
