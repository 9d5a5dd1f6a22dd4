"""Takes a lesson knowing nothing of the game: it presses only what Marta points at."""

from game.content.lessons import spelled


def until_spoken_to(driver, *, skipping=True):
    table = driver.table
    driver.until(lambda: driver.sees(("lesson", table.host.index)), skipping=skipping, limit=900)


def pointed(driver, name):
    keys = {spelled(key): key for key in driver.table.stage.entities}
    assert name in keys, f"step {driver.table.host.index} points at {name!r}, not in {[*keys]}"
    key, stage = keys[name], driver.table.stage
    assert not stage.rect("lesson").colliderect(stage.rect(key)), f"Marta hides {name!r}"
    return key


def _check_pointer(stage, name):
    places = {spelled(key): stage.rect(key) for key, _, _ in stage.shown()}
    pointer = next(place for key, place in places.items() if key.startswith("pointer"))
    assert pointer.clip(places[name]).w <= 16, f"the pointer covers {name!r}"


def obey(driver):
    """Does one step, which must be enough to reach the next."""
    host = driver.table.host
    index, step = host.index, host.step
    pointed(driver, "menu")
    if pressed := step.points if step.move else [spelled(("go_on", index))]:
        _check_pointer(driver.table.stage, pressed[-1])
    for name in step.points:
        key = pointed(driver, name)
        if step.move:
            driver.click(key)
    if not step.move:
        driver.click(("go_on", index))
    assert host.index > index, f"step {index} is not done by pressing {step.points}"


def sit_through(driver):
    host = driver.table.host
    for _ in host.lesson.steps:
        until_spoken_to(driver)
        if host.step is host.lesson.steps[-1]:
            return
        obey(driver)
    raise AssertionError("the lesson never ends")
