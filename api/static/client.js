// Talks to the API.

import { keep, session } from "./session.js";

// Longer than a turn can hold its conversation. Sending a photo or a recording takes time too.
const PATIENCE_MS = 20_000;
const FILE_PATIENCE_MS = 90_000;
// After this long the server has forgotten who they are, and the storefront's word is needed again.
const PROOF_MS = 3_600_000;

export class Problem extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

async function request(path, body) {
  const isFile = body instanceof Blob;
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": isFile ? body.type : "application/json", ...(session && { Authorization: `Bearer ${session.token}` }) },
    body: isFile ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(isFile ? FILE_PATIENCE_MS : PATIENCE_MS),
  });
  const data = response.status === 204 ? null : await response.json();
  if (!response.ok) throw new Problem(response.status, data.detail);
  return data;
}

export const forget = () => keep(null);
export const forgetIfSignedIn = () => session?.email && forget();
export const noteHandoff = (withStaff) => session && keep({ ...session, withStaff });
const isStillProved = () => Date.now() - session.spokeAt < PROOF_MS;

async function open(customerToken, email) {
  const opened = await request("v1/conversations", { customer_token: customerToken, language: document.documentElement.lang });
  keep({ ...opened, email, spokeAt: Date.now() });
}

// The same customer keeps their chat from page to page of a storefront, though each page has a new token.
export async function signIn(customerToken) {
  const { email } = JSON.parse(atob(customerToken.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));
  if (session?.email === email && (isStillProved() || session.withStaff)) return;
  forget();
  await open(customerToken, email);
}

// A message keeps its id through every retry, so the server acts on it once.
export async function send({ recording, photo, ...message }) {
  if (!session) await open();
  if (isStillProved()) keep({ ...session, spokeAt: Date.now() });
  const query = new URLSearchParams(Object.entries(message).filter(([, value]) => value));
  for (let attempt = 1; ; attempt++) {
    try {
      if (recording) return await request(`v1/conversations/${session.id}/audio?${query}`, recording);
      if (photo) return { reply: await request(`v1/conversations/${session.id}/photos?${query}`, photo) };
      return { reply: await request(`v1/conversations/${session.id}/messages`, message) };
    } catch (error) {
      const mayPass = error instanceof Problem ? [409, 503].includes(error.status) : error.name !== "TimeoutError";
      if (!mayPass || attempt === 3) throw error;
      await new Promise((resolve) => setTimeout(resolve, 500 * attempt));
    }
  }
}

export async function transcript() {
  return session ? (await request(`v1/conversations/${session.id}/messages`)).items : [];
}

export async function demoEmails() {
  return session ? request(`demo/${session.id}/emails`) : [];
}

export async function section({ document, version, section }) {
  return (await request(`v1/passages?${new URLSearchParams({ document, version, section })}`)).paragraphs;
}

export const rate = (answer, helpful) => request(`v1/conversations/${session.id}/feedback`, { answer_id: answer, helpful });
