"""An installed Firefox, driven through WebDriver BiDi.

Playwright drives only its own build of Firefox, or one newer than Debian's, and Selenium needs
geckodriver, which Debian does not package. Firefox speaks BiDi itself, and we need few commands.
"""

import json
import shutil
import subprocess
import time
from contextlib import closing, contextmanager

import websocket

FIREFOX = next(filter(None, map(shutil.which, ["firefox-esr", "firefox"])), None)
PATIENCE = 90  # seconds


def wait_for(look, what):
    """What `look()` gives, as soon as that is true."""
    end = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < end, f"gave up waiting for {what}"
        time.sleep(0.1)
    return found


@contextmanager
def launch(profile):
    """Yield the one tab of a headless Firefox, whose profile is in this empty folder."""
    command = [FIREFOX, "--headless", "--no-remote", "--remote-debugging-port=0", "--profile"]
    with open(profile / "log", "w") as log:
        process = subprocess.Popen([*command, profile], stdout=log, stderr=log)
    try:
        notice = profile / "WebDriverBiDiServer.json"
        port = json.loads(wait_for(lambda: notice.exists() and notice.read_text(), notice))[
            "ws_port"
        ]
        address = f"ws://127.0.0.1:{port}/session"
        with closing(
            websocket.create_connection(address, PATIENCE, suppress_origin=True)
        ) as socket:
            yield Tab(socket)
    finally:
        process.terminate()
        process.wait(30)


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self.call("session.new", capabilities={})
        self.context = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        """We subscribe to no events, so the next message is the answer."""
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self.call("browsingContext.setViewport", context=self.context, viewport=viewport)

    def evaluate(self, script):
        """The value of a JavaScript expression, by way of JSON."""
        expression = f"(async () => JSON.stringify((await ({script})) ?? null))()"
        target = {"context": self.context}
        answer = self.call(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def wait_for(self, script):
        return wait_for(lambda: self.evaluate(script), script)

    def drag(self, *points):
        """Press the mouse at the first point, and let go at the last. One point is a click."""
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._perform("pointer", [first, down, *rest, up])

    def press(self, *keys):
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._perform("key", strokes)

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.call("input.performActions", context=self.context, actions=[source])
