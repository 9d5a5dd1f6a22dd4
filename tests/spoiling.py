"""Hypothesis strategies that make one change to sound data."""

from copy import deepcopy

from hypothesis import strategies as st

_SCALARS = (
    st.booleans() | st.integers(-2, 13) | st.sampled_from(["", "dog", " Gold", "1/4", 10**12])
)
VALUES = st.recursive(
    _SCALARS | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text("aé ", max_size=2), inner),
    max_leaves=3,
)


def _paths(value):
    keys = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
    for key in keys:
        yield (key,)
        yield from ((key, *rest) for rest in _paths(value[key]))


def with_one_change(sound):
    """Some value in it is replaced or taken out."""

    def changed(path, value):
        inner = whole = deepcopy(sound)
        for key in path[:-1]:
            inner = inner[key]
        if value is None:
            del inner[path[-1]]
        else:
            inner[path[-1]] = value
        return whole

    paths = list(_paths(sound))
    return st.builds(
        changed, st.integers(0, len(paths) - 1).map(paths.__getitem__), st.none() | VALUES
    )


def with_a_typo(sound, letters):
    def typed(at, cut, text):
        return sound[:at] + text + sound[at + cut :]

    return st.builds(
        typed, st.integers(0, len(sound)), st.integers(0, 3), st.text(letters, max_size=3)
    )
