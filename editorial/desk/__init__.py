"""The editors' screens, in the Django admin. They show and ask; the services decide."""
