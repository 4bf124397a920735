/** A map that holds only its most recently set entries. */
export class RecentMap<Key, Value> extends Map<Key, Value> {
  readonly #capacity: number;

  constructor(capacity: number) {
    super();
    this.#capacity = capacity;
  }

  override set(key: Key, value: Value): this {
    // A map keeps its order, so its first key is the one set longest ago.
    this.delete(key);
    if (this.size >= this.#capacity) this.delete(this.keys().next().value!);
    return super.set(key, value);
  }
}
