/** A `localStorage` for Node, whose own keys are the stored ones, as in a browser. */
export function memoryStorage(onWrite = () => undefined) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (onWrite(), (storage[key] = text)),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  });
  return storage;
}
