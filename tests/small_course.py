"""A course of a few cells, for the tests in which the server is the point and the lessons are not."""

from tools.notebooks import from_source, write

HAND = '''
import anywidget, traitlets

class Hand(anywidget.AnyWidget):
    _esm = """export default {render({model, el}) {
        el.className = "mk";
        el.innerHTML = ["AS", "KS", "QH", "JD", "10C"]
            .map((card) => `<button data-card="${card}">${card}</button>`).join("") + "<p role=status></p>";
        const draw = () => {
            el.dataset.rev = model.get("taps");
            el.ariaBusy = "false";
            el.querySelector("p").textContent = `taps: ${model.get("taps")}`;
        };
        el.onclick = () => { el.ariaBusy = "true"; model.send({}); };
        model.on("change:taps", draw);
        draw();
    }}"""
    taps = traitlets.Int(0).tag(sync=True)

    def __init__(self):
        super().__init__()
        self.on_msg(lambda *_: setattr(self, "taps", self.taps + 1))

Hand()
'''
ENVIRONMENT = """
import os
for name in ("MUSHKA_CLASS", "MUSHKA_CLASS_URL", "MUSHKA_TEACHER", "MUSHKA_TABLES", "MUSHKA_HOST"):
    print(f"{name}={os.environ.get(name)};")
"""
OTHER_WIDGETS = """
import ipywidgets
from mushka_widgets import HandPicker

picker, button, log = HandPicker("AS KD"), ipywidgets.Button(description="Deal"), ipywidgets.Output()
button.on_click(lambda _: setattr(picker, "cards", "7C 8C 9C"))
picker.observe(lambda change: log.append_stdout(f"picked {change.new}"), "selected")
ipywidgets.VBox([picker, button, log])
"""
HELD_BACK = """
import os, time
while not os.path.exists("go on"):
    time.sleep(0.05)
"""
TEACHING = "For teachers there is [the guide](guide.ipynb#Plans)."
LAB_ONLY = ' tags=["lab-only"]'
WORDS = {"en": ("First page", "Rule"), "uk": ("Перша сторінка", "Правило")}
TABLE = (
    "| Game | Cards | Highest trump | Passing | Remise | Announcement |\n|-|-|-|-|-|-|\n"
    "| Mistigri | 32 | ace of ♥ | forbidden | 10 | impossible |\n"
)


def code(source, marks=""):
    return f"# %%{marks}\n{source.strip()}\n\n"


def prose(text, marks=""):
    return code("\n".join(f"# {line}".rstrip() for line in text.splitlines()), f" [markdown]{marks}")


def sources(lang):
    title, rule = WORDS[lang]
    filler = "A trick goes to the highest trump, or else to the highest card of the suit led. " * 12
    sections = "".join(prose(f"## {rule} {number}\n\n{filler}") + code("Hand()") for number in range(1, 9))
    for_lab = prose("For tinkerers.", LAB_ONLY) + code("print(6 * 7, 6 * 9)", LAB_ONLY)
    plain = ("assignment", "teacher", "worksheets", "guide", "projector", "play", "practice", "together")
    return {
        "start": prose(f"# {title}\n\n[{rule} 5](lesson.ipynb#{rule}-5)\n\n{TEACHING}") + code(HAND),
        "lesson": prose(f"# {rule}\n\n> {filler[:80]}\n\n{TABLE}") + code(HAND) + sections + for_lab,
        "others": prose("# Others") + code(OTHER_WIDGETS),
        "limit": code("import resource; print(f'FILES={resource.getrlimit(resource.RLIMIT_NOFILE)[0]}')"),
        "late": prose("# Late") + code(HELD_BACK) + code(HAND),
        "broken": prose("# Broken") + code("1 / 0"),
        "slow": prose("# Slow") + "".join(map(code, ["import time", "time.sleep(600)", "1", "2"])),
        "crash": prose("# Crash") + code("import os; os._exit(1)") + code("1"),
        **{name: prose(f"# {name}") + code(ENVIRONMENT) for name in plain},
    }


def write_course(folder):
    for lang in WORDS:
        (folder / lang).mkdir(parents=True, exist_ok=True)
        for name, source in sources(lang).items():
            write(from_source(source), folder / lang / f"{name}.ipynb")
    return folder
