// Records one utterance at a time, and plays the answer. Nothing is kept.

// The server takes 30 seconds.
const LONGEST_MS = 28000;
let recorder = null;
let playing = null;

export const isAvailable = Boolean(navigator.mediaDevices && window.MediaRecorder);
export const stop = () => recorder?.state === "recording" && recorder.stop();

// Resolves with the recording once `stop` is called. `started` is called when the microphone is open.
export async function record(started) {
  playing?.stop();
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const pieces = [];
  recorder = new MediaRecorder(stream);
  recorder.addEventListener("dataavailable", (event) => pieces.push(event.data));
  recorder.start();
  started();
  const timer = setTimeout(stop, LONGEST_MS);
  await new Promise((resolve) => recorder.addEventListener("stop", resolve));
  clearTimeout(timer);
  for (const track of stream.getTracks()) track.stop();
  return new Blob(pieces, { type: pieces[0]?.type });
}

export async function play(base64) {
  const context = new AudioContext();
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  playing = new AudioBufferSourceNode(context, { buffer: await context.decodeAudioData(bytes.buffer) });
  playing.addEventListener("ended", () => context.close());
  playing.connect(context.destination);
  playing.start();
}
