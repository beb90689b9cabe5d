// Puts the panes of one document on the page, and ties pointer and keyboard to the lights.

const SIDE_NAMES = ["Gold", "Predicted"];
const HINT = "Point at a word, a node or a chain. Click to pin it.";
// Milliseconds. A pointer that only passes over a word should not scroll the other panes.
const DWELL = 350;

const byId = (id) => document.getElementById(id);

class Viewer {
  #lights = new Lights();
  #panes = [];
  #pointed;
  #pinned;
  #dwell;

  constructor({ sides: data, rows, note }) {
    const sides = data.map(linkedSide);
    const isComparison = sides.length > 1;
    rows ??= sides[0].sentences.map((_, index) => [[index]]);
    const kind = isComparison ? "comparison" : sides[0].graph ? "with-graph" : "text-only";
    const sections = isComparison ? this.#comparison(sides, rows) : this.#single(sides[0], rows);
    this.element = html("main", { class: kind }, sections);
    this.summary = [
      counted(sides[0].sentences.length, "sentence"),
      !isComparison && counted(sides[0].chains.length, "chain"),
      kind === "with-graph" && counted(implicitRoles(sides[0]).length, "implicit role"),
      sides.find((side) => side.graph)?.graph.representation,
      note,
    ].filter(Boolean);
    this.#listen();
    this.#update();
  }

  #single(side, rows) {
    const lights = this.#lights;
    return [
      this.#section("text-section", { Text: textPane([side], rows, lights) }),
      side.graph &&
        this.#section(
          "graph-section",
          { Graph: graphPane([side], rows, lights), PENMAN: penmanPane(side, lights) },
          graphLegend(),
        ),
      this.#lists(side, "Chains", "Implicit roles"),
    ];
  }

  #comparison(sides, rows) {
    const panes = { Text: textPane(sides, rows, this.#lights) };
    if (sides.some((side) => side.graph)) panes.Graphs = graphPane(sides, rows, this.#lights);
    const middle = this.#section("text-section", panes);
    middle.firstChild.after(html("div", { class: "row columns" }, sides.map(columnHead)));
    const [gold, predicted] = sides.map((side, index) =>
      this.#lists(side, `${SIDE_NAMES[index]} chains`, `${SIDE_NAMES[index]} implicit roles`),
    );
    return [gold, middle, predicted];
  }

  #lists(side, chains, roles) {
    return html(
      "aside",
      {},
      this.#section("chain-section", { [chains]: chainPane(side, chains, this.#lights) }),
      implicitRoles(side).length > 0 &&
        this.#section("role-section", { [roles]: rolePane(side, roles, this.#lights) }),
    );
  }

  /** Panes by their titles. Several share one place, with a button for each. */
  #section(name, titled, legend) {
    const panes = Object.values(titled);
    this.#panes.push(...panes);
    const tag = panes.length > 1 ? "button" : "h2";
    const titles = Object.keys(titled).map((title) => html(tag, {}, title));
    const choose = (chosen) =>
      panes.forEach((pane, index) => {
        pane.element.hidden = index !== chosen;
        titles[index].setAttribute("aria-pressed", index === chosen);
      });
    if (panes.length > 1) {
      choose(0);
      titles.forEach((button, index) =>
        button.addEventListener("click", () => {
          choose(index);
          if (this.#pinned) panes[index].reveal(this.#pinned.subject);
        }),
      );
    }
    const head = html("div", { class: "head" }, titles, legend);
    return html(
      "section",
      { class: name },
      head,
      panes.map((pane) => pane.element),
    );
  }

  #listen() {
    const on = (type, handle) =>
      this.element.addEventListener(type, (event) => handle(event.target.closest(".item"), event));
    const focused = () => this.element.querySelector(".item:focus-visible");
    // Unlike pointerover, this does not fire when the keyboard scrolls a word under the pointer.
    on("pointermove", (item) => {
      if (item === this.#pointed) return;
      this.#point(item ?? focused());
      if (item && !this.#pinned) this.#dwell = setTimeout(() => this.#follow(item), DWELL);
    });
    on("pointerleave", () => this.#point(focused()));
    on("focusout", () => this.#point(null));
    on("focusin", (item) => {
      this.#point(item);
      if (item) this.#follow(item);
    });
    on("click", (item, event) => event.target.closest("button") || this.#pin(item));
  }

  onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("select")) return;
    const item = event.target.closest(".item");
    const key = event.key.toLowerCase();
    if (key === "escape") this.#pin(null);
    else if (key === "n" || key === "p") this.#step(item ?? this.#pointed, key === "n" ? 1 : -1);
    else if (item && (key === "enter" || key === " ")) this.#pin(item);
    else return;
    event.preventDefault();
  }

  #point(item) {
    clearTimeout(this.#dwell);
    if (item === this.#pointed) return;
    this.#pointed = item;
    this.#update();
  }

  #pin(item) {
    this.#pinned?.classList.remove("pinned");
    this.#pinned = item === this.#pinned ? null : item;
    this.#pinned?.classList.add("pinned");
    this.#update();
  }

  /** Bring what an item stands for into view in the other panes. */
  #follow(item) {
    for (const pane of this.#panes) {
      if (pane.isShown && !pane.element.contains(item)) pane.reveal(item.subject);
    }
  }

  /** Go to the next or the previous mention of an item's chain, round the ends. */
  #step(item, direction) {
    const { side, chain, mention, nodes, sentence } = item?.subject ?? {};
    if (!chain) return;
    const mentions = direction > 0 ? chain.mentions : [...chain.mentions].reverse();
    const next = mention
      ? mentions[mentions.indexOf(mention) + 1]
      : nodes.length && mentions.find((other) => (other.sentence - sentence) * direction > 0);
    const target = mentionTarget(side, next || mentions[0]);
    this.#panes
      .find((pane) => pane.isShown)
      .reveal(target)
      ?.focus({ preventScroll: true });
  }

  #update() {
    const lit = (this.#pinned ?? this.#pointed)?.subject;
    this.#lights.show(lit?.lights ?? []);
    this.element.classList.toggle("on-chain", Boolean(lit?.chain));
    const told = (this.#pointed ?? this.#pinned)?.subject;
    const name = told?.chain ? [badge(told.chain), html("bdi", {}, told.chain.name)] : [];
    byId("status").replaceChildren(...name, ...facts(told?.describe() ?? [HINT]));
  }
}

function facts(texts) {
  return texts.filter(Boolean).map((text) => html("span", { class: "fact" }, text));
}

function graphLegend() {
  const entry = (name, text) => html("span", {}, html("i", { class: name }), text);
  return html(
    "p",
    { class: "legend" },
    entry("stacked", "shared by sentences"),
    entry("dashed", "implicit role"),
  );
}

function columnHead(side) {
  const counts = Object.entries(VERDICTS).map(([verdict, { text }]) => {
    const count = side.mentions.filter((mention) => mention.verdict === verdict).length;
    return count > 0 && html("span", {}, verdictSign(verdict), ` ${count} ${text}`);
  });
  return html("p", { class: "cell" }, html("b", {}, SIDE_NAMES[side.index]), counts);
}

function start() {
  const blocks = [...document.querySelectorAll("script[data-name]")];
  const names = blocks.map((block) => JSON.parse(block.dataset.name));
  let viewer;
  function show(index) {
    viewer = new Viewer(JSON.parse(blocks[index].textContent));
    document.title = names[index];
    document.querySelector("main").replaceWith(viewer.element);
    byId("summary").replaceChildren(...facts(viewer.summary));
  }
  if (blocks.length > 1) {
    const options = names.map((name) => html("option", {}, name));
    const chooser = html("select", { "aria-label": "Document" }, options);
    chooser.addEventListener("change", () => show(chooser.selectedIndex));
    byId("title").append(chooser, html("small", {}, `of ${counted(blocks.length, "document")}`));
  } else byId("title").append(names[0] ?? "No documents");
  if (blocks.length) show(0);
  document.addEventListener("keydown", (event) => viewer?.onKey(event));
}

start();
