// Builds the page's elements. Text only ever goes in as text nodes, never as HTML.

import { words } from "./words.js";

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function button(label, className, onClick) {
  const node = element("button", className, label);
  node.type = "button";
  node.addEventListener("click", onClick);
  return node;
}

const speaker = (name) => element("span", "hidden", `${name}: `);

function paragraphs(text) {
  const parts = text.split(/\n\n|\n(?=“)/).filter((part) => part.trim());
  return parts.map((part) => element(part.startsWith("“") ? "blockquote" : "p", "", part.trim()));
}

function card(summary) {
  const [title, ...lines] = summary.split("\n");
  const rows = lines.map((line) => {
    const row = line.match(/^(.*?)\s?: ([^ ]*\d[^ ]*(?: \S+)?)$/);
    return row ? element("p", "row", element("span", "", row[1]), element("span", "", row[2])) : element("p", "", line);
  });
  rows.findLast((row) => row.className && /\p{Sc}|[A-Z]{3}/u.test(row.lastChild.textContent))?.classList.add("total");
  return element("div", "card", element("h2", "", title), ...rows);
}

function thumbs(rate) {
  const buttons = [[words.yes, true], [words.no, false]].map(([label, helpful]) => {
    const thumb = button(label, "", async () => {
      await rate(helpful);
      for (const one of buttons) one.setAttribute("aria-pressed", one === thumb);
    });
    thumb.setAttribute("aria-label", helpful ? words.helped : words.did_not_help);
    return thumb;
  });
  return element("div", "thumbs", words.helpful, ...buttons);
}

export const customerMessage = (text) => element("div", "message customer", speaker(words.you), element("p", "", text));

export function agentMessage(reply, openSource, rate) {
  if (reply.author) return element("div", "message agent staff", element("span", "author", reply.author), element("p", "", reply.text));
  const summary = reply.proposal?.summary;
  const [before, after] = summary ? reply.text.split(summary) : [reply.text];
  const body = [...paragraphs(before), ...(summary ? [card(summary), ...paragraphs(after ?? "")] : [])];
  const sources = reply.citations.map((citation) => {
    // A heading in another language would mean nothing to them.
    const heading = (citation.language ?? reply.language) === reply.language ? citation.section || citation.title : words.source;
    const label = [heading, citation.page && `${words.page} ${citation.page}`].filter(Boolean).join(", ");
    const link = button(label, "source", () => openSource(citation));
    link.setAttribute("aria-label", `${words.source}: ${label}`);
    return link;
  });
  for (const { text, url } of reply.links) {
    body.push(element("p", "", Object.assign(element("a", "", text), { href: url, target: "_blank" })));
  }
  if (sources.length) body.push(element("div", "sources", ...sources));
  if (reply.answer_id) body.push(thumbs((helpful) => rate(reply.answer_id, helpful)));
  return Object.assign(element("div", "message agent", speaker(words.assistant), ...body), { lang: reply.language });
}

export function email({ recipient, subject, body }) {
  return element("div", "email", element("strong", "", `Demo outbox · to ${recipient} · ${subject}`), element("p", "", body));
}

export function highlighted(paragraph, quote) {
  const parts = [];
  let rest = paragraph;
  for (const piece of quote.split(/\n|…/).map((one) => one.trim()).filter(Boolean)) {
    const at = rest.indexOf(piece);
    if (at < 0) continue;
    parts.push(rest.slice(0, at), element("mark", "", piece));
    rest = rest.slice(at + piece.length);
  }
  return element("p", "", ...parts, rest);
}
