import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
import tracemalloc
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

import psutil
import pytest

from game.errors import GameError, UsageError
from game.lab.parallel import in_parallel
from tests.processes import DiesWhileStarting

MAIN = Path(__file__).parents[2] / "main.py"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs a pty, killpg and /proc")

KEEPS_A_WORKER = """
import os
from game.child import Child
from tests.processes import deaf_to_its_pipe
child = Child(deaf_to_its_pipe)
child.wait_until_started()
print(os.getpid(), child.process.pid, flush=True)
input()
"""

# A worker would import this module, and pytest with it, to find a function defined here.
DIES_ONCE = """
import os
def play(mark, index):
    if index == 7 and not mark.exists():
        mark.touch()
        os._exit(9)
    return index
def refuse(index):
    from game.errors import UsageError
    raise UsageError("No such deck.")
"""


@pytest.fixture
def jobs(tmp_path, monkeypatch):
    (tmp_path / "troubled_jobs.py").write_text(DIES_ONCE, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "troubled_jobs", raising=False)
    return __import__("troubled_jobs")


def played(play, games):
    with in_parallel(play, games, 2, int) as results:
        return sorted(results)


def test_every_game_is_played_once_though_a_worker_dies(jobs, tmp_path):
    assert played(partial(jobs.play, tmp_path / "died"), 500) == list(range(500))
    assert (tmp_path / "died").exists()


def test_the_death_of_every_worker_is_an_error():
    with pytest.raises(GameError, match="Every worker process has died"):
        played(os._exit, 10)


def test_so_is_their_death_as_they_start(monkeypatch, far_ends_held):
    monkeypatch.setattr("game.lab.parallel._work", DiesWhileStarting())
    with pytest.raises(GameError, match="Every worker process has died"):
        played(abs, 10)


def test_a_workers_error_reaches_the_caller(jobs):
    with pytest.raises(UsageError, match="No such deck"):
        played(jobs.refuse, 10)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        played(partial(divmod, 1), 10)


def test_a_billion_games_are_not_queued_and_leaving_stops_the_workers():
    others = set(multiprocessing.active_children())
    tracemalloc.start()
    try:
        with in_parallel(abs, 10**9, 2, int) as results:
            assert sum(1 for _ in islice(results, 20_000)) == 20_000
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 2_000_000
    assert set(multiprocessing.active_children()) <= others


def until(found):
    for _ in range(6000):
        if answer := found():
            return answer
        time.sleep(0.01)
    raise TimeoutError


def read(pid, name):
    with suppress(OSError):
        return Path(f"/proc/{pid}/{name}").read_text()
    return ""


def workers_of(pid):
    children = read(pid, f"task/{pid}/children").split()
    workers = [child for child in children if "spawn_main" in read(child, "cmdline")]
    return workers if len(workers) == 2 else []


def is_gone(pid):
    return not read(pid, "cmdline")


@pytest.fixture
def endless(tmp_path):
    """A simulation in a process group of its own, as its workers start. It shows its progress."""
    ours, terminal = os.openpty()
    os.set_blocking(ours, False)
    call = "simulate daggers --seats random,random --games 100000000 --jobs 2 --json --home"
    with subprocess.Popen(
        [sys.executable, MAIN, *call.split(), tmp_path],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:

        def shown():
            with suppress(BlockingIOError):
                return os.read(ours, 1 << 20).decode()
            return ""

        try:
            yield process, until(lambda: workers_of(process.pid)), shown
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            os.close(ours)
            os.close(terminal)


@linux_only
@pytest.mark.parametrize("under_way", [False, True])
def test_ctrl_c_stops_the_workers_and_prints_what_was_finished(endless, under_way):
    process, workers, shown = endless
    if under_way:
        until(lambda: "games" in shown())
    os.killpg(process.pid, signal.SIGINT)
    errors = []
    until(lambda: errors.append(shown()) or process.poll() is not None)

    report = json.loads(process.stdout.read())
    assert (process.returncode, report["interrupted"]) == (130, True)
    assert sum(report["wins"]) == report["games"] >= under_way
    assert "Traceback" not in "".join([*errors, shown()])
    assert all(map(is_gone, workers))


def test_a_busy_worker_does_not_outlive_a_killed_parent():
    command, pipe = [sys.executable, "-c", KEEPS_A_WORKER], subprocess.PIPE
    with subprocess.Popen(command, cwd=MAIN.parent, stdin=pipe, stdout=pipe) as started:
        parent, worker = (psutil.Process(int(pid)) for pid in started.stdout.readline().split())
        parent.kill()
        with suppress(psutil.NoSuchProcess):
            until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
