// Sends moves one at a time, and deals with what comes back.
import { takesGuesses } from "./keys.js";
import { say } from "./message.js";

const OFFLINE = "No connection. Your letters are kept: try again.";
const FAILED = "The site couldn’t do that just now. Try again.";

export function sendTurns(typing) {
  const guessForm = document.getElementById("guess-form");
  const moveForm = document.getElementById("move-form");
  let isBusy = false;
  /** The hint, mode or other button that has been pressed and not yet answered. */
  let pressed = null;

  // One at a time, since each move must say which position it follows.
  const sendNext = () => {
    const form = typing.entered.length ? guessForm : pressed && moveForm;
    if (isBusy || !form) return;
    isBusy = true;
    htmx.trigger(form, "send");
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

  moveForm.addEventListener("submit", (event) => {
    event.preventDefault();
    closeDialogs();
    pressed ??= event.submitter.value;
    sendNext();
  });

  guessForm.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.parameters.word = typing.entered[0];
  });
  moveForm.addEventListener("htmx:configRequest", ({ detail }) => {
    detail.parameters.move = pressed;
  });

  const afterRequest = ({ target, detail: { xhr, successful } }) => {
    const isRefused = xhr.getResponseHeader("X-Refused") !== null;
    if (!successful) say(failureMessage(xhr), "refusal");
    if (target === moveForm) pressed = null;
    else if (successful && !isRefused) typing.accepted();
    else typing.returned();
    typing.draw();
    if (target === guessForm && isRefused) shake();
    if (successful) settleFocus(typing);
    isBusy = false;
    // htmx frees the form only after this event.
    queueMicrotask(sendNext);
  };
  guessForm.addEventListener("htmx:afterRequest", afterRequest);
  moveForm.addEventListener("htmx:afterRequest", afterRequest);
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
