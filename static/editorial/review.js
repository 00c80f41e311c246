// One key for each decision. A control's aria-keyshortcuts names its key.

const note = document.getElementById("note");
/** The button that is waiting for a note. */
let waiting = null;

document.addEventListener("keydown", (event) => {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (event.target === note) {
    if (event.key === "Enter" && hasModifier) waiting?.click();
    if (event.key === "Escape") note.blur();
    return;
  }
  // A key that is held down must not approve the next round unread.
  if (hasModifier || event.repeat || event.target.matches("input, select, textarea")) return;
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!control) return;
  event.preventDefault();
  control.click();
});

for (const button of document.querySelectorAll("[data-needs-note]")) {
  button.addEventListener("click", (event) => {
    if (note.value.trim()) return;
    event.preventDefault();
    waiting = button;
    note.focus();
  });
}
