// CodeMirror, laid over a plain text box. The box stays the one way to Python, and so is kept as any other box is.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, redo, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const COMMANDS = { indentMore, indentLess, undo, redo };
const fromPython = Annotation.define();
const faultyLine = new Compartment();

export class Editor {
  #view;
  #box;
  #onChange;
  #extensions;
  #task;
  #marked = 0;
  // Each task has an undo of its own.
  #states = new Map();

  constructor(place, box, { onChange, onCheck }) {
    [this.#box, this.#onChange] = [box, onChange];
    this.#extensions = [
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      faultyLine.of([]),
      // After Escape, CodeMirror lets Tab move the focus.
      keymap.of([
        { key: "Mod-Enter", run: () => (onCheck(), true) },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": box.getAttribute("aria-label"), "aria-describedby": "editor-keys", tabindex: "0" }),
      EditorView.updateListener.of((update) => this.#tellBox(update)),
    ];
    this.#view = new EditorView({ parent: place });
    // The demo has an Undo of its own on the same keys.
    this.#view.dom.addEventListener("keydown", (event) => event.stopPropagation());
  }

  #tellBox({ docChanged, transactions, state }) {
    if (!docChanged || transactions.some((one) => one.annotation(fromPython))) return;
    this.#box.value = state.doc.toString();
    this.#onChange();
  }

  // Shows what the box now holds, which Reset, Undo, another task or another tab may have changed.
  follow() {
    const [view, { value, dataset }] = [this.#view, this.#box];
    // One name, for one text box.
    this.#box.removeAttribute("aria-label");
    if (dataset.arguments !== this.#task) {
      this.#states.set(this.#task, view.state);
      this.#task = dataset.arguments;
      view.setState(this.#states.get(this.#task) ?? EditorState.create({ doc: value, extensions: this.#extensions }));
      this.#marked = null;
    }
    if (value !== view.state.doc.toString()) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: value }, annotations: fromPython.of(true) });
    }
    this.#mark(Number(dataset.faultyLine ?? 0));
  }

  #mark(line) {
    if (line === this.#marked) return;
    this.#marked = line;
    const marks = ({ doc }) => Decoration.set(line && line <= doc.lines ? Decoration.line({ class: "faulty" }).range(doc.line(line).from) : []);
    this.#view.dispatch({ effects: faultyLine.reconfigure(EditorView.decorations.compute(["doc"], marks)) });
  }

  // For the buttons that stand in for keys which a phone lacks.
  run(command) {
    COMMANDS[command](this.#view);
    this.#view.focus();
  }

  close() {
    this.#view.destroy();
  }
}
