"""Playing a panel with no browser."""


def click(panel, *cells):
    """Click as the browser does, and give the state that is sent back."""
    for cell in cells:
        panel._view._handle_custom_msg({"gesture": "click", "cell": list(cell)}, [])
    return panel._view.state


def press(panel, text):
    next(w for w in panel.children[1].children if w.description == text).click()
    return panel._view.state


def spin(*_):
    while True:
        pass
