/** What a cached text costs beyond its characters, so that many short texts fill the cache too. */
const OVERHEAD = 64;

/** Remembers what was worked out from texts. When it is full, what has not been asked for lately is forgotten. */
export class BoundedCache<Value> {
  private recent = new Map<string, Value>();
  private older = new Map<string, Value>();
  private characters = 0;

  constructor(
    private readonly compute: (text: string) => Value,
    private readonly maxCharacters = 4_000_000,
  ) {}

  get(text: string): Value {
    const known = this.recent.get(text);
    if (known !== undefined) return known;
    const value = this.older.get(text) ?? this.compute(text);
    if (this.characters > this.maxCharacters) {
      this.older = this.recent;
      this.recent = new Map();
      this.characters = 0;
    }
    this.recent.set(text, value);
    this.characters += text.length + OVERHEAD;
    return value;
  }

  clear(): void {
    this.recent.clear();
    this.older.clear();
    this.characters = 0;
  }
}
