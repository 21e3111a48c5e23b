// What a narrow screen needs, and the theme lacks.

// A tap on a picture that has been shrunk to fit shows it at full size. Another tap closes it.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("article img:not(a img)") || target.width >= target.naturalWidth) return;
  const dialog = Object.assign(document.createElement("dialog"), { className: "enlarged" });
  const close = Object.assign(document.createElement("button"), { textContent: "Close" });
  const picture = Object.assign(new Image(), { src: target.src, alt: target.alt });
  dialog.append(close, picture);
  dialog.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
});

// A tap on a heading in Contents closes the drawer, which would hide that heading.
document.addEventListener("click", ({ target }) => {
  target.closest("a[href^='#']")?.closest("dialog")?.close();
});
