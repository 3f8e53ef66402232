// Talks to the server, and keeps this browser's seats and preferences.

export class Refusal extends Error {
  /** @param {number} status @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** A GET, or a POST if there is a body.
 * @param {string} path @param {string} [token] @param {object} [body] @param {AbortSignal} [signal] */
async function request(path, token, body, signal) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal,
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ detail: response.statusText }));
  throw new Refusal(response.status, refusal.detail);
}

/** @param {string} path @param {string} [token] @param {object} [body] */
export const call = async (path, token, body) => (await request(path, token, body)).json();

/** @param {string} path @param {string} token @param {string} name */
export async function download(path, token, name) {
  const href = URL.createObjectURL(await (await request(path, token)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** @param {unknown} error */
export const explain = (error) => (error instanceof Refusal ? error.message : "The server cannot be reached.");

const RETRY_MS = 500;
const SILENCE_MS = 40_000;

/** Follows a stream of server-sent events, reconnecting until the server refuses for good.
 * @param {string} path @param {string} token
 * @param {(update: Update) => Promise<void>} onUpdate @param {() => void} onLost */
export async function follow(path, token, onUpdate, onLost) {
  for (;;) {
    const silence = new AbortController();
    try {
      const response = await request(path, token, undefined, silence.signal);
      const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
      for (let pending = ""; ; ) {
        const watchdog = setTimeout(() => silence.abort(), SILENCE_MS);
        const { value, done } = await reader.read().finally(() => clearTimeout(watchdog));
        if (done) break;
        const events = (pending + value).split("\n\n");
        pending = events.pop() ?? "";
        for (const event of events) if (event.startsWith("data: ")) await onUpdate(JSON.parse(event.slice(6)));
      }
    } catch (error) {
      if (error instanceof Refusal && error.status < 500) throw error;
    }
    silence.abort();
    onLost();
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export const recall = (name, otherwise) => JSON.parse(localStorage.getItem(`searoom.${name}`) ?? "null") ?? otherwise;

/** @param {string} name @param {unknown} value */
export const remember = (name, value) => localStorage.setItem(`searoom.${name}`, JSON.stringify(value));

/** The seat that this browser holds in a game. @param {string} id @returns {Kept | null} */
export const keptSeat = (id) => recall(`seat.${id}`, null);

/** @param {string} id @param {Kept} kept */
export const keepSeat = (id, kept) => remember(`seat.${id}`, kept);

/** Every seat that this browser holds, as its token by game id. */
export const keptTokens = () =>
  Object.fromEntries(
    Object.keys(localStorage)
      .filter((name) => name.startsWith("searoom.seat."))
      .map((name) => name.slice("searoom.seat.".length))
      .map((id) => [id, keptSeat(id)?.token]),
  );

/** Keeps a seat that the server has issued, and goes to it. Any other is kept as an invitation.
 * @param {Seats} seats @param {Partial<Kept>} [kept] */
export function openSeat({ id, tokens, links }, kept = {}) {
  const seat = kept.seat && kept.seat in tokens ? kept.seat : Object.keys(tokens)[0];
  const invitation = !kept.shared && Object.entries(links).find(([name]) => name !== seat)?.[1];
  const shared = kept.shared && { ...kept.shared, ...tokens };
  keepSeat(id, { ...kept, ...(invitation && { invitation }), seat, token: tokens[seat], shared });
  location.href = `/play/${id}#${tokens[seat]}`;
}
