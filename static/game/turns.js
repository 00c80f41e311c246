// Sends moves one at a time, and deals with what comes back.
import { takesGuesses } from "./keys.js";
import { say } from "./message.js";

const OFFLINE = "No connection. Your letters are kept: try again.";
const FAILED = "The site couldn’t do that just now. Try again.";

export function sendTurns(typing) {
  const guessForm = document.getElementById("guess-form");
  let isBusy = false;

  const sendNext = () => {
    if (!isBusy && typing.entered.length) htmx.trigger(guessForm, "guess");
  };

  guessForm.addEventListener("submit", (event) => {
    event.preventDefault();
    closeDialogs();
    if (typing.word.length === typing.length) {
      typing.enter();
      sendNext();
    } else if (typing.word) {
      say(document.getElementById("word-length").textContent, "refusal");
      shake();
    }
  });

  guessForm.addEventListener("htmx:configRequest", (event) => {
    event.detail.parameters.word = typing.entered[0];
  });

  // A second move must wait for the first, since it has to say which position it follows.
  let waiting = null;
  document.getElementById("move-form").addEventListener("htmx:confirm", (event) => {
    closeDialogs();
    if (!isBusy) return;
    event.preventDefault();
    if (typing.entered.length) waiting = event.detail.triggeringEvent.submitter.value;
  });

  document.addEventListener("htmx:beforeSend", () => (isBusy = true));

  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    const { xhr, successful } = detail;
    const isRefused = xhr.getResponseHeader("X-Refused") !== null;
    const wasGuess = detail.requestConfig.elt === guessForm;
    isBusy = false;
    if (!successful) say(failureMessage(xhr), "refusal");
    if (wasGuess && successful && !isRefused) typing.accepted();
    else if (wasGuess) typing.returned();
    else typing.draw();
    if (wasGuess && isRefused) shake();
    if (successful) settleFocus(typing);
    // htmx frees a form only after this event.
    queueMicrotask(() => {
      if (waiting && !typing.entered.length) pressMove(waiting);
      if (!typing.entered.length) waiting = null;
      sendNext();
    });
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

function pressMove(value) {
  document.querySelector(`[form="move-form"][value="${value}"]`)?.click();
}

function failureMessage(xhr) {
  if (xhr.status === 0) return OFFLINE;
  // Only the site words its errors as plain text; a proxy's page is no use to a player.
  const isOurs = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return (isOurs && xhr.responseText) || FAILED;
}

function closeDialogs() {
  document.querySelectorAll(":popover-open").forEach((dialog) => dialog.hidePopover());
}

function shake() {
  const row = document.querySelector("#board .current");
  row?.classList.add("refused");
  row?.addEventListener("animationend", () => row.classList.remove("refused"), { once: true });
}
