// A scrolling list of rows that hold items. It is one stop of the Tab key; arrows move within it.

const MARGIN = 28;

class Pane {
  #rows;
  #rowOf;
  #stop;

  /**
   * A row may have a method `draw`, which is called once, when the row is first needed.
   * `rowOf` gives the index of the row that shows a target, if there is one.
   */
  constructor(name, label, rows, rowOf, emptyText) {
    this.#rows = rows;
    this.#rowOf = rowOf;
    const content = rows.length ? rows : html("p", { class: "empty" }, emptyText);
    this.element = html(
      "div",
      { class: `pane ${name}`, role: "group", "aria-label": label },
      content,
    );
    const observer = new IntersectionObserver(
      (entries) => entries.forEach((entry) => entry.isIntersecting && this.#draw(entry.target)),
      { root: this.element, rootMargin: "400px 0px" },
    );
    rows.forEach((row, index) => {
      row.dataset.row = index;
      if (row.draw) observer.observe(row);
    });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener(
      "focusin",
      ({ target }) => target.subject && this.#setStop(target),
    );
    this.#setStop(this.#nearest(0, 1) ?? this.element);
  }

  get isShown() {
    return !this.element.hidden;
  }

  /** Scroll to where the pane shows a target, and give the item there that is most like it. */
  reveal(target) {
    const index = this.#rowOf(target);
    if (!this.#rows[index]) return undefined;
    // Rows that grew after the scroll would push the target away.
    this.#rows.slice(Math.max(0, index - 6), index + 6).forEach((row) => this.#draw(row));
    const item = mostLike(target, this.#items(index));
    if (item) this.#setStop(item);
    this.#scrollTo(this.#rows[index], item);
    return item;
  }

  #draw(row) {
    const draw = row.draw;
    row.draw = undefined;
    draw?.();
  }

  #items(index) {
    const row = this.#rows[index];
    this.#draw(row);
    return row.subject ? [row] : [...row.querySelectorAll(".item")];
  }

  /** The item at one end of the first row that has any, going from `index` in steps of `step`. */
  #nearest(index, step, end = 0) {
    for (; this.#rows[index]; index += step) {
      const item = this.#items(index).at(end);
      if (item) return item;
    }
    return undefined;
  }

  #setStop(element) {
    this.#stop?.setAttribute("tabindex", -1);
    this.#stop = element;
    element.setAttribute("tabindex", 0);
  }

  #onKey(event) {
    const row = event.target.closest("[data-row]");
    if (!row || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const index = Number(row.dataset.row);
    const last = this.#rows.length - 1;
    const items = this.#items(index);
    const place = items.indexOf(event.target);
    const move = {
      ArrowRight: () => items[place + 1] ?? this.#nearest(index + 1, 1),
      ArrowLeft: () => items[place - 1] ?? this.#nearest(index - 1, -1, -1),
      ArrowDown: () => this.#nearest(index + 1, 1),
      ArrowUp: () => this.#nearest(index - 1, -1),
      PageDown: () => this.#nearest(Math.min(index + 10, last), 1),
      PageUp: () => this.#nearest(Math.max(index - 10, 0), -1),
      Home: () => this.#nearest(0, 1),
      End: () => this.#nearest(last, -1, -1),
    }[event.key];
    const item = move?.();
    // Past the last item, the key scrolls as usual.
    if (item && item !== event.target) {
      event.preventDefault();
      item.focus({ preventScroll: true });
      this.#scrollTo(item.closest("[data-row]"), item);
    }
  }

  // scrollIntoView would also move the notebook around the page.
  #scrollTo(row, item) {
    const view = this.element.getBoundingClientRect();
    const fits = row.offsetHeight < view.height - 2 * MARGIN;
    const box = (fits ? row : (item ?? row)).getBoundingClientRect();
    if (box.top < view.top || box.bottom > view.bottom) {
      const above = box.top - view.top - MARGIN;
      const isNear = above > 0 && box.top < view.bottom + MARGIN;
      this.element.scrollTop += isNear ? Math.min(above, box.bottom - view.bottom + MARGIN) : above;
    }
    if (item) {
      const scroller = item.closest(".canvas") ?? this.element;
      const [inner, outer] = [item, scroller].map((element) => element.getBoundingClientRect());
      if (inner.left < outer.left || inner.right > outer.right) {
        scroller.scrollLeft += inner.left - outer.left - Math.max(0, outer.width - inner.width) / 2;
      }
    }
  }
}
