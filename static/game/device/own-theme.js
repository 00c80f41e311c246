// Themes an offline page before it is first drawn. A module would run too late for that.
try {
  const theme = JSON.parse(localStorage.getItem("wordded-theme"));
  const root = document.documentElement;
  if (theme) root.dataset.theme = theme;
  if (theme === "neon") {
    const href = document.currentScript.dataset.neon;
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, blocking: "render" }));
  }
  for (const bar of document.querySelectorAll("[name=theme-color]")) bar.content = getComputedStyle(root).backgroundColor;
} catch {
  // With no storage, the page follows the device.
}
