/** Show a line above the board. It is the page's one live region, so it is spoken too. */
export function say(text, className = "") {
  const line = Object.assign(document.createElement("span"), { textContent: text, className });
  document.getElementById("message").replaceChildren(line);
  document.getElementById("aside").replaceChildren();
}
