"""The ways in which a rule or service says no. Each message is fit to show to its user."""


class Refused(Exception):
    """Nothing was changed, and the message says why."""

    def __init__(self, message: str, *, code: str = "refused") -> None:
        super().__init__(message)
        self.code = code


class RateLimited(Exception):
    def __init__(self, *, retry_after: int) -> None:
        super().__init__(f"That’s too many at once. Wait {_wait(retry_after)} and carry on.")
        self.retry_after = retry_after


def _wait(seconds: int) -> str:
    return f"{seconds} s" if seconds <= 90 else f"{round(seconds / 60)} minutes"
