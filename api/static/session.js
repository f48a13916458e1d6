// The conversation's id and token. They survive a reload, but not a shared computer's next user.

import { recall, remember } from "./memory.js";

const KEY = "sendback";
const isFramed = window.parent !== window;
// Where a frame may store nothing, the storefront keeps them. Only an allowed storefront can frame the page.
const handedBack = isFramed && new URLSearchParams(location.hash.slice(1)).get("session");

export let session = recall(KEY) ?? (handedBack ? JSON.parse(handedBack) : null);

export function keep(value) {
  session = value;
  if (remember(KEY, value) || !isFramed) return;
  const fragment = new URLSearchParams(location.hash.slice(1));
  fragment.set("session", JSON.stringify(value));
  history.replaceState(null, "", `#${fragment}`);
  for (const origin of JSON.parse(document.body.dataset.origins)) window.parent.postMessage({ session: value }, origin);
}
