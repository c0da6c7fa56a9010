"""Checks the GPU kernels' copy pipeline in every order in which its warpgroups and copies could run.

The interpreter tries one order. Here `Machine.pipeline` runs on plain integers to list what each warpgroup
does, and a search interleaves those lists under the hardware's rules: a barrier completes a phase when enough
have arrived, and a wait sees only the parity of the phase.
"""

from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from memfold_kernels import hopper


def record(machine, steps, warpgroup):
    """One warpgroup's actions, each (verb, barrier or None, slot, step)."""
    actions = []

    def fori_loop(start, end, body, carry):
        for step in range(start, end):
            body(step, carry)

    plgpu = SimpleNamespace(
        copy_gmem_to_smem=lambda step, slot, barrier: actions.append(("copy", barrier, slot, step)),
        barrier_wait=lambda barrier: actions.append(("wait", barrier, None, None)),
        barrier_arrive=lambda barrier: actions.append(("arrive", barrier, None, None)),
        commit_smem=lambda: None,
    )
    pl = SimpleNamespace(
        when=lambda condition: lambda body: condition and body(),
        loop=lambda start, end: lambda body: [body(step) for step in range(start, end)],
    )
    lax = SimpleNamespace(axis_index=lambda _: warpgroup, rem=np.remainder, fori_loop=fori_loop)
    barriers = [
        SimpleNamespace(at=[(name, i) for i in range(machine.stages)]) for name in ("filled", "emptied")
    ]
    with pytest.MonkeyPatch.context() as patch:
        for name, stand_in in {"plgpu": plgpu, "pl": pl, "lax": lax, "jnp": np}.items():
            patch.setattr(hopper, name, stand_in)
        machine.pipeline(
            barriers,
            steps,
            copies=lambda step, slot: [(step, slot)],
            body=lambda step, slot, _: actions.append(("read", None, slot, step)),
            carry=None,
        )
    return actions


def faults(machine, programs):
    """What can go wrong in some order. A state is each next action, and the copies that have landed."""
    needed = dict(
        zip(("filled", "emptied"), (x.num_arrivals for x in machine.pipeline_barriers(1)), strict=True)
    )
    found, seen, pending = set(), set(), [((0,) * len(programs), frozenset())]
    while pending:
        state = places, landed = pending.pop()
        if state in seen:
            continue
        seen.add(state)
        done = [action for program, place in zip(programs, places, strict=True) for action in program[:place]]
        copies = [action for action in done if action[0] == "copy"]
        arrivals = Counter(action[1] for action in done if action[0] == "arrive" or action in landed)
        following = [(places, landed | {copy}) for copy in copies if copy not in landed]
        running = [i for i, program in enumerate(programs) if places[i] < len(program)]
        if following and not running:
            found.add("a copy outlives the kernel")
        for i in running:
            action = verb, barrier, slot, step = programs[i][places[i]]
            if verb == "wait":
                phases, waits = (
                    arrivals[barrier] // needed[barrier[0]],
                    programs[i][: places[i]].count(action),
                )
                if phases % 2 == waits % 2:
                    continue
            if verb == "read":
                latest = [copy for copy in copies if copy[2] == slot][-1:]
                if not (latest and latest[0] in landed and latest[0][3] == step):
                    found.add("a slot is read while it does not hold its step")
            following.append(((*places[:i], places[i] + 1, *places[i + 1 :]), landed))
        if running and not following:
            found.add("deadlock")
        pending += following
    return found


@pytest.mark.parametrize(("warpgroups", "stages"), [(1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (2, 4), (3, 3)])
def test_no_order_deadlocks_or_reads_the_wrong_block(warpgroups, stages):
    machine = hopper.Machine(warpgroups, stages, interpret=False)
    # From no steps to enough for every barrier to come back to its first parity.
    for steps in range(3 * stages + 2 if warpgroups < 3 else stages + 3):
        programs = [record(machine, steps, warpgroup) for warpgroup in range(warpgroups)]
        assert all([x[3] for x in program if x[0] == "read"] == list(range(steps)) for program in programs)
        assert faults(machine, programs) == set()


@pytest.mark.parametrize(
    ("warpgroup", "dropped", "fault"),
    [
        (1, ("arrive", ("emptied", 0)), "deadlock"),
        (0, ("wait", ("emptied", 0)), "a slot is read while it does not hold its step"),
    ],
)
def test_the_search_finds_a_dropped_action(warpgroup, dropped, fault):
    machine = hopper.Machine(2, 2, interpret=False)
    programs = [record(machine, 3, i) for i in range(2)]
    programs[warpgroup].remove((*dropped, None, None))
    assert fault in faults(machine, programs)
