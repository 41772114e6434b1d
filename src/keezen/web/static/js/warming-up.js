import { Refused } from "./request.js";

const PAUSE = 2000;
const MOST_TRIES = 150;

/**
 * Asks the champion again for as long as it is warming up.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {() => boolean} waiting called before and after each pause; false gives up
 */
export async function onceWarm(ask, waiting) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      const warmingUp = error instanceof Refused && error.code === "stale";
      if (!(warmingUp && tries < MOST_TRIES && waiting())) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
      if (!waiting()) throw error;
    }
  }
}
