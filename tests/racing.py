from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection


def race(*tasks):
    """Start the tasks together, each on its own connection, and return what they return."""
    start = Barrier(len(tasks))

    def run(task):
        try:
            start.wait()
            return task()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(tasks)) as pool:
        return list(pool.map(run, tasks))
