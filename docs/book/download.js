// The theme's download button shows a notebook as raw JSON. This saves it as a file.
// A page opened from the disk can neither fetch nor download its neighbours, but it can load a
// script. So beside each notebook the build puts a script that hands its text to saveNotebook.

function saveNotebook(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/x-ipynb+json" }));
  link.download = name;
  link.click();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("a.btn-download-source-button[href$='.ipynb']");
  if (!button) return;
  event.preventDefault();
  const script = document.createElement("script");
  script.src = `${button.href}.js`;
  document.head.append(script);
});
