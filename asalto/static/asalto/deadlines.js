// Says how far off each deadline is. The server cannot, since it keeps a fight's page between requests.
(() => {
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang);
  const MINUTE_MS = 60_000;

  // Days and hours only from two up, where rounding misleads nobody.
  function distance(minutes) {
    if (minutes >= 48 * 60) return words.format(Math.floor(minutes / (24 * 60)), "day");
    if (minutes >= 2 * 60) return words.format(Math.floor(minutes / 60), "hour");
    return words.format(minutes, "minute");
  }

  function mark() {
    for (const time of document.querySelectorAll(":is(.deadline, .running, .next) time")) {
      const minutes = Math.floor((Date.parse(time.dateTime) - Date.now()) / MINUTE_MS);
      if (minutes > 0) time.dataset.left = distance(minutes);
      else delete time.dataset.left;
    }
  }
  mark();
  setInterval(mark, MINUTE_MS / 2);
  document.addEventListener("asalto:swapped", mark);
  document.addEventListener("visibilitychange", mark);
})();
