// The front page leads to "This computer" only in a browser that may well be the owner's.

import { byId } from "../dom.js";
import { tokenFor } from "../tokens.js";

const link = byId("to-computer", HTMLAnchorElement);
const isHere = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
link.hidden = !(tokenFor("owner") || (isHere && matchMedia("(min-width: 48rem)").matches));
// Without storage, the token has stayed in the address.
if (location.hash.startsWith("#token=")) link.hash = location.hash;
