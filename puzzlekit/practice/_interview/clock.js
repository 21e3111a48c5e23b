// Counts down from the last time that the kernel sent. A new view asks, so a reload shows the true time.

function render({ model, el }) {
  el.setAttribute("role", "timer");
  el.style.cssText = "font: 600 18px/32px var(--jp-ui-font-family); color: var(--jp-ui-font-color1); margin: 0 8px";
  let reading = null;
  function tick() {
    if (!reading) return;
    const passed = reading.running ? (Date.now() - reading.since) / 1000 : 0;
    const left = Math.round(reading.seconds - passed);
    const size = Math.abs(left);
    el.textContent = `${Math.floor(size / 60)}:${String(size % 60).padStart(2, "0")} ${left < 0 ? "over" : "left"}`;
  }
  model.on("msg:custom", (message) => {
    reading = { ...message, since: Date.now() };
    tick();
  });
  model.send({});
  const ticker = setInterval(tick, 250);
  return () => clearInterval(ticker);
}

export default { render };
