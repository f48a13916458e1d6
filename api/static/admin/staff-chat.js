// Staff's side of a live chat. The field is free again at once, and a message keeps its id, so it is sent once.

import { refreshChat } from "./live.js";
import { note, request } from "./requests.js";

const form = document.querySelector("form[data-write]");
// So that messages arrive in the order in which they were written.
let queue = Promise.resolve();

async function send(message) {
  try {
    await request("POST", form.dataset.write, message);
  } catch (error) {
    const problem = note("bad", `“${message.text}” ${error.message} `);
    const again = Object.assign(document.createElement("button"), { type: "button", textContent: "Send again" });
    again.addEventListener("click", () => {
      problem.remove();
      send(message);
    });
    problem.append(again);
    form.append(problem);
  }
  refreshChat(document.getElementById("chat")).catch(() => {});
}

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const message = { id: crypto.getRandomValues(new Uint32Array(3)).join("-"), text: form.elements.text.value };
  form.reset();
  queue = queue.then(() => send(message));
});
form?.elements.text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  form.requestSubmit();
});
