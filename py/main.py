"""The PyScript entry: unpack the shared code, then hand the page to the app."""

import asyncio
from functools import partial

import pyodide_js
from js import hornburgBoot, hornburgPage


async def main() -> None:
    try:
        await hornburgPage.unpack(pyodide_js, "shared")
        from hornburg.shell.app import App
        from hornburg.shell.offstage import on_reopening
        from hornburg.ui.browser import Browser

        browser = Browser()
        browser.listen(App(browser).handle, partial(on_reopening, browser))
    except Exception as error:
        hornburgBoot.fail(f"{type(error).__name__}: {error}")


started = asyncio.ensure_future(main())  # noqa: RUF006
