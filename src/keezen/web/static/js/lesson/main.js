// The lesson's page.

import { byId, ignoreDoubleTaps } from "../dom.js";
import { Lesson } from "./lesson.js";

new Lesson(JSON.parse(byId("tasks").textContent ?? "[]"));
ignoreDoubleTaps("#game");
