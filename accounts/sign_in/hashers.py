from django.contrib.auth.hashers import Argon2PasswordHasher


class Argon2Hasher(Argon2PasswordHasher):
    """OWASP's Argon2id settings. Django's take 100 MB a sign-in, more than a worker can spare."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
