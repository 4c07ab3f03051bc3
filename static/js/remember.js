// Switches that belong to this phone. With storage turned off they last as long as the page.

export function remembered(name) {
  try {
    return localStorage.getItem(name) === "true";
  } catch {
    return false;
  }
}

export function remember(name, isOn) {
  try {
    localStorage.setItem(name, isOn);
  } catch {
    // nothing to do
  }
}
