// What this device remembers. Where storage is barred or full, it lasts as long as the page.
const unsaved = new Map();

export function recall(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`wordded-${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`wordded-${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
