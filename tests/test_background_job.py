import threading

import pytest

from game.background_job import BackgroundJob
from tests.processes import DiesWhileStarting

PATIENCE = 60
MORE_THAN_A_PIPE_HOLDS = b"x" * 5_000_000


def count_and_fail(pipe):
    for number in range(pipe.recv()):
        pipe.send(number)
    if pipe.recv():
        raise ZeroDivisionError("by design")


def never_listen(pipe):
    pipe.send("busy")
    threading.Event().wait()


def all_of(job):
    messages = []
    while job.running:
        messages += (news := job.poll(PATIENCE))
        assert news or not job.running, "nothing came"
    return messages


@pytest.fixture(autouse=True)
def no_thread_is_left():
    before = set(threading.enumerate())
    yield
    for thread in set(threading.enumerate()) - before:
        thread.join(PATIENCE)
        assert not thread.is_alive()


@pytest.mark.parametrize("failure", ["", "ZeroDivisionError('by design')"])
def test_all_that_was_sent_comes_before_the_end(failure, caplog):
    job = BackgroundJob(count_and_fail, logged_as="Counting")
    job.send(3)
    job.send(bool(failure))
    assert (all_of(job), job.failure) == ([0, 1, 2], failure)
    assert ("in count_and_fail" in caplog.text) == bool(failure)


def test_a_death_while_starting_is_noticed(far_ends_held):
    job = BackgroundJob(DiesWhileStarting(), logged_as=None)
    job.send(MORE_THAN_A_PIPE_HOLDS)
    assert (all_of(job), job.failure) == ([], "its process stopped")


@pytest.mark.parametrize("started", [False, True])
def test_neither_sending_nor_stopping_waits_for_a_process_that_is_not_listening(started):
    job = BackgroundJob(never_listen, logged_as=None)
    if started:
        assert job.poll(PATIENCE) == ["busy"]
    job.send(MORE_THAN_A_PIPE_HOLDS)
    job.stop()
    assert (job.process.is_alive(), job.poll(), job.failure) == (False, [], "")


def test_a_message_that_cannot_be_made_ends_the_job():
    job = BackgroundJob(count_and_fail, logged_as=None)
    job.send_result_of(lambda: 1 / 0)
    assert all_of(job) == []
    assert job.failure.startswith("ZeroDivisionError")
