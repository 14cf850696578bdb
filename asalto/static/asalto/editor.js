// The editor's toolbar, preview, pasting and uploads. Its form works without them.
for (const editor of document.querySelectorAll(".editor")) {
  const field = editor.querySelector("textarea");
  const file = editor.querySelector("[type=file]");
  const preview = editor.querySelector(".preview");
  const previewButton = editor.querySelector("[name=preview]");
  const status = editor.querySelector("[role=status]");
  const words = editor.dataset;
  const say = (text = "") => (status.textContent = text);

  async function ask(url, values) {
    const body = new FormData();
    // Signing in again, in another tab, changes the token.
    const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? field.form.csrfmiddlewaretoken.value;
    for (const [name, value] of Object.entries(values)) body.append(name, value);
    const answer = await fetch(url, { method: "POST", body, headers: { "X-CSRFToken": token } })
      .then((response) => response.json())
      .catch(() => ({ error: words.failed }));
    if (answer.error) throw new Error(answer.error);
    return answer;
  }

  // execCommand is the only way to keep the browser's undo.
  function replace(start, end, text) {
    field.setSelectionRange(start, end);
    if (document.activeElement === field && text && document.execCommand("insertText", false, text)) return;
    field.setRangeText(text, start, end, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // For an answer that arrives while the writer goes on typing.
  function swap(start, old, text) {
    if (start < 0 || !field.value.startsWith(old, start)) return;
    const moved = (at) => (at > start ? Math.max(start, at + text.length - old.length) : at);
    const selection = [field.selectionStart, field.selectionEnd].map(moved);
    replace(start, start + old.length, text);
    field.setSelectionRange(...selection);
  }

  function wrap(sign) {
    const { selectionStart: start, selectionEnd: end, value } = field;
    const before = value.slice(0, start).match(/\*{0,3}$/)[0].length;
    const wrapped = (sign === "*" ? before % 2 : before > 1) && value.startsWith(sign, end);
    const text = value.slice(start, end);
    if (wrapped && text) {
      replace(start - sign.length, end + sign.length, text);
      return field.setSelectionRange(start - sign.length, end - sign.length);
    }
    const marked = text.trim() ? text.replace(/\S(.*\S)?/g, (line) => sign + line + sign) : sign + sign + text;
    replace(start, end, marked);
    if (!text.trim()) field.setSelectionRange(start + sign.length, start + sign.length);
    else if (marked === sign + text + sign) field.setSelectionRange(start + sign.length, end + sign.length);
  }

  function quote() {
    const start = field.value.slice(0, field.selectionStart).lastIndexOf("\n") + 1;
    const text = field.value.slice(start, field.selectionEnd);
    replace(start, field.selectionEnd, text.startsWith(">") ? text.replace(/^> ?/gm, "") : text.replace(/^/gm, "> "));
  }

  let uploading = 0;
  async function upload(files) {
    uploading++;
    say(words.uploading);
    try {
      for (const one of files) {
        const { key } = await ask(words.uploadUrl, { file: one });
        const at = field.selectionEnd;
        const lead = at && field.value[at - 1] !== "\n" ? "\n" : "";
        replace(at, at, `${lead}![](picture:${key})\n`);
      }
      say();
      if (!preview.hidden) showPreview();
    } catch (error) {
      say(error.message);
    } finally {
      uploading--;
    }
  }
  // A post sent now would go without its picture.
  field.form.addEventListener("submit", (event) => {
    if (!uploading) return;
    event.preventDefault();
    event.stopPropagation();
    status.scrollIntoView({ block: "nearest" });
  });

  let asked = 0;
  async function showPreview() {
    const mine = ++asked;
    try {
      const { html } = await ask(words.previewUrl, { text: field.value });
      if (mine !== asked) return;
      preview.innerHTML = html; // cleaned by the server, as a post is
      setPreview(true);
    } catch (error) {
      say(error.message);
    }
  }
  function setPreview(shown) {
    asked++;
    preview.hidden = !shown;
    previewButton.setAttribute("aria-pressed", shown);
  }
  let pause;
  previewButton.type = "button";
  setPreview(!preview.hidden);
  previewButton.addEventListener("click", () => (say(), preview.hidden ? showPreview() : setPreview(false)));
  field.form.addEventListener("reset", () => (say(), setPreview(false))); // a discarded draft
  field.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(() => preview.hidden || showPreview(), 700);
  });

  const tools = { bold: () => wrap("**"), italic: () => wrap("*"), quote, picture: () => file.click() };
  for (const button of editor.querySelectorAll("[data-tool]")) {
    button.addEventListener("mousedown", (event) => event.preventDefault()); // a phone's keyboard stays up
    button.addEventListener("click", () => (field.focus(), tools[button.dataset.tool]()));
  }

  file.multiple = true;
  file.addEventListener("change", () => {
    upload([...file.files]);
    file.value = "";
  });
  field.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  field.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    upload([...event.dataTransfer.files]);
  });

  // The plain text goes in at once, and stays if the server does not answer.
  field.addEventListener("paste", async (event) => {
    const text = event.clipboardData.getData("text/plain").replace(/\r\n?/g, "\n");
    const html = event.clipboardData.getData("text/html");
    const files = [...event.clipboardData.files];
    // A word processor adds a picture of the text that was copied.
    if (files.length && !(html && text.trim())) return event.preventDefault(), upload(files);
    if (!html && !/\[\w+[\]= ]/.test(text)) return;
    event.preventDefault();
    const start = field.selectionStart;
    replace(start, field.selectionEnd, text);
    const answer = await ask(words.pasteUrl, { text, html }).catch(() => ({ text }));
    if (answer.text === text) return;
    const opensBlock = /^(>|#+ |\* |\d+\. |\||```)/.test(answer.text) && start && field.value[start - 1] !== "\n";
    const lead = text.startsWith(" ") ? " " : "";
    const tail = text.slice(text.trimEnd().length);
    swap(start, text, (opensBlock ? "\n\n" : lead) + answer.text + tail);
  });
}

// A map is too small in a column of text.
document.addEventListener("click", ({ target }) => {
  if (target.matches(".prose img:not(a img)")) open(target.src, "_blank", "noopener");
});
