import { post } from "../request.js";
import { Actions } from "./actions.js";
import { followScoring } from "./example.js";

new Actions({
  send: (command, body) => post(`/page/tournaments/${command}`, body),
  go: (address) => location.assign(address),
});
followScoring();
