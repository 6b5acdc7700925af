import { m } from '../../../model/words/message';
import type { ChatWindow, Context } from '../../app-rules';
import { SearchText } from '../../keys/folding';
import { PlainKey, type Key } from '../../keys/key';
import type { KeySearch, Passage } from '../../keys/key-search';
import type { Place, Sighting } from '../../verdict';
import type { CardField } from './macros/card-fields';
import type { Expander } from './macros/expander';
import type { WorldEntry } from './reading';
import { settingsOf } from './settings';

type Part = Passage<WorldEntry>;

export interface ExtraText {
  text: string;
  place: Place;
  /** Its bit in an entry's `extraSources`, or 0 if every entry scans it. */
  bit: number;
}

/** The parts that one entry scans, and the single text that SillyTavern makes of them. */
interface View {
  parts: Part[];
  joined?: { text: SearchText; ends: number[] };
}

const MAX_DEPTH = 1000;
const MARK = '\x01';
const EMPTY_TEXT: Place = { kind: 'field', label: m('the scanned text') };

const CHARACTER_NOTE = m('the character’s note');

/** In the order of their bits. */
const ASKED_FIELDS = [
  ['persona', m('the persona')],
  ['description', m('the character’s description')],
  ['personality', m('the character’s personality')],
  ['depth_prompt', CHARACTER_NOTE],
  ['scenario', m('the scenario')],
  ['creator_notes', m('the creator’s notes')],
] as const;

/** What is scanned between the messages and the recursion blocks. `fields` have been expanded for this turn. */
export function extraTexts(
  context: Context,
  fields: Readonly<Record<CardField, string>>,
  expander: Expander,
): ExtraText[] {
  const { allowWIScan, note_prompt, scan_persona } = settingsOf(context);
  const notes = [
    { field: 'note_prompt', label: m('the Author’s Note'), source: note_prompt },
    { field: 'depth_prompt', label: CHARACTER_NOTE, source: fields.depth_prompt },
  ];
  return [
    ...ASKED_FIELDS.map(([field, label], bit) => ({ label, text: fields[field], bit: 1 << bit })),
    ...(scan_persona ? [{ label: m('the persona'), text: fields.persona, bit: 0 }] : []),
    ...(allowWIScan ? notes : []).map(({ field, label, source }) => ({
      label,
      text: expander.text(source, { kind: 'field', field }),
      bit: 0,
    })),
  ]
    .filter(({ text }) => text !== '')
    .map(({ label, text, bit }) => ({ text, bit, place: { kind: 'field', label } }));
}

/** Such a key could be in the joined text without being in any one part. */
function needsJoinedText(key: Key): boolean {
  return (
    !(key instanceof PlainKey) || key.sought === '' || key.sought.includes('\n') || key.sought.includes(MARK)
  );
}

/** Empty messages at the old end of the chat leave nothing in the text, not even their marks. */
function scannableLength(chat: ChatWindow<WorldEntry>): number {
  const isEmpty = (age: number): boolean =>
    chat.passage(age).text.raw === '' && !/^\s+$/.test(chat.message(age).content);
  let length = Math.min(chat.length, MAX_DEPTH);
  while (length > 0 && isEmpty(length - 1)) length--;
  return length;
}

/** The text that keys are looked for in, as it grows over one scan. It is only joined up for the keys that need that. */
export class ScanText {
  private readonly extras: (Part & { bit: number })[];
  private readonly fed: Part[] = [];
  private readonly blockStarts = new Set<Part>();
  private readonly views = new Map<number, View>();
  /** For a key that was not found: at what depth, and among how many of the texts that entries fed. */
  private readonly misses = new Map<Key, { depth: number; fedCount: number }>();
  private readonly length: number;
  private showsRecursion = true;

  /** `meet` is told of each entry that a part may match. `deepest` is the greatest depth of an entry's own. */
  constructor(
    private readonly chat: ChatWindow<WorldEntry>,
    private readonly search: KeySearch<WorldEntry>,
    private readonly meet: (entry: WorldEntry) => void,
    public depth: number,
    deepest: number,
    extras: readonly ExtraText[],
  ) {
    this.length = scannableLength(chat);
    for (let age = 0; age < this.messageCount(Math.max(depth, deepest)); age++) {
      this.add(chat.passage(age), (entry) => age + 1 <= this.depthOf(entry));
    }
    this.extras = extras.map(({ text, place, bit }) => ({ ...search.passage(text, place), bit }));
    for (const extra of this.extras)
      this.add(extra, (entry) => (entry.extraSources & extra.bit) === extra.bit);
  }

  get hasRecursionBlock(): boolean {
    return this.fed.length > 0;
  }

  depthOf(entry: WorldEntry): number {
    return entry.scanDepth ?? this.depth;
  }

  startPass(isDeeper: boolean): void {
    this.views.clear();
    this.showsRecursion = !isDeeper;
    if (!isDeeper) return;
    const age = this.messageCount(this.depth++);
    if (age < this.messageCount(this.depth))
      this.add(this.chat.passage(age), (entry) => entry.scanDepth === undefined);
  }

  addBlock(block: readonly { entry: WorldEntry; content: string }[]): void {
    block.forEach(({ entry, content }, index) => {
      const part = this.search.passage(content, { kind: 'entry', entryId: entry.id });
      if (index === 0) this.blockStarts.add(part);
      this.fed.push(part);
      this.add(part);
    });
  }

  findIndexed(entry: WorldEntry, key: Key): Sighting | undefined {
    if (this.search.isUnanchored(key)) return this.find(entry, key);
    const leads = this.search.leadsFor(key);
    if (leads.length === 0 || !(this.depthOf(entry) > 0)) return undefined;
    if (needsJoinedText(key)) return this.findInJoined(entry, key);
    return this.search.find(key, leads, ({ kind }) => this.showsRecursion || kind !== 'entry');
  }

  /** A key that an earlier pass missed is looked for only in what has been fed since. */
  find(entry: WorldEntry, key: Key): Sighting | undefined {
    const depth = this.depthOf(entry);
    if (needsJoinedText(key)) return this.findInJoined(entry, key);
    if (!(depth > 0)) return undefined;
    const fedCount = this.showsRecursion ? this.fed.length : 0;
    const miss = this.misses.get(key);
    const parts = miss?.depth === depth ? this.fed.slice(miss.fedCount, fedCount) : this.viewOf(entry).parts;
    const sighting = this.search.find(key, parts);
    if (!sighting) this.misses.set(key, { depth, fedCount });
    return sighting;
  }

  private messageCount(depth: number): number {
    return Math.floor(Math.min(depth, this.length));
  }

  private add(part: Part, sees?: (entry: WorldEntry) => boolean): void {
    this.search.add(part, this.meet, sees);
  }

  private viewOf(entry: WorldEntry): View {
    const depth = this.depthOf(entry);
    if (!(depth > 0)) return { parts: [], joined: { text: new SearchText(''), ends: [] } };
    const count = this.messageCount(depth);
    const name = count * 64 + entry.extraSources;
    const view = this.views.get(name) ?? {
      parts: Array.from({ length: count }, (_, age) => this.chat.passage(age)).concat(
        this.extras.filter(({ bit }) => (entry.extraSources & bit) === bit),
        this.showsRecursion ? this.fed : [],
      ),
    };
    this.views.set(name, view);
    return view;
  }

  private findInJoined(entry: WorldEntry, key: Key): Sighting | undefined {
    const view = this.viewOf(entry);
    const { text, ends } = (view.joined ??= this.join(view.parts));
    const at = key.indexIn(text, this.search.watch);
    if (at < 0) return undefined;
    return { key: key.written, place: view.parts[ends.findIndex((end) => at < end)]?.place ?? EMPTY_TEXT };
  }

  private join(parts: readonly Part[]): NonNullable<View['joined']> {
    let raw = MARK;
    const ends = parts.map((part, index) => {
      if (part.place.kind === 'entry' && !this.blockStarts.has(part)) raw += '\n';
      else if (index > 0 || part.place.kind !== 'message') raw += `\n${MARK}`;
      raw += part.text.raw;
      return raw.length;
    });
    return { text: new SearchText(raw), ends };
  }
}
