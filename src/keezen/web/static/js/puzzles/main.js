// A puzzle's page.

import { offerCopying } from "../copy.js";
import { byId } from "../dom.js";
import { profileToken, storedProfileToken } from "../profile/token.js";
import { post } from "../request.js";
import { ignoreDoubleTaps } from "../taps.js";
import { Solving } from "./solving.js";

const { series } = byId("game").dataset;

new Solving(async (command, body) => {
  const token = command === "try" ? await profileToken() : storedProfileToken();
  return post(`/page/puzzles/${command}`, { series, ...body }, token);
});
ignoreDoubleTaps("#game");
offerCopying();
