// Talks to the API, as the member who is signed in.

const csrf = document.querySelector("meta[name=csrf]")?.content ?? "";
const PATIENCE_MS = 90_000;
const NO_ANSWER = "No answer came, so this may or may not have been done. Reload the page to see.";

// A value that `template` names, as in /staff/{name}, goes there. With a file, the others go in the query.
export async function request(method, template, { file, ...values } = {}) {
  if (file) values.name ??= file.name;
  const path = template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? "";
    delete values[name];
    return encodeURIComponent(value);
  });
  const pairs = Object.entries(values).flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
  const inQuery = method === "GET" || file;
  const response = await fetch(inQuery && pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path, {
    method,
    headers: { "X-CSRF-Token": csrf, "Content-Type": file ? "application/octet-stream" : "application/json" },
    body: file ?? (inQuery ? undefined : JSON.stringify(values)),
    signal: file ? undefined : AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => Promise.reject(new Error(NO_ANSWER)));
  if (response.status === 401) location.reload();
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).detail ?? NO_ANSWER);
  return response;
}

// The HTML is the server's own, in which all text is escaped.
export async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

export function note(kind, text) {
  return Object.assign(document.createElement("p"), { className: `note ${kind}`, textContent: text, role: "alert" });
}
