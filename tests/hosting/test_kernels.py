import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from unittest.mock import AsyncMock

import pytest
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from mushka.hosting.voila.kernels import PageKernels
from mushka.hosting.voila.private import end_unless_claimed


def check_idle(kernels):
    with ThreadPoolExecutor(1) as thread:  # Playwright may have an event loop running in this one.
        thread.submit(asyncio.run, kernels.cull_kernel_if_idle("page")).result()


def test_the_idle_check_passes_over_a_kernel_that_is_starting_and_ends_an_abandoned_one():
    kernels = PageKernels(cull_idle_timeout=90)
    kernels.shutdown_kernel = AsyncMock()
    kernels._kernels["page"] = kernel = ServerKernelManager()
    check_idle(kernels)
    kernels.shutdown_kernel.assert_not_called()
    kernel.execution_state, kernel.last_activity = "idle", datetime.now(UTC) - timedelta(minutes=5)
    check_idle(kernels)
    kernels.shutdown_kernel.assert_called_once_with("page")


def test_a_page_that_was_long_idle_has_its_full_time_to_reconnect():
    kernels = PageKernels(cull_idle_timeout=90)
    kernels.shutdown_kernel = AsyncMock()
    kernels._kernels["page"] = kernel = ServerKernelManager(execution_state="idle")
    kernel.last_activity = datetime.now(UTC) - timedelta(seconds=95)
    kernels.notify_disconnect("page")
    check_idle(kernels)
    kernels.shutdown_kernel.assert_not_called()


def test_it_ends_a_kernel_that_died_while_starting():
    kernels = PageKernels(cull_idle_timeout=90)
    kernels.shutdown_kernel = AsyncMock()
    kernels._kernels["page"] = ServerKernelManager(execution_state="dead")
    check_idle(kernels)
    kernels.shutdown_kernel.assert_called_once_with("page")


@pytest.mark.parametrize(("pages", "is_ended"), [(0, True), (1, False)])
def test_on_a_hub_an_idle_kernel_ends_early_only_if_no_page_has_come_for_it(pages, is_ended):
    kernels = PageKernels()
    kernels.shutdown_kernel = AsyncMock()
    kernels._kernels["page"] = kernel = ServerKernelManager(execution_state="idle")
    kernel.last_activity = datetime.now(UTC) - timedelta(seconds=119.5)
    kernels._kernel_connections["page"] = pages
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, end_unless_claimed(kernels, "page")).result()
    assert kernels.shutdown_kernel.called == is_ended
