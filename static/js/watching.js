// The watcher's board.

import "./awake.js";
import { stayLive } from "./board.js";

stayLive();
