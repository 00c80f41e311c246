from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """The leanest of OWASP's Argon2id settings. Django's take 100 MB in each thread."""

    memory_cost = 7 * 1024
    time_cost = 5
    parallelism = 1
