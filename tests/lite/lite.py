"""The built site on a plain static server, under a sub-path, and a reader's tab on it."""

import runpy
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD = runpy.run_path(ROOT / "docs/build.py")
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
IS_READY = "document.querySelector('.pk-guide')?.dataset.state === 'ready'"
# Runs code in the notebook's kernel. Gives what it printed or raised, and its value.
EXECUTE = f"""async (code) => {{
    const future = {KERNEL}.requestExecute({{code}});
    let text = '';
    future.onIOPub = ({{content}}) => {{
        text += content.text ?? content.data?.['text/plain'] ?? '';
        if (content.ename) text += `${{content.ename}}: ${{content.evalue}}`;
    }};
    await future.done;
    return text;
}}"""


class Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        self.server.sent.append(Path(self.translate_path(self.path)))
        super().copyfile(source, output)

    def log_message(self, *_):
        pass


@contextmanager
def serve(folder):
    """Yield the address of `folder`, and a list that grows by each file that is sent."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder.parent))
    server.sent = []
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/{folder.name}/", server.sent
    finally:
        server.shutdown()
        server.server_close()
