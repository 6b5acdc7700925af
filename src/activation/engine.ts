import type { AppId, ChatMessage } from '../model/chat';
import { entryTitle, type Entry } from '../model/entry';
import { folderTitle, type Folder } from '../model/folder';
import type { Id } from '../model/ids';
import type { JsonObject } from '../model/json';
import { m, type Words } from '../model/words/message';
import { withDefaults } from './app-description';
import type { Context, ReadBook, ReadEntry, Scanner } from './app-rules';
import { APPS } from './apps/descriptions';
import { RULES } from './apps/rules';
import { deliverAll, type BookInUse } from './books-in-use';
import { skippedPatterns } from './caveats';
import { PreparedChat, turnsOf } from './chat-window';
import { KeyFinder } from './key-finder';
import type { PatternWatch } from './keys/key';
import { KeySearch } from './keys/key-search';
import { lazily } from './lazily';
import { withMisreadKeys } from './misread-keys';
import { outlinesOf, type Outline } from './outline';
import { Reading } from './reading';
import { ANOTHER_ENTRY, describeVerdict } from './reason-text';
import { rollsForTurn, USUAL_ROLLS, type Rolls } from './rolls';
import { withSpeakerNames } from './speaker-names';
import { NO_TIMERS, type Timers } from './timers';
import { ESTIMATE, type TokenCounter } from './tokens';
import { admits, Trace } from './trace';
import type { Turn } from './turn';
import type { Reason, Verdict } from './verdict';

export interface Setup {
  books: readonly BookInUse[];
  /** Under the app's own names; the rest have their defaults. */
  settings?: JsonObject;
  character?: Context['character'];
  persona?: Context['persona'];
  tokens?: TokenCounter;
  rolls?: Rolls;
}

/** What one call of `load` left. Turns keep theirs, so that their reasons outlast the next. */
interface Loaded {
  books: readonly ReadBook<ReadEntry>[];
  scanner: Scanner<ReadEntry>;
  context: Context;
  tokens: TokenCounter;
  entries: () => ReadonlyMap<Id, ReadEntry>;
  records: () => ReadonlyMap<Id, Entry | Folder>;
}

const NOT_DELIVERED: Verdict = {
  code: 'not-read',
  why: m('It is not in the file that this app would be given.'),
};

/** Predicts one app. Keep it: given the books again after an edit, it reads and indexes only what changed. */
export class Engine {
  private readonly reading: Reading<ReadEntry>;
  private loaded: Loaded;

  constructor(
    readonly app: AppId,
    setup: Setup,
    private readonly watch: PatternWatch = {},
  ) {
    this.reading = new Reading(RULES[app]);
    this.loaded = this.read(setup);
  }

  /** Replaces the whole setup. To try an edit, load the edited books, scan, and load the old ones again. */
  load(setup: Setup): void {
    this.loaded = this.read(setup);
  }

  /** Looks for keys as this app does, outside any scan. It is good until the next `load`. */
  get keys(): KeyFinder {
    return new KeyFinder(this.reading.index, this.loaded.entries, this.loaded.scanner, this.watch);
  }

  outlines(): Generator<Outline> {
    return outlinesOf(this.loaded.books, this.loaded.scanner);
  }

  /** One turn, which sees all the messages. */
  scan(messages: readonly ChatMessage[], timers = NO_TIMERS): Turn {
    return this.turn(this.prepare(messages), messages.length, timers);
  }

  /**
   * A whole chat, a turn at a time, each with the timers of the one before. `turns` says how many messages each sees.
   * Do not `load` until it has ended or been dropped.
   */
  *replay(
    messages: readonly ChatMessage[],
    { turns = turnsOf(messages), timers = NO_TIMERS }: { turns?: readonly number[]; timers?: Timers } = {},
  ): Generator<Turn, void> {
    const chat = this.prepare(messages);
    for (const count of turns) {
      const turn = this.turn(chat, Math.min(count, messages.length), timers);
      timers = turn.timers;
      yield turn;
    }
  }

  private read(setup: Setup): Loaded {
    const { books, tokens = ESTIMATE, rolls = USUAL_ROLLS } = setup;
    const context: Context = {
      settings: withDefaults(APPS[this.app].settings, setup.settings),
      character: setup.character ?? { name: 'Character' },
      persona: setup.persona ?? { name: 'User' },
      rolls,
    };
    const read = this.reading.update(deliverAll(APPS[this.app], books), context);
    return {
      books: read,
      scanner: RULES[this.app].scanner(read, context),
      context,
      tokens,
      entries: lazily(() => allById(read.map(({ entries }) => entries))),
      records: lazily(() =>
        allById<Entry | Folder>(books.flatMap(({ contents }) => [contents.entries, contents.folders])),
      ),
    };
  }

  private prepare(messages: readonly ChatMessage[]): PreparedChat<ReadEntry> {
    const { scanner } = this.loaded;
    const search = new KeySearch(this.reading.index, this.watch);
    return new PreparedChat(messages, (message, position, index) =>
      search.passage(scanner.messageText(message, position), { kind: 'message', index }),
    );
  }

  private turn(chat: PreparedChat<ReadEntry>, messageCount: number, before: Timers): Turn {
    const { loaded, watch } = this;
    const trace = new Trace();
    const window = chat.window(messageCount);
    const output = loaded.scanner.scan({
      chat: window,
      timers: before,
      search: new KeySearch(this.reading.index, watch),
      tokens: loaded.tokens,
      roll: rollsForTurn(loaded.context.rolls, messageCount),
      trace,
    });
    const idsWhere = (test: (verdict: Verdict) => boolean): Id[] => {
      const ids: Id[] = [];
      trace.verdicts.forEach((verdict, id) => test(verdict) && ids.push(id));
      return ids;
    };
    const reason = (id: Id): Reason => {
      const entry = loaded.entries().get(id);
      const decided = entry
        ? withSpeakerNames(trace.verdicts.get(id) ?? output.unvisited(entry), entry, {
            ...loaded,
            chat: window,
            watch,
          })
        : NOT_DELIVERED;
      const verdict = entry ? withMisreadKeys(decided, entry, RULES[this.app], watch) : decided;
      const active = admits(verdict);
      const standing = entry
        ? [
            ...loaded.scanner.caveats(entry),
            ...skippedPatterns([...entry.keys, ...entry.secondaryKeys], watch),
          ]
        : [];
      return {
        ...verdict,
        ...describeVerdict(verdict, active, (other) => titleOf(loaded.records().get(other))),
        active,
        caveats: [...(trace.caveats.get(id) ?? []), ...standing],
      };
    };
    return {
      messageCount,
      windowStart: chat.windowStart(messageCount, output.depth),
      active: output.active.map(({ id, tokens }) => ({
        id,
        tokens,
        pass: trace.verdicts.get(id)?.pass ?? 1,
      })),
      prompt: output.prompt,
      budget: { ...output.budget, cut: idsWhere(({ code }) => code === 'budget') },
      timers: output.timers,
      stopped: () => idsWhere((verdict) => !admits(verdict)),
      reason,
      verdicts: trace.verdicts,
    };
  }
}

function allById<T extends { id: Id }>(lists: readonly (readonly T[])[]): Map<Id, T> {
  const all = new Map<Id, T>();
  for (const list of lists) for (const item of list) all.set(item.id, item);
  return all;
}

function titleOf(record: Entry | Folder | undefined): Words {
  if (!record) return ANOTHER_ENTRY;
  const title = 'keys' in record ? entryTitle(record) : folderTitle(record);
  return typeof title === 'string' ? title.trim() : title;
}
