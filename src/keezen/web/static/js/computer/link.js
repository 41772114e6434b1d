// A page leads to "This computer" only in a browser that may well be the owner's.

import { byId } from "../dom.js";
import { storedToken, tokenFor } from "../tokens.js";

const link = byId("to-computer", HTMLAnchorElement);
// On any other page, a token in the address is an organiser's.
const isFront = location.pathname === "/";
const token = isFront ? tokenFor("owner") : storedToken("owner");
const isHere = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
link.hidden = !(token || (isHere && matchMedia("(min-width: 48rem)").matches));
// Without storage, the token has stayed in the address.
if (isFront && location.hash.startsWith("#token=")) link.hash = location.hash;
