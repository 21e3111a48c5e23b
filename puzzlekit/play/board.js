// Draws the state that Python sends, and reports gestures. The rules are all in Python.

const HIT_RADIUS = 0.4; // in cells: a sloppy swipe does not clip the neighbours
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SVG = "http://www.w3.org/2000/svg";

function add(parent, className, attributes = {}) {
  const element = parent.appendChild(document.createElement("div"));
  element.className = className;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text; // or a screen reader repeats it
}

// JupyterLab takes plain keys as commands, even on a button: after M the game would be Markdown.
// It may keep the others, such as Shift+Enter.
function keepKeys(event) {
  const command = event.ctrlKey || event.metaKey || event.altKey || event.key === "Escape";
  const run = event.shiftKey && event.key === "Enter";
  event.target.toggleAttribute("data-lm-suppress-shortcuts", !command && !run);
}

function render({ model, el }) {
  const id = `pk${Math.random().toString(36).slice(2)}`;
  const root = add(el, "pk");
  const heading = add(root, "pk-heading", { "aria-live": "polite" });
  const bar = add(root, "pk-bar");
  const counters = add(bar, "pk-counters");
  const clock = add(bar, "pk-clock", { role: "timer" });
  const frame = add(root, "pk-frame");
  const grid = add(frame, "pk-grid", {
    role: "grid", tabindex: 0, "aria-multiselectable": true, "data-lm-suppress-shortcuts": true,
  });
  const overlay = frame.appendChild(document.createElementNS(SVG, "svg"));
  const banner = add(frame, "pk-banner", { "aria-hidden": true });
  const message = add(root, "pk-message", { role: "status" });
  const byline = add(root, "pk-byline", { "aria-live": "polite" });
  const notice = add(root, "pk-notice", { role: "alert" });
  overlay.setAttribute("aria-hidden", true);

  let state, cells = [], rows = 0, cols = 0, cursor = [0, 0], timer, clockStart, swipe = null;
  const send = (gesture, cell) => model.send({ gesture, cell });

  function build() {
    [rows, cols] = state.shape;
    grid.replaceChildren();
    cells = [];
    for (let r = 0; r < rows; r++) {
      const row = add(grid, "pk-row", { role: "row" });
      for (let c = 0; c < cols; c++) {
        const attributes = { role: "gridcell", id: `${id}-${r}-${c}`, "data-row": r, "data-col": c };
        cells.push(add(row, "pk-cell", attributes));
      }
    }
    moveCursor([0, 0]);
  }

  function moveCursor([r, c]) {
    cursor = [Math.max(0, Math.min(rows - 1, r)), Math.max(0, Math.min(cols - 1, c))];
    grid.querySelector("[data-cursor]")?.removeAttribute("data-cursor");
    const cell = cells[cursor[0] * cols + cursor[1]];
    cell.setAttribute("data-cursor", "");
    grid.setAttribute("aria-activedescendant", cell.id);
  }

  function polyline(corners, className, gap) {
    const points = corners.map(([r, c]) => [c + 0.5, r + 0.5]);
    for (const [end, next] of [[points[0], points[1]], [points.at(-1), points.at(-2)]]) {
      for (const i of [0, 1]) end[i] += Math.sign(next[i] - end[i]) * gap;
    }
    const line = overlay.appendChild(document.createElementNS(SVG, "polyline"));
    line.setAttribute("points", points.join(" "));
    line.setAttribute("class", className);
  }

  // A scene is one position. Each but the last stays for its `ms`: the line, then the deadlock.
  function paint([scene, ...later]) {
    clearTimeout(timer);
    const marks = new Map();
    for (const [mark, marked] of Object.entries(scene.marks ?? {})) {
      for (const [r, c] of marked) marks.set(r * cols + c, [...(marks.get(r * cols + c) ?? []), mark]);
    }
    cells.forEach((cell, i) => {
      const [text, tint, name, number] = state.faces[scene.cells[i]];
      const marked = marks.get(i) ?? [];
      const look = JSON.stringify([text, name, marked]);
      if (cell.look === look) return;
      cell.look = look;
      cell.textContent = text;
      const classes = ["cell", text ? "tile" : "empty", ...marked];
      if (/^\d{3,}$/.test(text)) classes.push("long");
      cell.className = classes.map((name) => `pk-${name}`).join(" ");
      cell.style.backgroundColor = tint;
      if (number && Math.max(rows, cols) <= 12) cell.dataset.number = number; // if there is room
      else delete cell.dataset.number;
      const place = `row ${cell.dataset.row}, column ${cell.dataset.col}`;
      cell.setAttribute("aria-label", [name, place, ...marked].join(", "));
      cell.setAttribute("aria-selected", marked.includes("selected"));
    });
    overlay.replaceChildren();
    for (const [style, line] of scene.lines ?? []) polyline(line, `pk-${style}`, 0.33);
    setText(banner, scene.banner ?? "");
    if (later.length) timer = setTimeout(paint, scene.ms, later);
  }

  function update(fresh) {
    state = model.get("state");
    if (rows !== state.shape[0] || cols !== state.shape[1]) build();
    const style = { ...state.colours, rows, cols, ring: state.ring };
    for (const [name, value] of Object.entries(style)) root.style.setProperty(`--${name}`, value);
    root.classList.toggle("pk-swipe", state.swipe);
    grid.setAttribute("aria-label", state.label);
    overlay.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    setText(heading, state.heading);
    setText(counters, state.counters);
    setText(message, state.message);
    setText(byline, state.byline);
    setText(notice, state.notice);
    clockStart = performance.now();
    tick();
    paint(fresh ? state.scenes : state.scenes.slice(-1));
  }

  function tick() {
    if (!state.clock) return;
    const [seconds, running] = state.clock;
    const s = Math.floor(seconds + (running ? (performance.now() - clockStart) / 1000 : 0));
    setText(clock, `${Math.floor(s / 60)}:${String(s % 60).padStart(2, "0")}`);
  }

  function position(event) {
    const box = grid.getBoundingClientRect();
    return [((event.clientY - box.top) / box.height) * rows, ((event.clientX - box.left) / box.width) * cols];
  }

  function swipeTo(to) {
    // A fast pointer skips cells, so walk the straight line from where it was last seen.
    const from = swipe.at;
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 8);
    for (let i = 1; i <= steps; i++) {
      const [y, x] = from.map((start, k) => start + ((to[k] - start) * i) / steps);
      const cell = [Math.floor(y), Math.floor(x)];
      const inside = y >= 0 && x >= 0 && y < rows && x < cols;
      const hit = Math.hypot(y - cell[0] - 0.5, x - cell[1] - 0.5) <= HIT_RADIUS;
      if (inside && hit && String(cell) !== String(swipe.cell)) send("drag", (swipe.cell = cell));
    }
    swipe.at = to;
  }

  function cellOf(event) {
    const { row, col } = event.target.closest(".pk-cell")?.dataset ?? {};
    if (row !== undefined) moveCursor([+row, +col]);
    return row === undefined ? null : cursor;
  }

  let pressed = false; // the click that follows a press has been reported already
  grid.addEventListener("pointerdown", (event) => {
    pressed = state.swipe;
    if (!state.swipe || swipe || event.button !== 0 || !cellOf(event)) return;
    swipe = { pointer: event.pointerId, at: position(event), cell: cursor };
    grid.setPointerCapture(event.pointerId);
    send("press", cursor);
  });
  grid.addEventListener("pointermove", (event) => {
    if (swipe?.pointer !== event.pointerId) return;
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) swipeTo(position(sample));
  });
  // Otherwise Chromium takes a fast swipe for a fling, and spends the next tap on stopping it.
  grid.addEventListener("touchmove", (event) => swipe && event.preventDefault(), { passive: false });
  for (const type of ["pointerup", "pointercancel"]) {
    grid.addEventListener(type, (event) => {
      if (swipe?.pointer !== event.pointerId) return;
      swipe = null;
      send("release");
    });
  }
  grid.addEventListener("click", (event) => {
    if (!(pressed && event.detail) && cellOf(event)) send("click", cursor);
  });
  grid.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) moveCursor([cursor[0] + step[0], cursor[1] + step[1]]);
    else if (event.key === "Enter" || event.key === " ") event.repeat || send("click", cursor);
    else if (event.key === "Backspace") send("back");
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  const changed = () => update(true);
  model.on("change:state", changed);
  update(false);
  if (state.clock?.[1]) send("look"); // after a reload, the time that we were given is old
  const ticker = setInterval(tick, 250);
  const placed = new ResizeObserver(() => el.closest(".pk-panel")?.addEventListener("keydown", keepKeys));
  placed.observe(root); // only once it is on the page does the board have a panel round it
  return () => {
    model.off("change:state", changed);
    placed.disconnect();
    clearInterval(ticker);
    clearTimeout(timer);
  };
}

export default { render };
