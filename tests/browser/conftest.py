from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsers import PHONE, chromium_options, visit
from tests.support.host import Host

UNUSED_FEATURES = [
    # Chromium's own pages, which every new window would load at half a second's cost.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI"),
    # This list replaces Playwright's, which has these.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"),
    *("ThirdPartyStoragePartitioning", "AvoidCorsURLLoaderRestartOnRedirect"),
]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        options = chromium_options(playwright)
        options["args"].append(f"--disable-features={','.join(UNUSED_FEATURES)}")
        options["args"].append("--js-flags=--liftoff-only")  # Optimising costs more than it saves.
        browser = playwright.chromium.launch(**options)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def url(site, tmp_path_factory):
    """The site's address, under a sub-path."""
    host = Host(tmp_path_factory.mktemp("site")).publish(site)
    yield host.url
    host.stop()


@pytest.fixture
def host(site, tmp_path):
    """A host of the test's own, to slow, break or stop."""
    host = Host(tmp_path / "site").publish(site)
    yield host
    host.stop()


def new_context(browser, **options):
    clipboard = ["clipboard-read", "clipboard-write"]
    defaults = {"service_workers": "block", "permissions": clipboard}
    context = browser.new_context(**PHONE | defaults | options)
    context.set_default_timeout(20_000)
    return context


@pytest.fixture(scope="session")
def used_phone(browser, url):
    """It has Python stored, which spares most tests the seconds of a first visit."""
    context = new_context(browser)
    visit(context.new_page(), url + "calculators/heat/").snapshot_taken()
    wipe(context, url)
    yield context
    context.close()


def wipe(context, url):
    """Closes its tabs and deletes its game, so that only the stored Python is left."""
    blank = context.new_page()
    for page in context.pages:
        if page is not blank:
            page.close()
    stores = {"origin": url.split("/games/")[0], "storageTypes": "indexeddb,local_storage"}
    context.new_cdp_session(blank).send("Storage.clearDataForOrigin", stores)
    blank.close()


@pytest.fixture
def phone(browser, request):
    """Makes phones with no game. Any script error, or a request to another host, fails the test.

    A test's first phone has been to `url` before, unless it is given options.
    """
    contexts, faults = [], []

    def note(request):
        if not request.url.startswith(
            ("http://127.0.0.1:", "http://table.test:", "blob:", "data:")
        ):
            faults.append(request.url)

    listeners = {"request": note, "weberror": lambda error: faults.append(error.error)}

    def make(**options):
        if options or contexts or "url" not in request.fixturenames:
            context = new_context(browser, **options)
            request.addfinalizer(context.close)
        else:
            context, url = map(request.getfixturevalue, ("used_phone", "url"))
            request.addfinalizer(partial(wipe, context, url))
        for event, listener in listeners.items():
            context.on(event, listener)
            request.addfinalizer(partial(context.remove_listener, event, listener))
        contexts.append(context)
        return context.new_page()

    yield make
    assert faults == []
