"""Text to speech with Piper."""

import threading

import numpy as np
from piper import PiperVoice

from knowledge.encoders.encoder import Floats
from knowledge.encoders.hub import Hub

VOICES = "rhasspy/piper-voices"
PAUSE_SECONDS = 0.25
# eSpeak, which spells out the sounds, has one state for the whole process.
_ESPEAK = threading.Lock()


class Speaker:
    def __init__(self, hub: Hub, voice: str) -> None:
        model, config = hub.fetch(VOICES, (f"{voice}.onnx", f"{voice}.onnx.json")).values()
        self._voice = PiperVoice.load(model, config)
        self.rate = self._voice.config.sample_rate

    def say(self, text: str) -> Floats:
        pause = np.zeros(int(PAUSE_SECONDS * self.rate), np.float32)
        with _ESPEAK:
            sentences = [sentence.audio_float_array for sentence in self._voice.synthesize(text)]
        return np.concatenate([pause, *(part for sentence in sentences for part in (sentence, pause))])
