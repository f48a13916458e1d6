"""Between the formats that browsers and phone systems use and plain samples."""

import io

import av
import numpy as np

from knowledge.encoders.encoder import Floats
from storage.files import BadFile

TELEPHONE_RATE, MAX_SECONDS = 8000, 30
# The caller's type picks the decoder. Left to guess, FFmpeg would also follow a playlist to other files.
FORMATS = {
    **dict.fromkeys(("audio/wav", "audio/x-wav", "audio/wave"), "wav"),
    **dict.fromkeys(("audio/basic", "audio/pcmu", "audio/x-mulaw"), "mulaw"),
    **{"audio/webm": "webm", "audio/ogg": "ogg", "audio/mp4": "mp4", "audio/mpeg": "mp3", "audio/flac": "flac"},
}


def format_of(media_type: str) -> str:
    if (name := media_type.partition(";")[0].strip().casefold()) not in FORMATS:
        raise BadFile(f"The Content-Type should be one of {', '.join(FORMATS)}.")
    return FORMATS[name]


def decode(data: bytes, format: str, rate: int) -> Floats:
    """One channel at that rate."""
    resampler, pieces, seconds = av.AudioResampler("flt", "mono", rate), [np.zeros(0, np.float32)], 0.0
    options = {"sample_rate": str(TELEPHONE_RATE)} if format == "mulaw" else {}
    try:
        with av.open(io.BytesIO(data), "r", format, options) as container:
            for frame in container.decode(audio=0):
                pieces += [one.to_ndarray()[0] for one in resampler.resample(frame)]
                if (seconds := seconds + frame.samples / frame.sample_rate) > MAX_SECONDS:
                    break
            pieces += [one.to_ndarray()[0] for one in resampler.resample(None)]
    except (av.FFmpegError, IndexError, ValueError, OSError) as error:
        raise BadFile(f"The body isn't {format} audio, or is damaged.") from error
    if seconds > MAX_SECONDS:
        raise BadFile(f"The recording is over {MAX_SECONDS} seconds long. Send one utterance at a time.")
    return np.nan_to_num(np.concatenate(pieces)).clip(-1, 1)


def encode(samples: Floats, rate: int, format: str) -> bytes:
    """`format` is wav, or mulaw for a telephone."""
    buffer, frame = io.BytesIO(), av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "flt", "mono")
    frame.sample_rate = rate
    with av.open(buffer, "w", format) as container:
        if format == "mulaw":
            stream = container.add_stream("pcm_mulaw", TELEPHONE_RATE, layout="mono")
        else:
            stream = container.add_stream("pcm_s16le", rate, layout="mono")
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return buffer.getvalue()
