// What happens to a file on its way to and from the browser's storage.
// Every tab reads and writes whole files, so without this the last tab to save would win.

const PROGRESS = "puzzlekit-progress.jsonl";
const WIDGET = "application/vnd.jupyter.widget-view+json";

export function keepWork(contents, onCopy) {
  const get = contents.get.bind(contents);
  const save = contents.save.bind(contents);
  const stored = (path) => get(path, { content: true }).catch(() => null);
  const seen = new Map(); // for each notebook, its cells when this tab last opened or saved it
  let uploaded = ""; // the chunks of a progress file that have arrived so far

  contents.get = async (path, options) => {
    const model = await get(path, options);
    if (options?.type === "notebook" && model.content) {
      seen.set(path, cellsOf(model.content));
      model.content.cells.flatMap((cell) => cell.outputs ?? []).forEach(makeShowable);
    }
    return model;
  };

  // Lines are only ever added to the progress file. So an upload adds its lines too.
  // A large upload comes in chunks that end inside lines. They are numbered 1, 2, ... and -1.
  async function saveProgress(path, model) {
    const isFirstChunk = !model.chunk || model.chunk === 1;
    const incoming = (isFirstChunk ? "" : uploaded) + bytesOf(model);
    if (model.chunk > 0) {
      uploaded = incoming;
      return model;
    }
    const lines = mergedLines(bytesOf(await stored(path)), incoming);
    return save(path, { type: "file", format: "base64", content: btoa(lines) });
  }

  // If another tab has edited the notebook, this tab saves only if it has edits too. It first
  // keeps the other tab's version as a copy. So overrides.json turns off "File Changed".
  async function saveNotebook(path, model) {
    const theirs = seen.has(path) && (await stored(path));
    const ours = cellsOf(model.content);
    if (theirs && ![seen.get(path), ours].includes(cellsOf(theirs.content))) {
      if (ours === seen.get(path)) return { ...theirs, content: null };
      const copy = await unusedName(contents, path, "other tab");
      await save(copy, { type: "notebook", format: "json", content: theirs.content });
      onCopy(path, copy);
    }
    const saved = await save(path, model);
    seen.set(path, ours);
    return saved;
  }

  contents.save = (path, model) => {
    if (path.endsWith(PROGRESS)) return locked(path, () => saveProgress(path, model));
    if (model.type === "notebook") return locked(path, () => saveNotebook(path, model));
    return save(path, model);
  };
}

// Only one tab at a time runs `work`. A page that is served without HTTPS has no locks.
function locked(path, work) {
  return navigator.locks ? navigator.locks.request(path, work) : work();
}

// For example, "04_two_turn_paths (old 1).ipynb".
export async function unusedName(contents, path, label) {
  for (let n = 1; ; n++) {
    const name = path.replace(/\.ipynb$/, ` (${label} ${n}).ipynb`);
    if (!(await contents.get(name, { content: false }).catch(() => null))) return name;
  }
}

// A notebook's file may hold a text as a list of lines.
export function joined(text) {
  return Array.isArray(text) ? text.join("") : text;
}

function cellsOf(notebook) {
  return JSON.stringify(notebook.cells.map((cell) => joined(cell.source)));
}

// JupyterLite shows a list of lines with commas between them, and a saved widget as an error.
function makeShowable(output) {
  if (output.text) output.text = joined(output.text);
  for (const [type, value] of Object.entries(output.data ?? {})) {
    if (type === WIDGET) delete output.data[type];
    else if (!type.endsWith("json")) output.data[type] = joined(value);
  }
}

// A file's bytes, as a string with one character for each byte.
function bytesOf(model) {
  if (!model?.content) return "";
  if (model.format === "base64") return atob(model.content);
  const bytes = new TextEncoder().encode(model.content);
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

// All of `old`, and then those lines of `incoming` that `old` lacks.
function mergedLines(old, incoming) {
  if (incoming.startsWith(old)) return incoming;
  const known = new Set(old.split(/\r?\n/));
  const added = incoming.split(/\r?\n/).filter((line) => line && !known.has(line));
  const lineEnd = old.endsWith("\n") ? "" : "\n";
  return old + lineEnd + added.map((line) => `${line}\n`).join("");
}
