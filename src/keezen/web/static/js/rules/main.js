// The rules page: the cards at a glance, the search, and each rule's examples.

import { cardFace, SUITS } from "../cards.js";
import { byId } from "../dom.js";
import { connectExamples } from "./examples.js";
import { connectSearch } from "./search.js";

for (const [i, link] of [...byId("cards").querySelectorAll("a")].entries()) {
  link.append(cardFace({ rank: link.dataset.rank ?? "", suit: SUITS[i % 4] }, "explained"));
}

const sections = [...byId("rules").querySelectorAll("section")];
for (const section of sections) connectExamples(section);
connectSearch(sections);
