from functools import partial

import pytest

from e2e.platform.support import Host, lightened
from tools.harness import running

IDLE_WORKERS = "if (!location.href.includes('lab.html')) Worker = class { postMessage() {} }"


@pytest.fixture
def host(site_files):
    with running(Host(site_files)) as host:
        yield host


@pytest.fixture
def new_context(host, new_context):
    """Small and still by default, since painting without a GPU costs as much as playing.

    The host comes first so that it stops last: a page may be downloading when its test ends.
    """
    return partial(new_context, viewport={"width": 360, "height": 640}, reduced_motion="reduce")


@pytest.fixture
def device(new_context, host):
    """A browser profile in which service workers run, with less to store and no snapshot."""
    host.files = lightened(host.files)
    context = new_context(service_workers="allow")
    context.add_init_script(IDLE_WORKERS)
    return context
