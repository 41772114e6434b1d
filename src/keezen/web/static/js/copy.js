import { t } from "./texts.js";

export function offerCopying() {
  for (const box of document.querySelectorAll("[data-copy]")) {
    const [field, button] = [box.querySelector("input"), box.querySelector("button")];
    button?.addEventListener("click", () => {
      field?.select();
      // The clipboard API needs a secure context, which a phone in a hall does not have.
      if (!document.execCommand("copy")) return;
      button.textContent = t("site.copied");
      setTimeout(() => {
        button.textContent = t("site.copy");
      }, 2000);
    });
  }
}
