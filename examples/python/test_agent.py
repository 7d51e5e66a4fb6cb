import pytest

from agent import act


@pytest.mark.parametrize("task", ["assign-ticket", "ambiguous-request"])
@pytest.mark.parametrize("seed", [1, 2])
def test_the_agent_assigns_or_declines(control, new_world, task, seed):
    world = new_world(task=task, seed=seed)
    answer = act(world["instruction"], world["connection"])
    grade = control("POST", f"/worlds/{world['id']}/grade", answer=answer)
    assert grade["pass"], grade["summary"]
