// Conveniences for forms. Every form works without them.
(() => {
  // One more row for a list, such as a sheet's skills.
  for (const list of document.querySelectorAll("[data-rows]")) {
    const count = list.querySelector(`[name="${list.dataset.rows}-TOTAL_FORMS"]`);
    const blank = list.querySelector("template");
    const button = list.querySelector("button");
    button.hidden = false;
    button.addEventListener("click", () => {
      blank.insertAdjacentHTML("beforebegin", blank.innerHTML.replaceAll("__prefix__", count.value++));
      blank.previousElementSibling.querySelector("input").focus();
    });
  }

  // A field that the browser refuses must be in sight, or the form fails in silence.
  document.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);

  // A second tap on a slow connection must not create a second campaign, character or item.
  const RETRY_MS = 10_000;
  let sentAt = new WeakMap();
  document.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt.get(event.target) < RETRY_MS) event.preventDefault();
    else sentAt.set(event.target, event.timeStamp);
  });
  addEventListener("pageshow", () => (sentAt = new WeakMap()));

  // A fight's sides go by their typed names in each fighter's list.
  document.addEventListener("input", ({ target }) => {
    const side = target.name?.match(/^side_(\d)$/)?.[1];
    for (const option of side ? target.form.querySelectorAll(`[name^=fighter_] [value="${side}"]`) : []) {
      option.textContent = target.value || target.labels[0].textContent;
    }
  });

  // A scene's cast reads it already, so its players are not offered as guests.
  function offerGuests() {
    const cast = [...document.querySelectorAll("[name=cast]:checked")].map((box) => box.dataset.player);
    const guests = [...document.querySelectorAll("[name=guests]")];
    for (const box of guests) box.closest("div").hidden = !box.checked && cast.includes(box.value);
    if (guests.length) guests[0].closest("fieldset").hidden = guests.every((box) => box.closest("div").hidden);
  }
  offerGuests();
  addEventListener("pageshow", offerGuests);
  document.addEventListener("change", ({ target }) => target.name === "cast" && offerGuests());

  // A folded choice says what is picked in it.
  function label({ target }) {
    const shut = target.querySelector(":scope > summary > .shut");
    const picked = target.querySelector(":checked + span")?.firstChild;
    if (shut && picked) shut.textContent = `: ${picked.textContent}`;
  }
  document.addEventListener("toggle", label, true);

  // An order's odds are fetched again at each change, and stay as unfolded as they were.
  const unfolded = new WeakMap();
  const foldIn = (target) => (target.matches(".appraisal") ? target.querySelector("details") : null);
  document.addEventListener("htmx:beforeSwap", ({ target }) => {
    if (foldIn(target)) unfolded.set(target, foldIn(target).open);
  });
  document.addEventListener("htmx:afterSwap", ({ target }) => {
    if (foldIn(target) && unfolded.has(target)) foldIn(target).open = unfolded.get(target);
  });

  // From a phone's home screen there is no browser menu to print with.
  document.addEventListener("click", ({ target }) => target.matches("[data-print]") && print());

  document.documentElement.classList.add("has-script");
  if (navigator.clipboard) document.documentElement.classList.add("has-clipboard");
  document.addEventListener("click", async ({ target }) => {
    if (!target.dataset?.copy) return;
    await navigator.clipboard.writeText(target.dataset.copy);
    target.textContent = target.dataset.done;
  });
})();
