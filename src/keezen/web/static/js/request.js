import { t } from "./texts.js";

const PATIENCE = 15_000;

/** The server said no, or did not answer. The message is fit to show. */
export class Refused extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {string} path
 * @param {object} body
 * @param {string | null} token
 * @returns {Promise<any>}
 */
export async function post(path, body = {}, token = null) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  let response;
  let answer;
  try {
    const options = { method: "POST", headers, body: JSON.stringify(body), signal: giveUp.signal };
    response = await fetch(path, options);
    answer = await response.json();
  } catch {
    throw new Refused("unreachable", t("site.unreachable"));
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refused(answer.error, answer.message);
  return answer;
}

/**
 * Runs a request and hands a refusal's words to `complain`.
 * @param {() => Promise<unknown>} request
 * @param {(message: string) => void} complain
 * @returns {Promise<boolean>} whether it went through
 */
export async function attempt(request, complain) {
  try {
    await request();
    return true;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    complain(error.message);
    return false;
  }
}
