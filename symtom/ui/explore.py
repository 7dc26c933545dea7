"""The Explore page."""

from symtom.ui import live, session, toolbar


def show() -> None:
    work = session.work()
    toolbar.show(work)
    live.show(work, live.scene(work, live.framing(work)) | {"mode": "explore"})
