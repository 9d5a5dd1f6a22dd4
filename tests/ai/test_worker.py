import pytest

from game.ai.registry import plan
from game.ai.worker import BotError, BotWorker
from game.content.shelf import Choices
from game.storage.sittings import Sitting
from tests.processes import DiesWhileStarting

PATIENCE = 60


@pytest.fixture(scope="module")
def worker():
    bots = BotWorker(effort=0.02)
    yield bots
    bots.close()


def view(seed):
    return Sitting.begin("crystal", Choices(("random", "random")), seed).match.view(0)


def answer(worker):
    return worker.poll(PATIENCE) or worker.poll(PATIENCE)


def test_a_stale_reply_is_discarded(worker):
    first, second = (plan("crystal", view(seed), "ai:hard", 5, 0.02) for seed in (1, 2))
    assert first != second

    worker.ask("crystal", view(1), "ai:hard", 5)
    worker.ask("crystal", view(2), "ai:hard", 5)

    assert answer(worker) == second
    assert worker.poll() is None


@pytest.mark.parametrize("when", ["before", "during"])
def test_a_dead_process_is_restarted_and_asked_again(worker, when):
    worker.close()
    worker.warm_up()
    doomed = worker.process
    if when == "during":
        worker.ask("crystal", view(1), "ai:normal", 5)
    doomed.kill()
    doomed.join()
    if when == "before":
        worker.ask("crystal", view(1), "ai:normal", 5)

    assert answer(worker) == plan("crystal", view(1), "ai:normal", 5)
    assert worker.process is not doomed


def test_a_bot_that_raises_gives_a_message(worker):
    worker.ask("crystal", "not a view", "ai:normal", 5)
    with pytest.raises(BotError, match="could not choose"):
        answer(worker)


def test_a_process_that_keeps_dying_as_it_starts_gives_a_message(monkeypatch, far_ends_held):
    monkeypatch.setattr("game.ai.worker.serve", DiesWhileStarting())
    bots = BotWorker()
    bots.ask("crystal", view(1), "ai:normal", 5)
    with pytest.raises(BotError, match="keeps stopping"):
        answer(bots)
