"""Each form of worker keeps the same contract."""

import multiprocessing
import os
import signal
import threading
import time
from functools import partial
from itertools import count

import pytest

from game import workers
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


@pytest.mark.skipif(os.name != "posix", reason="only POSIX has a mask of signals")
def test_a_process_is_deaf_to_ctrl_c_from_its_very_start():
    worker = ProcessWorker()
    blocked = worker.run(partial(signal.pthread_sigmask, signal.SIG_BLOCK, ())).result(60)
    worker.stop()
    assert signal.SIGINT in blocked - signal.pthread_sigmask(signal.SIG_BLOCK, ())


def stuck_at_first(marker):
    if not marker.exists():
        marker.touch()
        threading.Event().wait()
    return os.getpid()


def computing(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass
    return os.getpid()


@pytest.fixture
def impatient(monkeypatch):
    """A process worker that has started, and then allows two seconds of silence."""
    monkeypatch.setattr(workers, "_BEAT", 0.1)
    monkeypatch.setattr(workers, "_SILENT_BEATS", 600)
    worker = ProcessWorker()
    worker.run(partial(computing, 0)).result(60)
    monkeypatch.setattr(workers, "_SILENT_BEATS", 20)
    yield worker
    worker.stop()


def test_two_silent_processes_in_a_row_cost_less_than_half_a_minute():
    assert workers._BEAT * workers._SILENT_BEATS * workers._PROCESSES_FOR_A_JOB < 30


@pytest.mark.skipif(os.name != "posix", reason="only POSIX can freeze a process")
@pytest.mark.parametrize("size", [1, 10_000_000], ids=["small job", "job that fills the pipe"])
def test_a_frozen_process_is_replaced(impatient, size):
    (frozen,) = (process.pid for process in multiprocessing.active_children())
    os.kill(frozen, signal.SIGSTOP)
    assert impatient.run(partial(len, bytes(size))).result(60) == size
    assert frozen not in [process.pid for process in multiprocessing.active_children()]


def test_a_process_that_is_stuck_is_replaced_and_one_that_works_long_is_not(impatient, tmp_path):
    (first,) = (process.pid for process in multiprocessing.active_children())
    assert impatient.run(partial(computing, 3)).result(60) == first
    assert impatient.run(partial(stuck_at_first, tmp_path / "tried")).result(60) != first


def test_a_stopped_worker_leaves_no_thread_even_where_threads_are_slow_to_start(monkeypatch):
    watch = ProcessWorker._watch

    def late_watch(*arguments):
        time.sleep(1)
        watch(*arguments)

    before, worker = set(threading.enumerate()), ProcessWorker()
    worker.run(os.getpid).result(60)
    monkeypatch.setattr(ProcessWorker, "_watch", late_watch)
    worker.run(os.getpid).result(60)
    worker.stop()
    assert set(threading.enumerate()) <= before
