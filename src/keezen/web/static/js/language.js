// The link to the other language keeps the address as it is now, with any key after the #.

import { byId } from "./dom.js";

const link = byId("language", HTMLAnchorElement);
link.addEventListener("click", () => {
  const address = new URL(location.href);
  address.searchParams.set("lang", link.lang);
  link.href = address.href;
});
