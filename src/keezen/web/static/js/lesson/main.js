// The lesson's page.

import { markWhenCramped } from "../cramped.js";
import { byId } from "../dom.js";
import { ignoreDoubleTaps } from "../taps.js";
import { Lesson } from "./lesson.js";

markWhenCramped(byId("bar"), 19.5);
new Lesson(JSON.parse(byId("tasks").textContent ?? "[]"));
ignoreDoubleTaps("#game");
