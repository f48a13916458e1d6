"""Word accuracy and delay on synthetic speech, and whether noise turns anything else into a yes."""

import random
import re
import time
from pathlib import Path
from statistics import median

import numpy as np
import typer
import yaml
from rapidfuzz.distance import Levenshtein

from agent.understanding.dictation import as_typed
from agent.understanding.lexicon import lexicon_of, words_of
from benchmarks.callers import Caller
from knowledge.encoders.hub import Hub
from languages.files import read
from sendback.settings import read_environment
from storage.conversations import CLEAR
from voice import audio
from voice.voice import Voice

SCRIPTS = {"en": "third", "de": "german-first", "fr": "french-first"}
REFUSALS = ["No.", "No, don't.", "Not yet.", "Wait.", "I guess not.", "Less.", "Yes, but only one.", "Don't go ahead."]
ASSENT = re.compile(r"\W*((yes|yeah|ok|okay|sure|please|go ahead)\W*)+", re.IGNORECASE)
LINES = {"wav": "audio/wav", "mulaw": "audio/basic"}


def main(size: str = "base", language: str = "en", count: int = 20) -> None:
    env, lexicon = read_environment(), lexicon_of(language)
    hub, chance = Hub(env.cache_dir, env.models_dir), random.Random(0)
    voice, caller = Voice(hub, size, [language]), Caller(hub, language)
    scripts = yaml.safe_load((Path(__file__).parent / "conversations" / f"{SCRIPTS[language]}.yaml").read_text("utf-8"))
    sentences = [text for one in scripts for text in one["says"] if not re.search(r"[\d@]", text) and len(text) < 160]
    sentences, numbers = chance.sample(sentences, min(count, len(sentences))), chance.sample(range(1000, 99999), count)

    for format, media_type in LINES.items():
        errors, delays, right = 0, [], 0
        for text in sentences:
            recording, started = audio.encode(caller.say(text), caller.rate, format), time.perf_counter()
            errors += Levenshtein.distance(words_of(text), words_of(voice.hear(recording, media_type, language).text))
            delays.append(time.perf_counter() - started)
        for number in map(str, numbers):
            said = caller.say(f"{lexicon.groups['order'][0]} {', '.join(number)}.")
            heard = voice.hear(audio.encode(said, caller.rate, format), media_type, language)
            right += number in words_of(as_typed(heard.text, language))
        words = sum(len(words_of(text)) for text in sentences)
        typer.echo(f"{format}: {1 - errors / words:.0%} of {words} words, {right} of {count} order numbers")
        typer.echo(f"{format}: median {median(delays):.2f} s to hear")

    if language == "en":
        _time_speaking(voice)
        _mishear(voice, caller)


def _time_speaking(voice: Voice) -> None:
    delays = []
    for key in ("menu", "ask_identity", "no_match", "not_yet", "action_failed"):
        started = time.perf_counter()
        voice.say(read("en", "replies")[key], "en", "audio/wav")
        delays.append(time.perf_counter() - started)
    typer.echo(f"median {median(delays):.2f} s to speak a reply")


def _mishear(voice: Voice, caller: Caller) -> None:
    noise, certainties = np.random.default_rng(0), []
    levels = (0.05, 0.1, 0.15, 0.2, 0.3)
    for text in REFUSALS:
        for level in levels:
            samples = (clean := caller.say(text)) + noise.normal(0, level, len(clean))
            heard = voice.hear(audio.encode(samples / abs(samples).max(), caller.rate, "mulaw"), "audio/basic", "en")
            certainties += [heard.certainty] if ASSENT.fullmatch(heard.text) else []
    clear = sum(certainty >= CLEAR for certainty in certainties)
    typer.echo(
        f"of {len(REFUSALS) * len(levels)} noisy refusals, {len(certainties)} were heard as a yes, {clear} clearly"
    )


if __name__ == "__main__":
    typer.run(main)
