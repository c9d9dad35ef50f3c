"""Workers that take turns on one Web Worker, with both ends in this process."""

from functools import partial

import pytest

from scenes.shell.browser import workers
from scenes.shell.browser.workers import Lane, serve


class WebWorker:
    def __init__(self):
        self.requests, self.replaced = [], 0
        self.lane = Lane(self, "thinking")

    def ask_worker(self, lane, request):
        self.requests.append(request)

    def replace_worker(self, lane):
        self.requests, self.replaced = [], self.replaced + 1
        workers._under_way.clear()

    def work(self, steps=100):
        for _step in range(steps):
            if self.requests:
                (request,) = self.requests
                self.requests = []
                self.lane.answered(serve(request))


@pytest.fixture
def web():
    return WebWorker()


def test_each_keeps_its_order_and_a_long_job_holds_up_no_other_worker(web):
    slow, quick, heard = web.lane.worker(), web.lane.worker(), []
    job, after = slow.follow(partial(range, 20), heard.append), slow.run(partial(pow, 2, 3))
    other = quick.run(partial(pow, 3, 2))
    web.work(3)
    assert (other.result(0), job.done(), after.done()) == (9, False, False)
    web.work()
    assert (heard, job.result(0), after.result(0)) == ([*range(20)], None, 8)


def test_an_error_goes_into_the_future_and_the_work_goes_on(web):
    worker = web.lane.worker()
    bad, good = worker.run(partial(int, "x")), worker.run(partial(int, "7"))
    web.work()
    assert (type(bad.exception(0)), good.result(0)) == (ValueError, 7)


def test_a_stopped_job_gives_no_more_and_is_forgotten(web):
    worker, heard = web.lane.worker(), []
    job = worker.follow(partial(range, 20), heard.append)
    web.work(2)
    worker.stop()
    web.lane.worker().run(int)
    web.work()
    assert (heard, job.cancelled(), len(workers._under_way)) == ([0, 1], True, 1)


def test_after_a_crash_a_job_goes_on_where_it_was_but_not_after_two(web):
    heard = []
    job = web.lane.worker().follow(partial(range, 9), heard.append)
    web.work(2)
    web.lane.crashed()
    web.work(2)
    assert heard == [0, 1, 2, 3]
    web.lane.crashed()
    assert isinstance(job.exception(0), RuntimeError)


def test_a_long_step_that_nobody_wants_is_ended_only_for_work_that_waits(web):
    (worker := web.lane.worker()).run(int)
    worker.stop()
    web.lane.tick(60)
    assert not web.replaced
    waiting = web.lane.worker().run(partial(int, "7"))
    web.lane.tick(60)
    web.work()
    assert (web.replaced, waiting.result(0)) == (1, 7)
