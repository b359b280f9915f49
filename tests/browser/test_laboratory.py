import re

from playwright.sync_api import expect

from tests.browser.pages import faults_of, tap


def test_an_experiment_is_predicted_run_and_read_with_no_code_in_sight(visit):
    page = visit("laboratory", "uk", width=375, height=553)
    bench = page.locator(".mk-bench").nth(2)
    expect(page.locator(".mk-bench")).to_have_count(7)
    expect(page.locator(".mk-chart")).to_have_count(0)
    bench.locator("[name=guess]").fill("1,5")
    tap(bench.locator("[name=guess]"), "Enter")
    expect(bench.get_by_role("status")).to_contain_text(re.compile(r"1,5\. .* 1,\d+ ± 0,1"))
    assert bench.locator(".mk-chart").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    expect(bench.get_by_role("status")).to_be_in_viewport()
    expect(bench.locator(".mk-chart")).to_be_in_viewport(ratio=0.99)
    assert "simulate(" not in page.locator("body").inner_text()
    assert faults_of(page) == []
