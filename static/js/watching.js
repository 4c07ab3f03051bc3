// The watcher's board, which follows a contest into its next match.

import "./shared/awake.js";
import { on } from "./shared/events.js";
import { stayLive } from "./shared/live.js";
import { tell } from "./shared/notice.js";

const LOST = {
  403: "This watch link has ended. Ask the players for a new one.",
  404: "This match has been deleted. Ask the players for a new watch link.",
};
const next = () => document.getElementById("watch-next");
const cameToLookBack = Boolean(next());

on("link", (status) => tell("link", LOST[status]));
on("drawn", () => next() && !cameToLookBack && location.replace(next().href));
stayLive();
