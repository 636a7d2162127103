import asyncio

from playset.server.storage.sqlite import SqliteStore


def test_an_entry_whose_number_is_taken_spoils_no_other_of_its_commit(tmp_path):
    async def store_some():
        store = SqliteStore(tmp_path / "rooms")
        await store.open()
        await store.append("A", 250, 0, {"is_first": True})
        stored = await asyncio.gather(*(store.append("A", number, 1, {}) for number in range(450)))
        entries = await store.entries("A", 0)
        await store.close()
        return stored, entries

    stored, entries = asyncio.run(store_some())
    assert stored == [number != 250 for number in range(450)]
    assert entries == [*[(1, {})] * 250, (0, {"is_first": True}), *[(1, {})] * 199]
