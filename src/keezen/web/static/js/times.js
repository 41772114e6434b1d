// Writes the server's moments as the reader's own clock and calendar have them.

const locale = document.documentElement.lang === "en" ? "en-GB" : "nl";
/** @type {Intl.DateTimeFormatOptions} */
const date = { day: "numeric", month: "short" };
const day = new Intl.DateTimeFormat(locale, { ...date, year: "numeric" });
const minute = new Intl.DateTimeFormat(locale, { ...date, hour: "2-digit", minute: "2-digit" });

/** @param {Element} root */
export function writeTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const format = { day, minute }[time.dataset.shows ?? ""];
    if (format) time.textContent = format.format(new Date(time.dateTime));
  }
}
