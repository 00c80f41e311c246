from django.contrib import admin


class DeskSite(admin.AdminSite):
    site_header = site_title = "Word Deduction desk"
    index_title = "The desk"
