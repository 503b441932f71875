"""Random keyboard and pointer input, on whatever controls are showing."""

from tests.demos.monkey import AWKWARD_TEXT

PICK = """(share) => {
  if (!window.demo) return null;
  const usable = [...demo.querySelectorAll("input, select, textarea, summary, [data-action], [data-drag]")]
    .filter((control) => control.checkVisibility() && !control.disabled && !control.readOnly && control.type !== "file")
    .filter((control) => !control.closest(".share, [data-action=share]"));
  const control = usable[Math.floor(share * usable.length)];
  control.scrollIntoView({ block: "center" });
  control.focus();
  const { x, y, width, height } = control.getBoundingClientRect();
  const kind = control.dataset.drag ? "plot" : control.role === "spinbutton" ? "number" : (control.type ?? "");
  return { kind, focused: document.activeElement === control, x, y, width, height };
}"""
KEYS = {
    "range": ["Home", "End", "ArrowLeft", "ArrowRight", "PageUp", "PageDown"],
    "select-one": ["Home", "End", "ArrowDown", "ArrowUp"],
    "radio": ["Space", "ArrowRight"],
    "checkbox": ["Space"],
}


def act_at_random(lab, chance):
    # Some buttons lead to another page, and there is no demo until it has come.
    control = lab.frame.wait_for_function(PICK, arg=chance.random()).json_value()
    keyboard, mouse = lab.page.keyboard, lab.page.mouse

    def somewhere():
        return control["x"] + chance.uniform(0.1, 0.9) * control["width"], control["y"] + chance.uniform(
            0.2, 0.8
        ) * control["height"]

    if control["kind"] in ("plot", "range") and (chance.random() < 0.5 or control["kind"] == "plot"):
        mouse.move(*somewhere())
        mouse.down()
        mouse.move(*somewhere(), steps=2)
        mouse.up()
    elif not control["focused"]:
        mouse.click(*somewhere())
    elif control["kind"] in ("number", "text", "textarea", "url"):
        keyboard.press("ControlOrMeta+a")
        keyboard.insert_text(
            chance.choice(["0", "1", "-1", "0.5", "1e99"] if control["kind"] == "number" else AWKWARD_TEXT[1:])
        )
        keyboard.press("Tab")
    else:
        keyboard.press(chance.choice(KEYS.get(control["kind"], ["Enter"])))
