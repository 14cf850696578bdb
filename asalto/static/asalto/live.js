// Keeps an open page up to date. The server only says "changed"; htmx then fetches the page again and
// swaps its regions. A region that is the same is left alone, and one that differs keeps what its
// reader had typed, picked and opened, and the focus.
(() => {
  const live = document.getElementById("live");
  if (!live) return;

  const POLL_MS = 60_000; // for another process's changes, while there is no Redis to tell of them
  const FIELDS = "textarea, select, input:not([type=hidden])";
  const refresh = () => htmx.trigger(live, "changed");

  // Told when the page was made, the first stream says whether it missed a change. Any other assumes so.
  const timings = performance.getEntriesByType("navigation")[0]?.serverTiming ?? [];
  let began = timings.find(({ name }) => name === "began")?.description;

  // A hidden tab gives up its stream, as a browser allows only six to a site, and catches up on return.
  let stream;
  function listen() {
    if (stream) began = null;
    stream?.close();
    if (document.hidden) return;
    stream = new EventSource(live.dataset.stream + (began ? `?since=${began}` : ""));
    stream.onopen = () => (began ? (began = null) : refresh());
    stream.onmessage = refresh;
    stream.onerror = () => stream.readyState === EventSource.CLOSED && refresh();
  }
  document.addEventListener("visibilitychange", listen);
  addEventListener("pageshow", listen);
  addEventListener("pagehide", () => stream?.close());
  setInterval(() => document.hidden || (stream.readyState === EventSource.CLOSED ? listen() : refresh()), POLL_MS);

  live.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
    if (!xhr.status || xhr.status >= 500) return; // offline, or restarting: it will be back
    document.getElementById("cut-off").hidden = xhr.responseText.includes('id="live"');
    document.dispatchEvent(new Event("asalto:updated"));
  });

  // The CSRF token is masked anew on each response, so it says nothing about a change.
  const source = (region) => region.innerHTML.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");
  const served = new Map();
  for (const region of document.querySelectorAll("[hx-swap-oob]")) served.set(region.id, source(region));

  const touched = new WeakSet();
  document.addEventListener("input", (event) => touched.add(event.target));

  // Names the same element before and after a swap: by its id, or by its place under the nearest one.
  function address(element) {
    if (element.id) return element.id;
    const anchor = element.parentElement.closest("[id]");
    if (element.name) return `${anchor.id} ${element.name} ${element.type === "number" ? "" : element.value}`;
    return `${anchor.id} ${[...anchor.querySelectorAll(element.tagName)].indexOf(element)}`;
  }

  // A link or a button is known by what it does, or the focus could pass to another that took its place.
  function identity(element) {
    if (element.matches("summary")) return `summary ${address(element.parentElement)}`;
    if (element.id || element.matches(FIELDS)) return address(element);
    const { id } = element.parentElement.closest("[id]");
    const goal = ["href", "formaction", "name", "value"].map((name) => element.getAttribute(name));
    return [id, element.form?.getAttribute("action"), ...goal, element.href ? "" : element.textContent].join(" ");
  }
  const alike = (region, tag, name) => [...region.querySelectorAll(tag)].filter((one) => identity(one) === name);

  function rememberFocus(region) {
    const element = document.activeElement;
    if (!region.contains(element)) return null;
    const { tagName: tag, selectionStart: start, selectionEnd: end } = element;
    const name = identity(element);
    const around = [];
    for (let at = element; region.contains(at); at = at.parentElement) if (at.id) around.push(at.id);
    return { tag, name, nth: alike(region, tag, name).indexOf(element), around, start, end };
  }

  function takesFocus(element) {
    element?.focus({ preventScroll: true });
    return element === document.activeElement;
  }

  // If its element is gone, the focus stays as near as it can, and does not fall to the top of the page.
  function restoreFocus(region, { tag, name, nth, around, start, end }) {
    const twin = alike(region, tag, name)[nth];
    if (takesFocus(twin)) return start == null || twin.setSelectionRange(start, end);
    for (const near of around.map((id) => document.getElementById(id))) {
      if (!near) continue;
      if (near.matches("details") && takesFocus(near.querySelector("summary"))) return;
      if (near.tabIndex < 0) near.tabIndex = -1;
      if (takesFocus(near)) return;
    }
  }

  function remember(region) {
    const typed = [...region.querySelectorAll(FIELDS)].filter((field) => touched.has(field));
    return {
      typed: new Map(typed.map((field) => [address(field), field])),
      opened: new Set([...region.querySelectorAll("details[open]")].map(address)),
      open: region.open,
      focused: rememberFocus(region),
    };
  }

  function restore(region, { typed, opened, open, focused }) {
    if (open) region.open = true;
    for (const details of region.querySelectorAll("details")) details.open ||= opened.has(address(details));
    for (const field of region.querySelectorAll(FIELDS)) {
      const at = address(field);
      const old = typed.get(at);
      if (old) {
        if (field.type === "radio") field.checked ||= old.checked;
        else if (field.type === "checkbox") field.checked = old.checked;
        else if (field.type === "file") field.files = old.files;
        else field.value = old.value;
        touched.add(field);
        typed.delete(at);
        if (field.tagName === "TEXTAREA" && field.value) unfold(field);
      }
    }
    if (focused) restoreFocus(region, focused);
    for (const orphan of typed.values()) if (orphan.tagName === "TEXTAREA" && orphan.value) rescue(orphan);
  }

  function unfold(element) {
    for (let at = element; (at = at.parentElement.closest("details")); ) at.open = true;
  }

  function rescue(textarea) {
    const unsent = document.getElementById("unsent");
    const copy = Object.assign(document.createElement("blockquote"), { textContent: textarea.value });
    unsent.append(copy);
    unsent.hidden = false;
    unsent.scrollIntoView({ block: "nearest" });
  }

  const memories = new Map();
  document.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
    const { id } = detail.target;
    const fresh = source(detail.fragment.firstElementChild);
    detail.shouldSwap = fresh !== served.get(id);
    served.set(id, fresh);
    if (detail.shouldSwap) memories.set(id, remember(detail.target));
  });
  document.addEventListener("htmx:oobAfterSwap", () => {
    for (const [id, memory] of memories) restore(document.getElementById(id), memory);
    if (memories.size) document.dispatchEvent(new Event("asalto:swapped"));
    memories.clear();
  });
})();
