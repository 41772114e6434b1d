// A phone lets go of the last round: its scanned table, and wherever the page was scrolled to.

/** @param {import("./live.js").Live} live */
export function followDraws(live) {
  /** @type {string | undefined} */
  let seen;
  live.addEventListener("shown", () => {
    const { round = "", draw } = document.getElementById("phone")?.dataset ?? {};
    const address = new URL(location.href);
    if (address.searchParams.has("table") && !address.searchParams.has("round")) {
      address.searchParams.set("round", round);
      history.replaceState(null, "", address);
      live.reopen();
    }
    const isNews = seen && draw && draw !== seen;
    seen = draw;
    if (!isNews) return;
    if ((address.searchParams.get("view") ?? "me") !== "me") live.go("?view=me");
    scrollTo(0, 0);
  });
}
