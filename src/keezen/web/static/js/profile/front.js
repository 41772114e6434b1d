// The front page takes in what this browser has played, also before there were profiles.

import { takeIn } from "./take-in.js";

void takeIn();
