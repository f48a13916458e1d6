// Puts the chat on a storefront: <script src="…/embed.js" data-customer-token="optional JWT" async></script>
(() => {
  const shop = {{ shop | tojson }};
  const labels = new Map({{ labels | tojson }});
  const language = [document.documentElement.lang.split("-")[0], ...labels.keys()].find((code) => labels.has(code));
  const { title, close } = labels.get(language);
  const script = document.currentScript;
  if (!shop.origins.includes(location.origin)) {
    console.error(`Sendback: add ${location.origin} to allowed_origins in sendback.yaml.`);
    return;
  }
  const make = (tag, properties, style) => {
    const node = Object.assign(document.createElement(tag), properties);
    Object.assign(node.style, { position: "fixed", right: "16px", zIndex: 2147483000, border: 0, boxShadow: "0 6px 28px #0004" }, style);
    return node;
  };
  const frame = make("iframe", { title: `${title} · ${shop.name}`, allow: "microphone" }, {
    display: "none", bottom: "80px", width: "min(400px, 100vw - 32px)", height: "min(680px, 100dvh - 96px)", borderRadius: "18px",
  });
  const button = make("button", { type: "button", textContent: title, ariaExpanded: "false" }, {
    bottom: "16px", height: "48px", padding: "0 22px", borderRadius: "24px", background: shop.colour, color: shop.ink,
    font: "600 15px system-ui, sans-serif", cursor: "pointer",
  });
  // The storefront's own storage says whether the chat was open, and holds its session where the frame's is blocked.
  const stored = (key, value) => {
    try {
      return value === undefined ? sessionStorage.getItem(`sendback-${key}`) : sessionStorage.setItem(`sendback-${key}`, value);
    } catch {
      return null;
    }
  };
  const toggle = (opening) => {
    const fragment = Object.entries({ customer_token: script.dataset.customerToken, session: stored("session") });
    // Loaded when it is first opened, so that it costs the storefront nothing until then.
    if (!frame.src) frame.src = new URL(`./?language=${language}#${new URLSearchParams(fragment.filter(([, value]) => value))}`, script.src);
    frame.style.display = opening ? "block" : "none";
    Object.assign(button, { ariaExpanded: String(opening), textContent: opening ? close : title });
    stored("open", opening ? "yes" : "");
  };
  button.addEventListener("click", () => {
    toggle(button.ariaExpanded === "false");
    if (button.ariaExpanded === "true") frame.focus();
  });
  addEventListener("message", (event) => {
    if (event.source === frame.contentWindow) stored("session", JSON.stringify(event.data.session));
  });
  const add = () => {
    document.body.append(frame, button);
    if (stored("open")) toggle(true);
  };
  document.body ? add() : addEventListener("DOMContentLoaded", add);
})();
