// Works out every die on the page again from the secret, as rulesets/dice/sources.py does.
(async () => {
  if (!window.crypto?.subtle) return; // not a secure context: the page says how else to check
  const byId = (id) => document.getElementById(id);
  const bytes = (text) => new TextEncoder().encode(text);
  const hex = (buffer) => Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");
  byId("unchecked").hidden = true;

  async function due(key, parts, sides) {
    // Lengths are in code points, which `length` does not count.
    let message = parts.map((part) => `${[...part].length}:${part}`).join("");
    const fair = 2n ** 256n - (2n ** 256n % sides);
    for (; ; message += "+") {
      const number = BigInt(`0x${hex(await crypto.subtle.sign("HMAC", key, bytes(message)))}`);
      if (number < fair) return String((number % sides) + 1n);
    }
  }

  function report(values) {
    const notice = byId("false-dice");
    const line = document.createElement("li");
    line.textContent = notice.dataset.line.replace(/\{(\w+)\}/g, (_, name) => values[name]);
    notice.querySelector("ul").append(line);
    notice.hidden = false;
  }

  try {
    const secret = bytes(byId("secret").textContent);
    byId("false-secret").hidden = hex(await crypto.subtle.digest("SHA-256", secret)) === byId("fingerprint").textContent;
    const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
    for (const roll of document.querySelectorAll(".rolls > li")) {
      const { name, scope, roller, purpose, action } = roll.dataset;
      const parts = [scope, decodeURIComponent(roller), purpose, decodeURIComponent(action)];
      for (const [place, die] of roll.querySelectorAll(".die").entries()) {
        // What is checked is the very text that the reader sees.
        const face = die.textContent;
        const expected = await due(key, [...parts, String(place)], BigInt(die.dataset.sides));
        die.classList.add(face === expected ? "true" : "false");
        if (face !== expected) report({ roll: name, face, due: expected });
      }
    }
    byId("all-true").hidden = !(byId("false-secret").hidden && byId("false-dice").hidden);
  } catch (error) {
    byId("unchecked").hidden = false;
    throw error;
  }
})();
