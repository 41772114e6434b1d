import { el } from "./dom.js";
import { t } from "./texts.js";
import { storedToken } from "./tokens.js";

const PATIENCE = 30_000;

/** The server said no, or did not answer. The message is fit to show. */
export class Refused extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {string | null} rule
   */
  constructor(code, message, rule = null) {
    super(message);
    this.code = code;
    this.rule = rule;
  }
}

/**
 * @template T
 * @param {string} path
 * @param {object} body a file or other Blob goes as it is, anything else as JSON
 * @param {string | null} token
 * @param {(response: Response) => Promise<T>} read
 * @param {string | null} owner the token that the server's storage cap does not hold for
 * @returns {Promise<T>}
 */
async function exchange(path, body, token, read, owner = null) {
  const raw = body instanceof Blob;
  const headers = new Headers({ "Content-Type": `application/${raw ? "octet-stream" : "json"}` });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (owner) headers.set("X-Owner", encodeURIComponent(owner));
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  let refusal;
  try {
    const content = raw ? body : JSON.stringify(body);
    const response = await fetch(path, {
      method: "POST",
      headers,
      body: content,
      // Under the page's own policy, some browsers would send "Origin: null".
      referrerPolicy: "same-origin",
      signal: giveUp.signal,
    });
    if (response.ok) return await read(response);
    refusal = await response.json();
  } catch {
    throw new Refused("unreachable", t("site.unreachable"));
  } finally {
    clearTimeout(timer);
  }
  if (refusal.error === "full" && !owner && storedToken("owner")) {
    return exchange(path, body, token, read, storedToken("owner"));
  }
  throw new Refused(refusal.error, refusal.message, refusal.rule);
}

/**
 * @param {string} path
 * @param {object} body
 * @param {string | null} token
 * @returns {Promise<any>}
 */
export function post(path, body = {}, token = null) {
  return exchange(path, body, token, (response) => response.json());
}

/**
 * @param {string} path
 * @param {string | null} token
 */
export function download(path, token) {
  return exchange(path, {}, token, async (response) => {
    saveAs(await response.blob(), response.headers.get("Content-Disposition")?.split('"')[1]);
  });
}

/**
 * @param {Blob} content
 * @param {string | undefined} name
 */
export function saveAs(content, name) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE);
}

/**
 * Runs a request and hands a refusal's words to `complain`.
 * @param {() => Promise<unknown>} request
 * @param {(message: string, code: string, rule: string | null) => void} complain
 * @returns {Promise<boolean>} whether it went through
 */
export async function attempt(request, complain) {
  try {
    await request();
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    complain(error.message, error.code, error.rule);
    return false;
  }
}
