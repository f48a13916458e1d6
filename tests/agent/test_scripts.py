from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml

from sendback import scripts

SCRIPTS = yaml.safe_load((Path(__file__).parent / "conversations.yaml").read_text("utf-8"))


@pytest.fixture(scope="module")
def rehearsal(sample, request):
    with ExitStack() as stack:
        url = None
        if request.config.option.database == "postgresql":
            url = stack.enter_context(request.getfixturevalue("postgresql").database())
        yield stack.enter_context(scripts.rehearsal(sample, url))


@pytest.mark.parametrize("script", SCRIPTS, ids=[script["id"] for script in SCRIPTS])
def test_conversation(rehearsal, script):
    result = scripts.play(rehearsal, scripts.Script(**script))
    assert result.failure is None, "\n".join(f"> {said}\n< {reply.text}" for said, reply in result.transcript)


@pytest.mark.parametrize(
    ("change", "failure"),
    [
        ({"agrees": []}, "acted without consent"),
        ({"answers": {}}, "no answer left"),
        ({"expect": {"actions": []}}, "didn't expect"),
        ({"expect": {"actions": [{"tool": "create_return", "refund": "1.00"}]}}, "expected"),
        ({"expect": {"actions": [{"tool": "create_return"}], "never": ["Linen"]}}, "said 'Linen'"),
    ],
)
def test_a_script_can_fail(rehearsal, change, failure):
    assert failure in scripts.play(rehearsal, scripts.Script(**SCRIPTS[0] | change)).failure
