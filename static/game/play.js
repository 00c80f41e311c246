import { listenForSharing } from "./share.js";
import { setTable } from "./table.js";
import { sendTurns } from "./turns.js";

sendTurns(setTable());
listenForSharing();

// A page brought back from the browser's cache may show a board that has since moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
