"""A shop's ears and voice."""

import logging
from collections.abc import Sequence

from knowledge.encoders.hub import Hub
from knowledge.errors import ModelUnavailable
from languages.files import read
from voice import audio
from voice.recogniser import Heard, Recogniser
from voice.speaker import Speaker
from voice.spectrogram import RATE

log = logging.getLogger(__name__)


class Voice:
    def __init__(self, hub: Hub, size: str, languages: Sequence[str]) -> None:
        self._recogniser, self.speakers = Recogniser(hub, size, languages), dict[str, Speaker]()
        for language in languages:
            try:
                self.speakers[language] = Speaker(hub, read(language, "speech")["voice"])
            except ModelUnavailable as error:
                log.warning("Replies in '%s' will be written but not spoken. %s", language, error)

    def hear(self, recording: bytes, media_type: str, language: str) -> Heard:
        return self._recogniser.hear(audio.decode(recording, audio.format_of(media_type), RATE), language)

    def say(self, text: str, language: str, heard_as: str) -> tuple[bytes, str] | None:
        """The audio and its media type. A telephone is answered in its own format, and anything else in WAV."""
        if not (text and (speaker := self.speakers.get(language))):
            return None
        format, media_type = ("mulaw", "audio/basic") if audio.format_of(heard_as) == "mulaw" else ("wav", "audio/wav")
        return audio.encode(speaker.say(text), speaker.rate, format), media_type
