from django.contrib.admin.apps import AdminConfig


class Desk(AdminConfig):
    default_site = "editorial.desk.site.DeskSite"
