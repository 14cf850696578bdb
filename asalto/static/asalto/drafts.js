// Prose outlives a closed tab or an expired login. A field marked `data-draft` is kept for its user and form
// until the server says that it was saved (accounts/drafts.py). With `data-draft="form"`, so is the rest of the form.
(() => {
  const { user } = document.body.dataset;
  if (!user) return;
  let store;
  try {
    store = localStorage;
    store.length;
  } catch {
    return; // storage is switched off
  }

  const PREFIX = "draft ";
  const keyOf = (form) => `${PREFIX}${user} ${form.getAttribute("action") ?? location.pathname}`;
  const proseOf = (form) => form?.querySelector("[data-draft]");
  const isTick = (field) => field.type === "checkbox" || field.type === "radio";
  const versionOf = (form) => form.querySelector("[name=version]");
  const tell = (form, state) => {
    for (const line of form.querySelectorAll("[data-draft-state]")) line.hidden = line.dataset.draftState !== state;
  };

  function read(key) {
    try {
      return JSON.parse(store.getItem(key));
    } catch {
      return null;
    }
  }

  function fieldsOf(form) {
    const prose = proseOf(form);
    if (prose.dataset.draft !== "form") return [prose];
    return [...form.querySelectorAll("textarea[name], select[name], input[name]:not([type=hidden], [type=file])")];
  }

  // Each save has a new token, so that a receipt never clears what was typed after sending.
  function save(form) {
    if (!proseOf(form).value.trim()) return store.removeItem(keyOf(form));
    const token = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(16).padStart(8, "0")).join("");
    const fields = fieldsOf(form)
      .filter((field) => field.checked || !isTick(field))
      .map((field) => ({
        name: field.name,
        value: field.value,
        tick: isTick(field),
        label: (isTick(field) ? field.labels[0] : field.selectedOptions?.[0])?.textContent.trim(),
      }));
    try {
      store.setItem(keyOf(form), JSON.stringify({ token, fields, version: versionOf(form)?.value }));
    } catch {
      store.removeItem(keyOf(form)); // an older draft may have another audience
      return tell(form, "unkept");
    }
    return token;
  }

  // A choice that the form no longer offers is put back, for the server to refuse: a whisper to someone who
  // has left the scene must not turn into a post for everyone.
  function addLostTick(form, { name, value, label }) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", name, value, checked: true });
    const line = document.createElement("label");
    line.append(box, form.querySelector("[data-lost]").dataset.lost.replace("{}", () => label));
    form.querySelector("[data-lost]").append(line);
  }

  let restoring = false;
  function restore(form, draft) {
    const left = new Set(draft.fields);
    restoring = true;
    for (const field of fieldsOf(form)) {
      const kept = [...left].find(({ name, value }) => name === field.name && (!isTick(field) || value === field.value));
      left.delete(kept);
      if (isTick(field) ? field.checked === Boolean(kept) : !kept || field.value === kept.value) continue;
      if (isTick(field)) field.checked = Boolean(kept);
      else {
        if (field.options && ![...field.options].some(({ value }) => value === kept.value)) {
          field.add(new Option(kept.label, kept.value));
        }
        field.value = kept.value;
      }
      for (let fold = field; kept && (fold = fold.parentElement.closest("details")); ) fold.open = true;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    restoring = false;
    for (const lost of left) if (lost.tick) addLostTick(form, lost);
    if ("sent" in proseOf(form).dataset) return; // the server has just said which version a save overwrites
    const version = versionOf(form);
    if (version && draft.version) [version.dataset.served, version.value] = [version.value, draft.version];
    tell(form, "restored");
  }

  function forgetSaved() {
    for (const [, token] of document.cookie.matchAll(/(?:^|; )saved-(\w+)=/g)) {
      for (const key of Object.keys(store)) {
        if (key.startsWith(PREFIX) && read(key)?.token === token) store.removeItem(key);
      }
      document.cookie = `saved-${token}=; max-age=0; path=/`;
    }
  }

  const met = new WeakSet();
  function restoreAll() {
    forgetSaved();
    for (const prose of document.querySelectorAll("[data-draft]")) {
      const draft = met.has(prose) ? null : read(keyOf(prose.form));
      met.add(prose);
      if (draft?.fields) restore(prose.form, draft);
    }
  }
  restoreAll();
  document.addEventListener("asalto:swapped", restoreAll);

  document.addEventListener("input", ({ target }) => {
    if (!restoring && proseOf(target.form) && fieldsOf(target.form).includes(target)) save(target.form);
  });

  document.addEventListener("submit", ({ target: form, defaultPrevented }) => {
    if (defaultPrevented || !proseOf(form)) return;
    form.querySelector("[name=draft]")?.remove();
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "draft", value: save(form) ?? "" }));
  });

  document.addEventListener("click", ({ target }) => {
    if (!target.matches("[data-discard]")) return;
    const { form } = target;
    const version = versionOf(form);
    if (version?.dataset.served) version.value = version.dataset.served;
    form.reset();
    form.querySelector("[data-lost]").replaceChildren();
    store.removeItem(keyOf(form));
    tell(form, null);
  });
})();
