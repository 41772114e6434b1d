import { byId } from "./dom.js";

// A link to the same page would lose the token after the #.
byId("retry").addEventListener("click", () => location.reload());
