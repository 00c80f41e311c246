import time
from concurrent.futures import ThreadPoolExecutor

from wordded.caching import keeps_latest


def test_threads_that_miss_together_share_one_build():
    @keeps_latest
    def build(key):
        time.sleep(0.05)
        return object()

    with ThreadPoolExecutor(4) as threads:
        (built,) = set(threads.map(build, "aaaa"))
    assert build("b") is not built
