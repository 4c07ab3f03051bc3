// How the parts of a live page tell each other what happened.

const bus = new EventTarget();

/** False if a listener has dealt with it, by calling `claim`. */
export function announce(name, detail) {
  return bus.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
}

export function on(name, listener, options) {
  bus.addEventListener(name, (event) => listener(event.detail, () => event.preventDefault()), options);
}
