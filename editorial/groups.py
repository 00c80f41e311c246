"""The staff groups. Permissions are named by pattern, so a higher app's need no import."""

from fnmatch import fnmatch

from django.contrib.auth.models import Group, Permission

READING = ["editorial.view_round", "editorial.view_word", "editorial.view_dictionaryversion"]
AUTHOR = [
    *READING,
    "editorial.add_round",
    "editorial.change_round",
    "editorial.change_dictionaryversion",
]
GROUPS = {
    "Author": AUTHOR,
    "Editor": [
        *AUTHOR,
        "editorial.review_round",
        "editorial.publish_round",
        "editorial.approve_dictionaryversion",
        "editorial.view_auditentry",
        *(f"editorial.{verb}_edition" for verb in ("view", "change")),
        *(f"editorial.{verb}_pack" for verb in ("view", "add", "change")),
        *(
            f"accounts.{verb}_{model}"
            for verb in ("view", "change")
            for model in ("player", "flag")
        ),
        "stats.*",
    ],
    "Analyst": ["stats.view_*"],
}


def groups_create() -> None:
    """Only a group that is missing, so that an administrator's changes to one are kept."""
    permissions = {
        f"{permission.content_type.app_label}.{permission.codename}": permission
        for permission in Permission.objects.select_related("content_type")
    }
    for name, patterns in GROUPS.items():
        group, is_new = Group.objects.get_or_create(name=name)
        if is_new:
            group.permissions.set(
                permission
                for label, permission in permissions.items()
                if any(fnmatch(label, pattern) for pattern in patterns)
            )
