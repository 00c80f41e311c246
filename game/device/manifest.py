"""What a browser needs to know to install the site as an app."""

from django.templatetags.static import static
from django.urls import reverse

from game.device.appearance import Appearance

ICONS = [
    ("icon-192.png", "192x192", "any"),
    ("icon-512.png", "512x512", "any"),
    ("icon-maskable.png", "512x512", "maskable"),
]


def manifest() -> dict[str, object]:
    home = reverse("home")
    paper = Appearance().papers["light"]
    return {
        "id": home,
        "name": "Word Deduction",
        "short_name": "Deduction",
        "description": "Find the hidden word in six guesses.",
        "lang": "en-GB",
        "categories": ["games"],
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": paper,
        "theme_color": paper,
        "icons": [
            {"src": static(f"wordded/{name}"), "type": "image/png", "sizes": size, "purpose": use}
            for name, size, use in ICONS
        ],
        "shortcuts": [{"name": "Offline practice", "url": reverse("offline")}],
    }
