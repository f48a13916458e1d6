"""Each language has everything that English has."""

import pytest

from agent.understanding.lexicon import lexicon_of
from languages.detection import language_of
from languages.files import HERE, KNOWN, flow_files, read, replies
from tests.helpers import variables

OTHERS = [language for language in KNOWN if language != "en"]


@pytest.mark.parametrize("language", OTHERS)
def test_no_file_string_or_word_list_is_missing(language):
    assert {path.name for path in (HERE / language).iterdir()} == {path.name for path in (HERE / "en").iterdir()}
    assert [path.name for path in flow_files(language)] == [path.name for path in flow_files("en")]
    for name in ("replies", "prose", "speech", "lexicon", "consent"):
        assert read(language, name).keys() == read("en", name).keys()
    for name in ("actions", "facts"):
        assert read(language, "consent")[name].keys() == read("en", "consent")[name].keys()
    assert lexicon_of(language).groups.keys() == read("en", "lexicon")["groups"].keys()


@pytest.mark.parametrize("language", OTHERS)
def test_each_reply_states_the_same_facts_as_the_english_one(language):
    ours, english = ({key: variables(text) for key, text in replies(one).items()} for one in (language, "en"))
    assert ours == english


@pytest.mark.parametrize("language", OTHERS)
def test_no_reply_was_left_in_english(language):
    prose = [text for text in replies(language).values() if "{" not in text and len(text.split()) > 3]
    assert [text for text in prose if language_of(text, language) == "en"] == []
