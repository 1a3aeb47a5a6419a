// Keeps the Table screen current. The server holds each request until the table changes, so an idle page costs little.
"use strict";

const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));
const shown = () =>
  document.hidden && new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));

async function follow() {
  const offline = document.getElementById("offline");
  for (let failures = 0; ; ) {
    await shown();
    const live = document.getElementById("live");
    try {
      const response = await fetch(live.dataset.next);
      if (response.status === 403) return location.reload();
      if (!response.ok) throw new Error(response.status);
      if (response.status === 200) live.outerHTML = await response.text();
      failures = 0;
    } catch {
      failures += 1;
    }
    offline.hidden = failures < 2;
    if (failures) await pause(Math.min(failures, 10));
  }
}

if (document.getElementById("live")) follow();

const printing = document.getElementById("print");
if (printing) {
  printing.hidden = false;
  printing.addEventListener("click", () => print());
}
