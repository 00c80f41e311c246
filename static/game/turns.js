// Sends moves one at a time, and deals with what comes back.
import { Reconnection } from "./device/reconnection.js";
import { takesGuesses } from "./keys.js";
import { say } from "./message.js";
import { closeDialogs, greetMarks, onGuess, settleFocus, showRefusal } from "./table.js";

const OFFLINE = "No connection. Your letters are kept, and play resumes when it returns.";
const FAILED = "The site couldn’t do that just now. Try again.";

export function sendTurns(typing) {
  const guessForm = document.getElementById("guess-form");
  const moveForm = document.getElementById("move-form");
  let isBusy = false;
  /** The hint, mode or other button that has been pressed and not yet answered. */
  let pressed = null;
  /** The word or button whose request met no connection. */
  let unsent = {};

  // One at a time, since each move must say which position it follows.
  const sendNext = () => {
    const form = typing.entered.length ? guessForm : pressed && moveForm;
    if (isBusy || !form) return;
    isBusy = true;
    htmx.trigger(form, "send");
  };

  // Sending again is safe: the position tells the server if it has had this move already.
  const reconnection = new Reconnection(() => {
    if (isBusy) return;
    say("Connected again.");
    // A word that has since been changed is no longer the player's guess.
    if (unsent.word === typing.word) typing.enter();
    pressed = unsent.move ?? null;
    unsent = {};
    sendNext();
  });

  addEventListener("offline", () => {
    if (!takesGuesses()) return;
    say(OFFLINE, "refusal");
    reconnection.wait();
  });

  onGuess(typing, () => {
    typing.enter();
    sendNext();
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
    const isGuess = target === guessForm;
    const isRefused = xhr.getResponseHeader("X-Refused") !== null;
    const isAccepted = successful && !isRefused;
    if (xhr.status === 0) {
      unsent = isGuess ? { word: typing.entered[0] } : { ...unsent, move: pressed };
      reconnection.wait();
    } else {
      unsent = {};
      reconnection.stop();
    }
    if (!successful) say(failureMessage(xhr), "refusal");
    if (!isGuess) pressed = null;
    else if (isAccepted) typing.accepted();
    else typing.returned();
    typing.draw();
    if (isGuess && isRefused) showRefusal();
    if (isGuess && isAccepted) greetMarks();
    if (successful) settleFocus(typing);
    if (document.getElementById("result-heading")) dispatchEvent(new Event("play-finished"));
    isBusy = false;
    // htmx frees the form only after this event.
    queueMicrotask(sendNext);
  };
  guessForm.addEventListener("htmx:afterRequest", afterRequest);
  moveForm.addEventListener("htmx:afterRequest", afterRequest);
}

function failureMessage(xhr) {
  if (xhr.status === 0) return OFFLINE;
  // Only the site words its errors as plain text; a proxy's page is no use to a player.
  const isOurs = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return (isOurs && xhr.responseText) || FAILED;
}
