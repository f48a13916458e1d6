// Talks to the API. The conversation lives in sessionStorage: it survives a reload, but not a shared computer's next user.

const KEY = "sendback";
let session = JSON.parse(sessionStorage.getItem(KEY));

export class Problem extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

async function request(path, body) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...(session && { Authorization: `Bearer ${session.token}` }) },
    body: body && JSON.stringify(body),
  });
  const data = await response.json();
  if (!response.ok) throw new Problem(response.status, data.detail);
  return data;
}

export function forget() {
  session = null;
  sessionStorage.removeItem(KEY);
}

export async function open(customerToken) {
  session = await request("v1/conversations", customerToken ? { customer_token: customerToken } : {});
  sessionStorage.setItem(KEY, JSON.stringify(session));
}

// A message keeps its id through every retry, so the server acts on it once.
export async function send(message) {
  if (!session) await open();
  for (let attempt = 1; ; attempt++) {
    try {
      return await request(`v1/conversations/${session.id}/messages`, message);
    } catch (error) {
      const mayPass = !(error instanceof Problem) || error.status === 409;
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
