// Shows how far a long import has got, while the browser waits for its page.

const form = document.getElementById("import");
const panel = document.getElementById("progress");

async function poll() {
  const { done, total } = await (await fetch(form.dataset.progress)).json();
  if (!total) return;
  Object.assign(panel.querySelector("progress"), { max: total, value: done });
  panel.querySelector("span").textContent =
    done < total ? `Checked ${done.toLocaleString()} of ${total.toLocaleString()} rows…` : "Finishing…";
}

form.addEventListener("submit", () => {
  panel.hidden = false;
  setInterval(() => poll().catch(() => {}), 700);
});
