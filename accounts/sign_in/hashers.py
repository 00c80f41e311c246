from threading import Lock

from django.contrib.auth.hashers import Argon2PasswordHasher

# One at a time in each worker, so that a rush of sign-ins leaves some cores to the players.
_hashing = Lock()


class Argon2Hasher(Argon2PasswordHasher):
    """The leanest of OWASP's Argon2id settings. Django's take 100 MB in each thread."""

    memory_cost = 7 * 1024
    time_cost = 5
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        with _hashing:
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        with _hashing:
            return super().verify(password, encoded)
