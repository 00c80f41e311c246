// Shares a result by the best means that the device allows.
import { say } from "./message.js";

export function listenForSharing() {
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-share]");
    if (button) share(document.getElementById(button.dataset.share), button);
  });
}

async function share(field, button) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ text: field.value });
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  try {
    await navigator.clipboard.writeText(field.value);
    say("Copied to the clipboard.", "spoken");
    confirmOn(button);
  } catch {
    field.closest("label").classList.add("shown");
    field.focus();
    field.select();
  }
}

function confirmOn(button) {
  button.dataset.label ??= button.textContent;
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
}
