// Tells a screen reader what a live update has brought, once. Templates mark it with {% news %}.
(() => {
  const announcer = document.getElementById("announcer");
  const MOST_AT_ONCE = 3; // a tab that comes back may have a day's posts to tell
  const KEPT_MS = 20_000; // or whoever reads down the page would meet old news

  function say(sentences) {
    if (!sentences.length) return;
    const line = document.createElement("p");
    line.textContent = [...new Set(sentences)].slice(-MOST_AT_ONCE).join(" ");
    announcer.append(line);
    setTimeout(() => line.remove(), KEPT_MS);
  }

  const marked = () => [...document.querySelectorAll("[data-news]")];
  const counts = () => new Map(marked().map(({ dataset }) => [dataset.news, Number(dataset.count)]));
  let known = counts();
  document.addEventListener("asalto:updated", () => {
    const fresh = marked().filter(({ dataset }) => Number(dataset.count) > (known.get(dataset.news) ?? 0));
    known = counts();
    // The inbox's count would only repeat what the page itself has to tell.
    const own = fresh.filter((one) => one.closest("main"));
    say((own.length ? own : fresh).map((one) => one.content.textContent.trim()));
  });

  // An order's sums are told when its reader picks something, and its tables of odds are left to be read.
  const sums = (appraisal) => [...appraisal.querySelectorAll(".sum")].map((sum) => sum.textContent);
  let before = [];
  document.addEventListener("htmx:beforeSwap", ({ target }) => target.matches(".appraisal") && (before = sums(target)));
  document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
    if (!target.matches(".appraisal") || detail.requestConfig.triggeringEvent?.type !== "change") return;
    say(sums(target).filter((sum) => !before.includes(sum)));
  });
})();
