"""A course of a few cells, for the tests in which the server is the point and the lessons are not."""

from tools.notebooks import from_draft, write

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
for name in ("MUSHKA_CLASS", "MUSHKA_CLASS_URL", "MUSHKA_TEACHER"):
    print(f"{name}={os.environ.get(name)};")
"""
WORDS = {"en": ("First page", "Rule"), "uk": ("Перша сторінка", "Правило")}
TABLE = (
    "| Game | Cards | Highest trump | Passing | Remise | Announcement |\n|-|-|-|-|-|-|\n"
    "| Mistigri | 32 | ace of ♥ | forbidden | 10 | impossible |\n"
)


def code(source, tag=""):
    return f"\n```python{tag}\n{source.strip()}\n```\n"


def drafts(lang):
    title, rule = WORDS[lang]
    filler = "A trick goes to the highest trump, or else to the highest card of the suit led. " * 12
    sections = "".join(f"\n## {rule} {number}\n\n{filler}\n{code('Hand()')}" for number in range(1, 9))
    plain = ("assignment", "teacher", "worksheets", "guide", "projector", "play", "practice")
    return {
        "start": f"# {title}\n\n[{rule} 5](lesson.ipynb#{rule}-5)\n{code(HAND)}",
        "lesson": f"# {rule}\n\n> {filler[:80]}\n\n{TABLE}{code(HAND)}{sections}"
        + f"<!-- lab-only -->\nFor tinkerers.\n{code('print(6 * 7, 6 * 9)', ' lab-only')}",
        "late": f"# Late\n{code('import time; time.sleep(4)')}{code(HAND)}",
        "broken": f"# Broken\n{code('1 / 0')}",
        "slow": f"# Slow\n{code('import time')}{code('time.sleep(600)')}{code('1')}{code('2')}",
        "crash": f"# Crash\n{code('import os; os._exit(1)')}{code('1')}",
        **{name: f"# {name}\n{code(ENVIRONMENT)}" for name in plain},
    }


def write_course(folder):
    for lang in WORDS:
        (folder / lang).mkdir(parents=True, exist_ok=True)
        for name, draft in drafts(lang).items():
            write(from_draft(draft), folder / lang / f"{name}.ipynb")
    return folder
