"""Synthetic speech, through the real recogniser."""

import base64
import re
import uuid
from dataclasses import replace

import numpy as np
import pytest

from storage import conversations, tables
from tests.helpers import JACKET, Chat, rows, spoken
from voice import audio
from voice.recogniser import Heard


def call(http, chat, recording, media_type="audio/wav", id=None):
    headers = {"Authorization": f"Bearer {chat.token}", "Content-Type": media_type}
    url = f"/v1/conversations/{chat.id}/audio"
    return http.post(url, params={"id": id or uuid.uuid4().hex}, content=recording, headers=headers)


@pytest.mark.parametrize(("format", "media_type"), [("wav", "audio/wav"), ("mulaw", "audio/basic")])
def test_a_whole_return_by_voice(listening, shop, http, format, media_type):
    chat = Chat(shop)
    said = [
        "I want to return the rain jacket, because it is too small.",
        "The order number is ten forty-two, and the zip code is ninety-four, one hundred and ten.",
        "Please give me store credit.",
        "Yes, please go ahead.",
    ]
    answers = [call(http, chat, spoken(shop, text, format), media_type).json() for text in said]
    assert [one["reply"]["awaiting"] for one in answers] == ["identity", "refund_method", "confirmation", None], [
        one["heard"] for one in answers
    ]
    assert (
        chat.actions[0].arguments.items() >= {"order": "1042", "refund": "96.12", "refund_to": "store_credit"}.items()
    )

    speeches = [one["reply"]["speech"] for one in answers]
    assert speeches[1].startswith("I heard order 1 0 4 2 and postcode 9 4 1 1 0.")
    assert "96 dollars and 12 cents" in speeches[2]
    assert not re.search("[•×$\n]|Mill Road", " ".join(speeches))
    assert "Mill Road" in answers[3]["reply"]["text"]
    echo = shop.voice.hear(base64.b64decode(answers[0]["audio"]), answers[0]["audio_type"], "en")
    assert (answers[0]["audio_type"], "order number" in echo.text) == (media_type, True)
    piece = spoken(shop, said[0], format)[12_000:12_064]
    assert not any(piece in path.read_bytes() for path in shop.settings.home.rglob("*") if path.is_file())


def test_a_yes_drowned_in_noise_confirms_nothing(listening, shop, http):
    chat = Chat(shop)
    chat.say(JACKET)
    clean = audio.decode(spoken(shop, "Yes, please go ahead."), "wav", 16000)
    noisy = clean + np.random.default_rng(0).normal(0, 0.6, len(clean))
    for recording in (noisy / np.abs(noisy).max(), np.zeros(16000)):
        assert call(http, chat, audio.encode(recording, 16000, "wav")).json()["speech"]
    assert chat.actions == []
    assert "Done" in chat.say("yes").text


@pytest.mark.parametrize("text", ["yes", "Yes, go ahead"])
def test_an_uncertain_yes_is_asked_for_again(shop, text):
    chat = Chat(shop)
    chat.say(JACKET)
    reply = shop.agent.reply(replace(chat.message(text), certainty=0.4))
    assert (reply.awaiting, chat.actions) == ("confirmation", [])
    assert reply.speech.startswith("I'm not sure that I heard you right.")
    shop.agent.reply(replace(chat.message(text), certainty=0.9))
    assert next(one for one in chat.trail if one["kind"] == "confirmation")["payload"]["spoken_with_certainty"] == 0.9


def test_the_route_passes_the_recogniser_s_doubt_on(listening, shop, http, monkeypatch):
    chat = Chat(shop)
    chat.say(JACKET)
    monkeypatch.setattr(shop.voice, "hear", lambda *_: Heard("Yes.", "en", 0.4))
    assert "not sure that I heard" in call(http, chat, b"").json()["speech"]
    assert chat.actions == []


def test_an_answer_is_spoken_with_all_its_quotes(shop):
    reply = shop.agent.reply(replace(Chat(shop).message("How long do I have to return something?"), certainty=0.9))
    assert all(citation.quote.split("\n")[-1] in reply.speech for citation in reply.citations)
    assert reply.citations and "“" not in reply.speech


def test_an_uncertain_yes_stays_uncertain_when_its_text_is_sent_again(shop):
    chat = Chat(shop)
    chat.say(JACKET)
    with shop.database.write() as db:  # as a worker that died before replying left it
        conversations.receive(db, replace(chat.message("yes", id="spoken"), certainty=0.4), "yes")
    assert (chat.say("yes", id="spoken").awaiting, chat.actions) == ("confirmation", [])


def test_bad_audio_is_explained(listening, shop, http):
    chat = Chat(shop)
    for recording, media_type, cause in [
        (b"not audio", "audio/wav", "isn't wav audio"),
        (b"", "audio/webm", "isn't webm audio"),
        (b"#EXTM3U", "application/x-mpegurl", "Content-Type should be one of"),
        (bytes(31 * 8000), "audio/basic", "over 30 seconds"),
    ]:
        response = call(http, chat, recording, media_type)
        assert response.status_code == 422
        assert cause in response.json()["detail"]
    assert rows(shop, tables.messages) == []


def test_the_route_says_when_voice_is_off(shop, http):
    assert "SENDBACK_VOICE" in call(http, Chat(shop), b"").json()["detail"]
