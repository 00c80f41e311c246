import { listenForKeys, takesGuesses } from "./keys.js";
import { listenForSharing } from "./share.js";
import { sendTurns, settleFocus } from "./turns.js";
import { Typing } from "./typing.js";

const typing = new Typing(document.getElementById("word"));
listenForKeys(typing);
sendTurns(typing);
listenForSharing();
typing.tidy();
if (takesGuesses()) settleFocus(typing);

// Help that was opened by pointer is only there to be read, so typing carries on beneath it.
document.querySelector("[popovertarget=help]").addEventListener("click", (event) => {
  if (event.detail && takesGuesses()) setTimeout(() => typing.input.focus({ preventScroll: true }));
});

// A page brought back from the browser's cache may show a board that has since moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
