// An upload button, and a preview of the file, which Python reads. Unlike the stock button, it
// sends a file in pieces, since Jupyter drops the connection at a 10 MB message; and of a file that
// is over the limit, it sends only the size.

const PIECE = 1_000_000;
const BUTTON = "jupyter-widgets jupyter-button widget-button";

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

async function sendFile(model, file) {
  const { name, size } = file;
  const data = size > model.get("limit") ? new ArrayBuffer(0) : await file.arrayBuffer();
  for (let start = 0; start === 0 || start < data.byteLength; start += PIECE) {
    const last = start + PIECE >= data.byteLength;
    const piece = data.slice(start, start + PIECE);
    model.send({ step: "receive", name, start, last, size }, undefined, [piece]);
  }
}

function drawMenu(parent, model, [menu, options, value]) {
  const label = add(parent, "label", { textContent: menu });
  const select = add(label, "select", { name: menu, ariaLabel: menu });
  for (const [option, text] of options) {
    add(select, "option", { textContent: text, selected: option === value });
  }
  select.onchange = () => model.send({ step: "choose", menu, value: options[select.selectedIndex][0] });
}

function drawTable(parent, model, rows) {
  const table = add(add(parent, "div", { className: "pk-rows" }), "table");
  const head = add(table, "tr");
  for (const textContent of ["Play", "Word", "Clue", ""]) add(head, "th", { textContent });
  for (const { line, ticked, text } of rows) {
    const row = add(table, "tr", { className: ticked ? "" : "pk-unticked" });
    const name = `Play line ${line}`;
    const box = add(add(row, "td"), "input", { type: "checkbox", checked: ticked, name, ariaLabel: name });
    box.onchange = () => model.send({ step: "tick", line, is_ticked: box.checked });
    for (const textContent of text) add(row, "td", { textContent, dir: "auto" });
  }
  add(parent, "div", { textContent: "Untick any row that is a header or a title." });
}

function drawPageNumber(parent, model, { page, pages }) {
  const label = add(parent, "label", { textContent: `Page (1 to ${pages}) ` });
  const input = add(label, "input", { type: "number", name: "Page", min: 1, max: pages, value: page });
  input.onchange = () => model.send({ step: "turn", page: Math.round(input.value) });
  input.onkeydown = (event) => { if (event.key === "Enter") input.onchange(); }; // in JupyterLab, Enter fires no change
}

function render({ model, el }) {
  el.classList.add("pk-upload");
  const button = add(el, "button", { className: BUTTON, textContent: "Upload words" });
  const input = add(el, "input", { type: "file", hidden: true });
  const preview = add(el, "section", { className: "pk-preview", ariaLabel: "Preview" });
  const title = add(preview, "strong", { ariaLive: "polite" });
  const choices = add(preview, "div");
  const problem = add(preview, "div", { className: "pk-problem", ariaLive: "polite" });
  const play = add(preview, "button", { className: `${BUTTON} mod-primary`, textContent: "Play these words" });
  const cancel = add(preview, "button", { className: BUTTON, textContent: "Cancel" });
  button.onclick = () => input.click();
  play.onclick = () => model.send({ step: "play" });
  cancel.onclick = () => model.send({ step: "cancel" });
  input.onchange = async () => {
    if (input.files.length) await sendFile(model, input.files[0]);
    input.value = ""; // so that the same file can be chosen again
  };

  function update() {
    const { rows = [], menus = [], ...state } = model.get("state");
    const focused = preview.contains(document.activeElement) ? document.activeElement : null;
    const opens = preview.hidden && menus.length;
    preview.hidden = !menus.length;
    title.textContent = state.title;
    problem.textContent = state.problem;
    play.disabled = !rows.length;
    const scrolled = focused?.type === "checkbox" && choices.querySelector(".pk-rows").scrollTop;
    choices.replaceChildren();
    for (const menu of menus) drawMenu(choices, model, menu);
    if (state.pages > 1) drawPageNumber(choices, model, state);
    if (rows.length) drawTable(choices, model, rows);
    if (scrolled) choices.querySelector(".pk-rows").scrollTop = scrolled;
    // Drawing takes the focus away, and JupyterLab would take the next key for a command.
    if (preview.hidden && focused) button.focus({ preventScroll: true });
    else if (focused?.name) choices.querySelector(`[name="${focused.name}"]`)?.focus();
    if (opens) preview.scrollIntoView({ block: "nearest" });
  }

  model.on("change:state", update);
  update();
  return () => model.off("change:state", update);
}

export default { render };
