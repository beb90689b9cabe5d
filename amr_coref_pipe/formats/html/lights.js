// Which elements are lit. Each is filed under keys, so lighting costs only what it changes.

class Lights {
  #elements = new Map();
  #keys = [];

  /** File an element. One that is drawn late takes on the present state. */
  add(element, keys) {
    for (const key of keys) {
      if (!this.#elements.has(key)) this.#elements.set(key, []);
      this.#elements.get(key).push(element);
      if (this.#keys.includes(key)) element.classList.add("lit");
    }
    return element;
  }

  /** Make an element something to point at: see targets.js. */
  item(element, target) {
    element.classList.add("item");
    element.setAttribute("tabindex", -1);
    element.subject = target;
    return this.add(element, target.litBy);
  }

  show(keys) {
    this.#switch(false);
    this.#keys = keys;
    this.#switch(true);
  }

  #switch(on) {
    for (const key of this.#keys) {
      for (const element of this.#elements.get(key) ?? []) element.classList.toggle("lit", on);
    }
  }
}
