// A form with data-draft keeps what was typed through a reload or a new sign-in, until it is published or discarded.

import { recall, remember } from "../memory.js";

const keyOf = (form) => `draft ${form.dataset.draft}`;
const keptIn = (field) => (field.type === "checkbox" ? "checked" : "value");
const fieldsOf = (form) => [...form.querySelectorAll("[data-kept]")];

export const forgetDraft = (form) => form.dataset.draft && remember(keyOf(form), null);

for (const form of document.querySelectorAll("form[data-draft]")) {
  const draft = recall(keyOf(form));
  if (draft) {
    for (const field of fieldsOf(form)) field[keptIn(field)] = draft[field.name];
    form.querySelector("[data-restored]").hidden = false;
    form.querySelector("[data-made-from]").textContent = draft.based_on;
  }
  form.addEventListener("input", () => {
    remember(keyOf(form), Object.fromEntries(fieldsOf(form).map((field) => [field.name, field[keptIn(field)]])));
  });
  form.querySelector("[data-discard]").addEventListener("click", () => {
    forgetDraft(form);
    location.reload();
  });
}
