// The page's own words, in the language of the last reply.

const all = JSON.parse(document.body.dataset.words);
export const words = { ...all[document.documentElement.lang] };

export function useLanguage(language) {
  if (!all[language] || language === document.documentElement.lang) return;
  document.documentElement.lang = language;
  Object.assign(words, all[language]);
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = words[node.dataset.text];
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = words[node.dataset.label];
  document.title = `${words.title} · ${document.querySelector("h1").textContent}`;
  document.getElementById("text").placeholder = words.placeholder;
}
