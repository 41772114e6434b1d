// Asks what the champion would play, and asks again for as long as it is warming up.

import { post, Refused } from "../request.js";

/** @import { Question } from "./types.js" */

const PAUSE = 2000;
const MOST_TRIES = 150;

/**
 * @param {Question} question
 * @param {() => boolean} waiting called before each pause; false gives up
 * @returns {Promise<{rank: string | null, move: string}>}
 */
export async function askChampion(question, waiting) {
  for (let tries = 1; ; tries++) {
    try {
      return await post("/page/referee/advice", question);
    } catch (error) {
      const warmingUp = error instanceof Refused && error.code === "stale";
      if (!(warmingUp && tries < MOST_TRIES && waiting())) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  }
}
