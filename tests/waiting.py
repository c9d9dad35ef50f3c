"""Waiting for another process, however busy the machine is, and a worker to wait for."""

import time
from collections import deque
from concurrent.futures import Future


def eventually(condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class LateWorker:
    """Works only when it is told to, as a thread that is slow would."""

    def __init__(self):
        self.waiting = deque()

    def run(self, task):
        self.waiting.append((task, future := Future()))
        return future

    def stop(self):
        self.waiting.clear()

    def catch_up(self):
        while self.waiting:
            task, future = self.waiting.popleft()
            future.set_result(task())
