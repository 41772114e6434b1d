import { el, say } from "./dom.js";
import { t } from "./texts.js";

/**
 * Says something, with a link to the rule behind it. It opens beside the page, so nothing is lost.
 * @param {Element} element
 * @param {string} text
 * @param {string | null} [rule]
 */
export function sayWithRule(element, text, rule) {
  const label = text && rule ? t("site.see-rule") : "";
  // An unchanged text is left alone, so that a screen reader does not repeat it.
  if (element.textContent === (label ? `${text} ${label}` : text)) return;
  say(element, text);
  if (label) element.append(" ", el("a", { href: `/rules#${rule}`, target: "_blank" }, label));
}
