import { t } from "./texts.js";

export function offerCopying() {
  addEventListener("click", ({ target: button }) => {
    if (!(button instanceof HTMLButtonElement && button.matches("[data-copy] button"))) return;
    button.parentElement?.querySelector("input")?.select();
    button.parentElement?.querySelector("textarea")?.select();
    // The clipboard API needs a secure context, which a phone in a hall does not have.
    if (!document.execCommand("copy")) return;
    button.dataset.label ??= button.textContent ?? "";
    button.textContent = t("site.copied");
    setTimeout(() => {
      button.textContent = button.dataset.label ?? "";
    }, 2000);
  });
}
