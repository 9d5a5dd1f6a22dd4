import json
from unittest.mock import patch

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.storage.documents import DamagedError, Document, Format, StorageError
from game.storage.home import find_home


class Purse(msgspec.Struct):
    coins: int


PURSE = Format(
    "purse",
    2,
    lambda fields: msgspec.convert(fields, Purse),
    migrations={1: lambda fields: {"coins": fields["gold"]}},
)


@pytest.fixture
def file(home):
    return Document(home / "purse.json", PURSE)


def holding(file, data):
    file.path.parent.mkdir(exist_ok=True)
    file.path.write_bytes(data)
    return file


def test_a_file_names_its_format_and_version_and_keeps_the_copy_before(file):
    assert file.load() is None
    file.save(Purse(1))
    file.save(Purse(2))

    assert json.loads(file.path.read_text()) == {"format": "purse", "version": 2, "coins": 2}
    assert json.loads(file.backup.read_text())["coins"] == 1
    assert sorted(p.name for p in file.path.parent.iterdir()) == ["purse.json", "purse.json.bak"]


def test_an_older_version_is_migrated(file):
    assert holding(file, b'{"format": "purse", "version": 1, "gold": 4}').load() == Purse(4)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_resaved_by_notepad_opens(file, encoding):
    text = '{"format": "purse",\r\n "version": 2, "coins": 3}'
    assert holding(file, text.encode(encoding)).load() == Purse(3)


def test_a_newer_version_is_refused_and_never_overwritten(file):
    newer = b'{"format": "purse", "version": 3, "gems": 9}'
    holding(file, newer)
    for attempt in (file.load, lambda: file.save(Purse(0))):
        with pytest.raises(StorageError, match="newer"):
            attempt()
    assert file.path.read_bytes() == newer


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"format": "purse", "vers',
        b"\xff\x00\x01",
        b"[]",
        b"[" * 100_000,
        b'{"format": "other", "version": 1}',
        b'{"format": "purse", "version": "2", "coins": 1}',
        b'{"format": "purse", "version": 2, "coins": "many"}',
    ],
    ids=range(8),
)
def test_a_damaged_file_is_set_aside_and_its_backup_offered(file, damage):
    file.save(Purse(1))
    file.save(Purse(2))
    holding(file, damage)

    with pytest.raises(DamagedError, match=r"purse\.json\.damaged-1") as raised:
        file.load()

    assert raised.value.has_backup
    assert file.path.with_name("purse.json.damaged-1").read_bytes() == damage
    assert file.restore() == Purse(1)


def test_saving_over_damage_that_nobody_has_seen_keeps_it_too(file):
    for number in (1, 2):
        holding(file, b"junk %d" % number)
        Document(file.path, PURSE).save(Purse(number))
    assert [p.read_bytes() for p in sorted(file.path.parent.glob("*damaged*"))] == [
        b"junk 1",
        b"junk 2",
    ]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(cut=st.integers(0, 40), noise=st.binary(max_size=3))
def test_any_damage_gives_a_purse_or_a_clear_error(file, cut, noise):
    whole = b'{"format":"purse","version":2,"coins":7}'
    holding(file, whole[:cut] + noise + whole[cut + 1 :])
    try:
        outcome = file.load()
    except StorageError as error:
        outcome = str(error)
    assert isinstance(outcome, Purse) or "purse.json" in outcome


def test_a_full_disk_leaves_the_old_file_whole(file, full_disk):
    file.save(Purse(1))
    with full_disk, pytest.raises(StorageError, match="No space left"):
        file.save(Purse(2))
    assert file.load() == Purse(1)
    assert not list(file.path.parent.glob("*.tmp"))


@pytest.mark.parametrize(
    ("filling", "times", "fault"),
    [(b"[],", 1_500_001, "over 3,000,000 values"), (b" ", 32 << 20, "over 32 MB")],
)
def test_a_file_past_the_limits_is_refused_unparsed_and_untouched(file, filling, times, fault):
    holding(file, huge := b"[" + filling * times + b"0]")
    with patch("msgspec.json.decode") as decode, pytest.raises(StorageError, match=fault):
        file.load()
    assert (decode.called, file.path.stat().st_size) == (False, len(huge))


def test_a_save_too_large_to_open_does_not_replace_one_that_opens(file):
    file.save(Purse(1))
    with pytest.raises(StorageError, match="values"):
        file.save(Purse([0] * 3_000_001))
    assert file.load() == Purse(1)


def test_restoring_never_undoes_a_later_save(file):
    file.save(Purse(1))
    file.save(Purse(2))
    assert file.restore() == Purse(2)


def test_home_is_the_flag_then_the_variable_then_the_systems(home, tmp_path, monkeypatch):
    assert (find_home(tmp_path), find_home()) == (tmp_path, home)
    monkeypatch.delenv("CRYSTAL_AND_BONE_HOME")
    assert find_home().name == "crystal-and-bone"
