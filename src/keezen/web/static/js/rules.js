import { cardFace, SUITS } from "./cards.js";
import { byId, fill } from "./dom.js";

const cards = ["A", "K", "Q", "J", "7", "4", "9"].map((rank, i) => ({ rank, suit: SUITS[i % 4] }));
fill(byId("cards"), ...cards.map((card) => cardFace(card, "explained")));
