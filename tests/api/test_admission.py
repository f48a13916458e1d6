import asyncio
import threading

from api.admission import AT_ONCE, Admission


def test_turns_that_wait_for_another_system_do_not_keep_others_out():
    # Nobody passes the barrier until everybody has been let in.
    barrier, admission = threading.Barrier(AT_ONCE + 2, timeout=30), Admission()

    async def crowd():
        return await asyncio.gather(*(admission.run(barrier.wait) for _ in range(barrier.parties)))

    assert sorted(asyncio.run(crowd())) == list(range(barrier.parties))
