"""Each form of worker keeps the same contract."""

import multiprocessing
import os
import threading
import time
from functools import partial
from itertools import count

import pytest

from game.workers import InlineWorker, ProcessWorker, ThreadWorker
from tests.waiting import eventually


@pytest.fixture(params=[InlineWorker, ThreadWorker, ProcessWorker])
def worker(request):
    worker = request.param()
    yield worker
    worker.stop()
    assert not multiprocessing.active_children()


def test_work_is_done_in_order_and_a_job_is_heard_result_by_result(worker):
    heard = []
    futures = [worker.follow(partial(range, n), heard.append) for n in (3, 0, 2)]
    assert worker.run(partial(pow, 2, 5)).result(60) == 32
    assert [future.result(0) for future in futures] == [None] * 3
    assert heard == [0, 1, 2, 0, 1]


def test_an_error_reaches_the_future_and_the_worker_goes_on(worker):
    with pytest.raises(ValueError, match="many"):
        worker.run(partial(int, "many")).result(60)
    with pytest.raises(ZeroDivisionError):
        worker.follow(partial(range, 5), lambda number: 1 / number).result(60)
    assert worker.run(partial(int, "7")).result(60) == 7


def test_each_form_works_where_it_says(worker):
    here = worker.run(os.getpid).result(60) == os.getpid()
    assert here != (type(worker) is ProcessWorker)
    if here:
        same_thread = worker.run(threading.get_ident).result(60) == threading.get_ident()
        assert same_thread == (type(worker) is InlineWorker)


@pytest.mark.parametrize("form", [ThreadWorker, ProcessWorker])
def test_stopping_ends_an_endless_job_and_cancels_what_waits(form):
    worker, heard = form(), []
    endless, waiting = worker.follow(count, heard.append), worker.run(time.time)
    eventually(lambda: heard)
    worker.stop()
    assert endless.done()
    assert waiting.cancelled()
