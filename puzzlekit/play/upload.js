// An upload button. Unlike the stock one, it sends a file in pieces, since Jupyter drops the
// connection at a 10 MB message; and of a file that is over the limit, it sends only the size.

const PIECE = 1_000_000;

function render({ model, el }) {
  const button = el.appendChild(document.createElement("button"));
  const input = el.appendChild(document.createElement("input"));
  button.className = "jupyter-widgets jupyter-button widget-button pk-upload";
  button.style.width = "auto";
  button.textContent = "Upload words";
  Object.assign(input, { type: "file", hidden: true });
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    const data = file.size > model.get("limit") ? new ArrayBuffer(0) : await file.arrayBuffer();
    for (let start = 0; start === 0 || start < data.byteLength; start += PIECE) {
      const last = start + PIECE >= data.byteLength;
      model.send({ start, last, size: file.size }, undefined, [data.slice(start, start + PIECE)]);
    }
    input.value = ""; // so that the same file can be chosen again
  });
}

export default { render };
