// A demo as a Panel component, in a notebook or under `panel serve`. ui/front_end.py supplies MODULES and PALETTE.

// Servers limit the size of one message.
const PIECE = 2 ** 20;
const PATIENCE = 10_000;
const SILENT = "Python is not answering. It may be busy with another cell. If it has stopped, run this cell again or reload the page.";
const addresses = {};

// There is no bundler here, so each module is given the addresses of those that it imports.
function addressOf(name) {
  const link = (_, imported) => `from "${addressOf(imported)}"`;
  addresses[name] ??= URL.createObjectURL(new Blob([MODULES[name].replace(/from "[./]+(\w+\.js)"/g, link)], { type: "text/javascript" }));
  return addresses[name];
}

const [{ Session, uniqueId }, { Stage }] = await Promise.all(["session.js", "stage.js"].map((name) => import(addressOf(name))));

function toBase64(bytes) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result.replace(/^data:[^,]*,?/, "")));
    reader.readAsDataURL(new Blob([bytes]));
  });
}

export function render({ model, el, view }) {
  const element = Object.assign(document.createElement("section"), { id: "stage", className: "alone" });
  element.innerHTML = `<div id="problems" role="alert"></div><div id="news" aria-live="polite"></div>
    <div id="demo" class="demo-${model.slug}">${model.markup}</div>`;
  // JupyterLab cannot see into a shadow tree, and would take the letters typed here for its commands.
  element.addEventListener("keydown", (event) => event.stopPropagation());
  el.append(element);

  const waiting = new Map();
  async function ask(messages, files) {
    const [question, text] = [uniqueId(), JSON.stringify([JSON.stringify(messages), await Promise.all(files.map(toBase64))])];
    for (let index = 0; index * PIECE < text.length; index++) {
      const end = (index + 1) * PIECE;
      model.send_msg({ question, index, piece: text.slice(index * PIECE, end), is_last: end >= text.length });
    }
    const silence = setTimeout(() => stage.complain(SILENT), PATIENCE);
    return new Promise((resolve) => waiting.set(question, resolve)).finally(() => clearTimeout(silence));
  }

  const onFailure = (error) => stage.complain(error.message);
  const session = new Session({ onFailure });
  const plotting = { items: JSON.parse(model.plots), palette: PALETTE, loadBokeh() {} };
  const stage = new Stage(element, session, plotting, { onFailure, onInput() {}, onLive: () => (element.dataset.state = "live") });
  model.on("msg:custom", ({ question, reply }) => {
    const answer = JSON.parse(reply);
    if (waiting.has(question)) waiting.get(question)(answer);
    // Python changed it, or another view of this component did, and then what it asked for is that view's business.
    else session.receive(question ? { ...answer, problems: [], requests: [], running: false } : answer, []);
    waiting.delete(question);
  });
  model.on("after_render", () => {
    // A notebook holds each message back for 50 ms, in case more follow. Ours wait for their answers anyway.
    view.model.document.roots().find((root) => "debounce" in root)?.setv({ debounce: 0 }, { sync: false });
    stage.expect("");
    stage.draw();
    if (!session.isConnected) session.join(ask);
  });
  model.on("remove", () => {
    stage.close();
    session.close();
  });
}
