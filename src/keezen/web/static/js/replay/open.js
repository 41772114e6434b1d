import { byId, el } from "../dom.js";
import { attempt, post } from "../request.js";
import { sayWithRule } from "../rule-link.js";
import { t } from "../texts.js";
import { withinLimit } from "../tournament/actions.js";

const LONGEST_QUOTE = 120;
const NAMES_A_LINE = new RegExp(`^${t("record.line", { line: "(\\d+)", fault: "" })}`);

const file = byId("file", HTMLInputElement);
const box = byId("text", HTMLTextAreaElement);

/** @param {Blob} content */
async function open(content) {
  const opened = await attempt(
    async () => location.assign((await post("/page/replays/open", withinLimit(content, file))).go),
    (message, _code, rule) => sayWithRule(byId("problem"), message, rule),
  );
  const line = !opened && NAMES_A_LINE.exec(byId("problem").textContent ?? "")?.[1];
  if (!line || content.size > Number(file.dataset.limit)) return;
  await attempt(
    async () => {
      box.value = (await post("/page/replays/text", content)).text;
      pointAt(Number(line) - 1);
    },
    // A picture or a spreadsheet has no line to mend, and the first refusal has said why.
    () => {},
  );
}

/** @param {number} index */
function pointAt(index) {
  const lines = box.value.split("\n");
  const line = lines[index];
  if (!line?.trim()) return;
  const quote = line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
  byId("problem").append(el("samp", { class: "bad-line" }, quote));
  const start = lines.slice(0, index).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + line.length);
  box.scrollTo(0, ((index + 0.5) * box.scrollHeight) / lines.length - box.clientHeight / 2);
}

file.addEventListener("change", async () => {
  if (file.files?.[0]) await open(file.files[0]);
  file.value = "";
});
byId("paste").addEventListener("submit", (event) => {
  event.preventDefault();
  void open(new Blob([box.value]));
});
