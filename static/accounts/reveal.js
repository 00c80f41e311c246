// A long password is easy to mistype, and a few mistakes pause sign-in.
const reveal = document.querySelector("#reveal");
const box = reveal.querySelector("input");
const fields = box.form.querySelectorAll("input[type=password]");

function show(isShown) {
  box.checked = isShown;
  for (const field of fields) field.type = isShown ? "text" : "password";
}

for (const field of fields) Object.assign(field, { spellcheck: false, autocapitalize: "none" });
box.addEventListener("change", () => show(box.checked));
// A browser would remember a text field's value as a suggestion.
box.form.addEventListener("submit", () => show(false));
reveal.hidden = false;
