import { post } from "../request.js";
import { Actions } from "../tournament/actions.js";

new Actions({
  send: (command, body) => post(`/page/clubs/${command}`, body),
  go: (address) => location.assign(address),
});
