// What every play page does with its board, whether the server or the browser is the judge.
import { throwConfetti } from "./device/confetti.js";
import { listenForMute, sounds } from "./device/sound.js";
import { listenForKeys, takesGuesses } from "./keys.js";
import { say } from "./message.js";
import { Typing } from "./typing.js";

export function setTable() {
  const typing = new Typing(document.getElementById("word"));
  listenForKeys(typing);
  listenForMute(document.getElementById("mute"));
  typing.tidy();
  if (takesGuesses()) settleFocus(typing);

  // Help that was opened by pointer is only there to be read, so typing carries on beneath it.
  document.querySelector("[popovertarget=help]").addEventListener("click", (event) => {
    if (event.detail && takesGuesses()) setTimeout(() => typing.input.focus({ preventScroll: true }));
  });
  // A popover that isn't a dialog opens in silence unless it is given the focus.
  const focusSummary = ({ target }) => target.matches("#knowledge:popover-open") && target.focus();
  document.addEventListener("toggle", focusSummary, { capture: true });
  // The greeting for a returning player goes stale, but a change to a focused input is spoken.
  typing.input.addEventListener("blur", () => document.getElementById("so-far")?.remove());
  return typing;
}

/** Calls `judge` when a word of the right length is entered. */
export function onGuess(typing, judge) {
  typing.input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    closeDialogs();
    if (typing.word.length === typing.length) judge();
    else if (typing.word) refuse(document.getElementById("word-length").textContent);
  });
}

export function settleFocus(typing) {
  const heading = document.getElementById("result-heading");
  if (heading) {
    typing.clear();
    heading.focus();
  } else if (document.activeElement === document.body || !document.activeElement.checkVisibility()) {
    typing.input.focus({ preventScroll: true });
  }
  const board = document.getElementById("board");
  const row = takesGuesses() ? board.querySelector(".current") : board.lastElementChild;
  if (row) board.scrollTop = row.offsetTop + 2 * row.offsetHeight - board.clientHeight;
}

export function closeDialogs() {
  document.querySelectorAll(":popover-open").forEach((dialog) => dialog.hidePopover());
}

export function refuse(reason) {
  say(reason, "refusal");
  showRefusal();
}

export function showRefusal() {
  sounds.refusal();
  const row = document.querySelector("#board .current");
  row?.classList.add("refused");
  row?.addEventListener("animationend", () => row.classList.remove("refused"), { once: true });
}

/** The sound of the latest marks, and a celebration if they win. */
export function greetMarks() {
  const row = [...document.querySelectorAll("#board .marked")].at(-1);
  const tiles = [...row.querySelectorAll(".tile")];
  sounds.flip(tiles.map((tile) => tile.classList[1]));
  if (tiles.every((tile) => tile.matches(".correct"))) {
    sounds.win();
    throwConfetti();
  }
}
