// The lesson's page.

import { byId } from "../dom.js";
import { ignoreDoubleTaps } from "../taps.js";
import { Lesson } from "./lesson.js";

new Lesson(JSON.parse(byId("tasks").textContent ?? "[]"));
ignoreDoubleTaps("#game");
