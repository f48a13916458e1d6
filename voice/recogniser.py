"""Speech to text with Whisper, and how sure it is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from knowledge.encoders.encoder import Floats, fingerprint
from knowledge.encoders.hub import Hub
from languages.files import read
from voice.conversion import convert
from voice.spectrogram import RATE, spectrogram

# Whisper invents words for silence, so quiet recordings never reach it.
QUIET = 0.003
NO_SPEECH = 0.6
# A short utterance, such as "ja", is too little to tell a language by.
SECONDS_TO_SWITCH, SURE_TO_SWITCH = 1.5, 0.8
# More than anyone says, so that a stuck decoder soon stops.
TOKENS_A_SECOND = 10


@dataclass(frozen=True)
class Heard:
    text: str
    language: str
    certainty: float


class Recogniser:
    def __init__(self, hub: Hub, size: str, languages: Sequence[str]) -> None:
        files = hub.fetch(name := f"openai/whisper-{size}")
        built = hub.built(name, fingerprint(files["model.safetensors"]), partial(convert, files))
        self._model = ctranslate2.models.Whisper(str(built), compute_type="int8", intra_threads=2)
        self._tokenizer, self._languages = Tokenizer.from_file(files["tokenizer.json"]).compile(), languages

    def hear(self, samples: Floats, language: str) -> Heard:
        """`language` is the one expected. The text is empty if nothing was said."""
        seconds = len(samples) / RATE
        if seconds < 0.1 or np.abs(samples - samples.mean()).max() < QUIET:
            return Heard("", language, 0)
        encoded = self._model.encode(ctranslate2.StorageView.from_array(spectrogram(samples)[None]))
        if len(self._languages) > 1 and seconds >= SECONDS_TO_SWITCH:
            token, chance = self._model.detect_language(encoded)[0][0]
            language = token[2:-2] if chance >= SURE_TO_SWITCH and token[2:-2] in self._languages else language
        prompt = f"<|startofprev|> {read(language, 'speech')['prompt']}"
        prompt += f"<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>"
        ids = self._tokenizer.encode(prompt, add_special_tokens=False, padding=None).ids
        longest = min(448, 2 * (len(ids) + round(seconds * TOKENS_A_SECOND)))
        (best,) = self._model.generate(
            encoded, [ids], beam_size=3, max_length=longest, return_scores=True, return_no_speech_prob=True
        )
        text = self._tokenizer.decode(best.sequences_ids[0]).strip() if best.no_speech_prob < NO_SPEECH else ""
        # A decoder that repeats itself grows ever surer.
        is_stuck = len(best.sequences_ids[0]) >= longest // 2 - 1
        return Heard(text, language, 0 if is_stuck else round(math.exp(best.scores[0]) * (1 - best.no_speech_prob), 3))
