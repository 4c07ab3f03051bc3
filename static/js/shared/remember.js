// What this phone keeps. With storage turned off, it keeps nothing.

function shelf(storage) {
  return {
    get(name) {
      try {
        return JSON.parse(window[storage].getItem(name));
      } catch {
        return null;
      }
    },
    names() {
      try {
        return Object.keys(window[storage]);
      } catch {
        return [];
      }
    },
    /** Null removes it. False if it could not be kept. */
    put(name, value) {
      try {
        if (value === null) window[storage].removeItem(name);
        else window[storage].setItem(name, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const onPhone = shelf("localStorage");
export const inTab = shelf("sessionStorage"); // outlives a reload

/** A checkbox that stays as it was left on this phone. */
export function rememberSwitch(box, name) {
  box.checked = onPhone.get(name);
  box.addEventListener("change", () => onPhone.put(name, box.checked));
}
