// Sends the back office's forms to the API. A form says where, and what to do with the reply:
//   data-send="METHOD /path/{field}"   on the form, or on the button that was pressed
//   data-into="#id"                    show the reply there; otherwise the page is loaded again, or `data-go` is opened
//   data-show="field" or data-done="…" what to show of a JSON reply; data-download="name" saves it
//   data-confirm="…"                   ask first

const csrf = document.querySelector("meta[name=csrf]")?.content ?? "";

function valuesOf(form, submitter) {
  const values = {};
  for (const [name, value] of new FormData(form, submitter)) {
    if (value === "") continue;
    if (name.endsWith("[]")) (values[name.slice(0, -2)] ??= []).push(value);
    else values[name] = value;
  }
  return values;
}

async function request(method, template, values) {
  const file = values.file;
  delete values.file;
  if (file) values.name ??= file.name;
  const path = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name] ?? ""));
  const pairs = Object.entries(values).flatMap(([name, value]) => [value].flat().map((one) => [name, one]));
  const inQuery = method === "GET" || file;
  const response = await fetch(inQuery ? `${path}?${new URLSearchParams(pairs)}` : path, {
    method,
    headers: { "X-CSRF-Token": csrf, "Content-Type": file ? "application/octet-stream" : "application/json" },
    body: file ?? (inQuery ? undefined : JSON.stringify(values)),
  }).catch(() => Promise.reject(new Error("That didn't reach the server. Check your connection, and try again.")));
  if (response.status === 401) location.reload();
  if (!response.ok) throw new Error((await response.json().catch(() => ({}))).detail ?? `The server answered ${response.status}.`);
  return response;
}

function note(kind, text) {
  return Object.assign(document.createElement("p"), { className: `note ${kind}`, textContent: text, role: "alert" });
}

// The HTML is the server's own, in which all text is escaped.
async function nodesOf(response) {
  return [...new DOMParser().parseFromString(await response.text(), "text/html").body.children];
}

async function handle(form, options, response) {
  const target = options.into && document.querySelector(options.into);
  if (options.download) {
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: options.download }).click();
  } else if (options.show || options.done) {
    target.replaceChildren(note("good", `${options.done ?? ""} ${options.show ? (await response.json())[options.show] : ""}`));
    form.reset();
  } else if (target?.dataset.live) {
    form.reset();
    await refresh(target);
  } else if (target) {
    target.replaceChildren(...(await nodesOf(response)));
  } else if (options.go) {
    location.assign(options.go);
  } else {
    location.reload();
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  const options = event.submitter?.dataset.send ? event.submitter.dataset : form.dataset;
  if (!options.send) return;
  event.preventDefault();
  if (form.ariaBusy === "true" || (options.confirm && !confirm(options.confirm))) return;
  form.querySelector(".note.bad")?.remove();
  form.ariaBusy = "true";
  try {
    const [method, template] = options.send.split(" ");
    await handle(form, options, await request(method, template, valuesOf(form, event.submitter)));
  } catch (error) {
    form.append(note("bad", error.message));
  } finally {
    form.ariaBusy = "false";
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !event.target.matches("textarea[data-enter]")) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

// Only what is new is added, so that a selection survives and a screen reader hears it once.
async function refresh(log) {
  const nodes = await nodesOf(await request("GET", log.dataset.live, {}));
  const fresh = nodes.filter((node) => !document.getElementById(node.id));
  log.append(...fresh);
  if (fresh.length) log.scrollTop = log.scrollHeight;
}

for (const log of document.querySelectorAll("[data-live]")) {
  refresh(log);
  setInterval(() => document.hidden || refresh(log).catch(() => {}), 1500);
}
document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
