// Says when a running fit has ended. It doesn't reload the page, which would lose the reader's place.
const status = document.getElementById("fit-running");

const timer = setInterval(async () => {
  const reply = await fetch(location.href).catch(() => null);
  if (!reply?.ok || (await reply.text()).includes(`id="${status.id}"`)) return;
  clearInterval(timer);
  status.textContent = "The new fit has ended.";
}, 3000);
