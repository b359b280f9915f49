"""A widget in a frame of its own, as Colab shows it, where the page's runtime never comes."""

from playwright.sync_api import expect

import mushka_widgets
from mushka import Mushka

RENDER = """async (script) => {
    const widget = (await import(URL.createObjectURL(new Blob([script], {type: "text/javascript"})))).default;
    let hear;
    const model = {on: (event, listener) => (hear = listener), send: async (message) => hear(await python(message))};
    await widget.render({model, el: document.body});
}"""


def test_it_shows_its_still_and_one_sentence(new_context):
    table, sent = mushka_widgets.Table(Mushka.deal(3, seed=1)), []
    table.send = sent.append

    def python(message):
        table._handle_custom_msg(message, [])
        return sent.pop()

    page = new_context().new_page()
    page.expose_function("python", python)
    page.evaluate(RENDER, table._esm)
    expect(page.get_by_text("open this notebook in JupyterLab")).to_be_visible()
    expect(page.locator("svg").first).to_be_visible()
