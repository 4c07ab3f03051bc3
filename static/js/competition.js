// A competition's page follows its matches.

import { stayLive } from "./shared/live.js";

stayLive();
