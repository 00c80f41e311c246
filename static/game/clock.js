// The day turns by the server's clock. This only tells it the zone, and counts down to midnight.

const HOUR = 3_600_000;
const form = document.getElementById("clock");

class Countdown extends HTMLElement {
  connectedCallback() {
    this.countFrom(Number(this.dataset.seconds));
    this.timer = setInterval(() => this.tick(), 1000);
  }

  disconnectedCallback() {
    clearInterval(this.timer);
  }

  countFrom(seconds) {
    // By the wall clock, which keeps going while the device sleeps.
    this.midnight = Date.now() + seconds * 1000;
    this.tick();
  }

  tick() {
    const minutes = Math.floor((this.midnight - Date.now()) / 60_000);
    const text = `Next word in ${Math.floor(minutes / 60)} h ${minutes % 60} min`;
    if (minutes < 0) {
      clearInterval(this.timer);
      const link = { href: this.dataset.url, textContent: "A new word is ready" };
      this.replaceChildren(Object.assign(document.createElement("a"), link));
    } else if (text !== this.textContent) {
      this.textContent = text;
    }
  }
}
customElements.define("daily-countdown", Countdown);

async function reportClock() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isAstray = Math.abs(Date.now() - Number(form.dataset.now)) > HOUR;
  if (zone === form.dataset.zone && !isAstray) return;
  // Once a tab, so that a refused change isn't sent with every page.
  if (sessionStorage.getItem("reported-zone") === zone) return;
  sessionStorage.setItem("reported-zone", zone);

  const body = new FormData(form);
  body.set("zone", zone);
  body.set("time", Date.now());
  const reply = await fetch(form.action, { method: "POST", body });
  if (!reply.ok) return;
  const { today, seconds } = await reply.json();
  if (today !== form.dataset.today && !document.querySelector("#board .marked")) location.reload();
  document.querySelectorAll("daily-countdown").forEach((countdown) => countdown.countFrom(seconds));
}

// Offline, or with storage blocked, the stored zone simply stands.
reportClock().catch(() => {});
