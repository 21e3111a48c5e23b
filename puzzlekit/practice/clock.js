// Counts down from `seconds`, or stands still while `running` is false.

function render({ model, el }) {
  el.setAttribute("role", "timer");
  el.style.cssText = "font: 600 18px/32px var(--jp-ui-font-family); color: var(--jp-ui-font-color1); margin: 0 8px";
  function tick() {
    const left = Math.round(model.get("seconds") - (model.get("running") ? (Date.now() - since) / 1000 : 0));
    const size = Math.abs(left);
    el.textContent = `${Math.floor(size / 60)}:${String(size % 60).padStart(2, "0")} ${left < 0 ? "over" : "left"}`;
  }
  let since = Date.now();
  model.on("change:running", () => (since = Date.now()));
  const ticker = setInterval(tick, 250);
  tick();
  return () => clearInterval(ticker);
}

export default { render };
