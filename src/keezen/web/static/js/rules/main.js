// The rules page: the cards at a glance, the search, and each rule's examples.

import { cardFace, SUITS } from "../cards.js";
import { byId, el, fill } from "../dom.js";
import { connectExamples } from "./examples.js";
import { connectSearch } from "./search.js";

const CARDS = [
  ["A", "enter"],
  ["K", "enter"],
  ["Q", "walk"],
  ["J", "jack"],
  ["7", "seven"],
  ["4", "four"],
  ["9", "walk"],
];

fill(
  byId("cards"),
  ...CARDS.map(([rank, rule], i) =>
    el("a", { href: `#${rule}` }, cardFace({ rank, suit: SUITS[i % 4] }, "explained")),
  ),
);

const sections = [...byId("rules").querySelectorAll("section")];
for (const section of sections) connectExamples(section);
connectSearch(sections);
