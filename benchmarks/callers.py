"""Synthetic customers' voices, which say the same words the same way every time."""

import subprocess
from functools import cache

import numpy as np
from piper import PiperVoice, SynthesisConfig

from knowledge.encoders.encoder import Floats
from knowledge.encoders.hub import Hub
from voice import audio
from voice.speaker import VOICES

ENGLISH = "en/en_US/john/medium/en_US-john-medium"


class Caller:
    """Piper for English. Other languages get eSpeak NG, which is robotic and much harder to recognise."""

    rate = 22_050

    def __init__(self, hub: Hub, language: str) -> None:
        self._hub, self._language = hub, language

    def say(self, text: str) -> Floats:
        if self._language != "en":
            command = ["espeak-ng", "-v", self._language, "-s", "150", "--stdout", "--stdin"]
            return audio.decode(subprocess.check_output(command, input=text.encode()), "wav", self.rate)
        sentences = _piper(self._hub).synthesize(
            text, SynthesisConfig(length_scale=1.1, noise_scale=0, noise_w_scale=0)
        )
        pause = np.zeros(self.rate // 4, np.float32)
        return np.concatenate([pause, *(part for one in sentences for part in (one.audio_float_array, pause))])


@cache
def _piper(hub: Hub) -> PiperVoice:
    model, config = hub.fetch(VOICES, (f"{ENGLISH}.onnx", f"{ENGLISH}.onnx.json")).values()
    return PiperVoice.load(model, config)
