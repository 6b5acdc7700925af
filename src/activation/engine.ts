import { cardExtras } from '../formats/adapters/card-body';
import type { Book } from '../model/book';
import type { AppId, ChatMessage, StartingTimer } from '../model/chat';
import { entryTitle, type Entry } from '../model/entry';
import { folderTitle, type Folder } from '../model/folder';
import type { Id } from '../model/ids';
import type { JsonObject } from '../model/json';
import { m, type Words } from '../model/words/message';
import { withDefaults } from './app-description';
import type { Context, ReadBook, ReadEntry, Scanner, ScanOutput } from './app-rules';
import { APPS } from './apps/descriptions';
import { RULES } from './apps/rules';
import { deliverAll, type BookInUse } from './books-in-use';
import { skippedPatterns } from './caveats';
import { PreparedChat, turnsOf } from './chat-window';
import { readClock, stoppedClock, type Clock } from './clock';
import { KeyFinder } from './key-finder';
import type { PatternWatch } from './keys/key';
import { KeySearch } from './keys/key-search';
import { lazily } from './lazily';
import { asWritten, type Expansion } from './macros/expansion';
import { VariableStore, type GivenVariables, type Variables } from './macros/variables';
import { MessageStore } from './message-store';
import { withMisreadKeys } from './misread-keys';
import { notSimulatedCaveat, notSimulatedIn } from './not-simulated';
import { outlinesOf, type Outline } from './outline';
import { Reading } from './reading';
import { ANOTHER_ENTRY, describeVerdict } from './reason-text';
import { rollsForTurn, USUAL_ROLLS, type Rolls } from './rolls';
import { holderOfTurn, variablesBefore } from './saved-variables';
import { withSpeakerNames } from './speaker-names';
import { startingState, type ScanState } from './state';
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
  /** These two are what the chat starts with. */
  timers?: readonly StartingTimer[];
  variables?: GivenVariables;
  regex?: Context['regex'];
  preset?: Context['preset'];
  /** Unset, the clock stands at the start of 1970. */
  now?: Clock;
}

export interface TurnInput {
  /** The whole chat. What was found in it is kept for as long as the same list is given. */
  messages: readonly ChatMessage[];
  /** How many of them the turn sees. Unset, it sees all. */
  messageCount?: number;
}

/** What one call of `load` left. Turns keep theirs, so that their reasons outlast the next. */
interface Loaded {
  books: readonly ReadBook<ReadEntry>[];
  bookRecords: readonly Book[];
  scanner: Scanner<ReadEntry>;
  context: Context;
  tokens: TokenCounter;
  clock: Clock;
  start: ScanState;
  hasStartingTimers: boolean;
  /** The last chat that was scanned. */
  chat?: PreparedChat<ReadEntry>;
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

  /** The patterns of regex scripts, and the keys that macros may turn into patterns. */
  get otherPatterns(): readonly string[] {
    return this.loaded.scanner.otherPatterns ?? [];
  }

  outlines(): Generator<Outline> {
    return outlinesOf(this.loaded.books, this.loaded.scanner);
  }

  /** The state before a chat's first turn. */
  get start(): ScanState {
    return this.loaded.start;
  }

  /** One turn. The state that it gives is for the next, and the one that it took can be used again. */
  scan(state: ScanState, { messages, messageCount = Infinity }: TurnInput): { turn: Turn; state: ScanState } {
    const count = Math.min(messageCount, messages.length);
    // Where a reply sets the variables, those saved with it say nothing of the scan before it.
    const holder = RULES[this.app].quirks.setsOnlyInMessages ? undefined : holderOfTurn(messages, count);
    const play = (variables: Variables): { turn: Turn; state: ScanState } => {
      const stored = new MessageStore(messages, count, state.messages);
      const turn = this.turn(this.prepare(messages), stored, { ...state, variables }, holder);
      return { turn, state: { timers: turn.timers, variables: turn.variables, messages: stored.result } };
    };
    const known = { start: this.start.variables, replayed: state.variables };
    return play(
      holder ? variablesBefore(holder, known, (tried) => play(tried).turn.changes) : state.variables,
    );
  }

  /** A turn that sees all the messages, with none before it. */
  firstTurn(messages: readonly ChatMessage[]): Turn {
    return this.scan(this.start, { messages }).turn;
  }

  /**
   * A whole chat from its start, a turn at a time. `turns` says how many messages each sees. Do not `load` until it has
   * ended or been dropped.
   */
  *replay(
    messages: readonly ChatMessage[],
    { turns = turnsOf(messages) }: { turns?: readonly number[] } = {},
  ): Generator<Turn, void> {
    let state = this.start;
    for (const messageCount of turns) {
      const scanned = this.scan(state, { messages, messageCount });
      state = scanned.state;
      yield scanned.turn;
    }
  }

  /** Of a chat's turns, those that must be scanned to know the last. That is all, unless the app is sure of it. */
  decidingTurns(messages: readonly ChatMessage[], turns: readonly number[]): readonly number[] {
    const { scanner, hasStartingTimers } = this.loaded;
    return !hasStartingTimers && scanner.ignoresPast(messages) ? turns.slice(-1) : turns;
  }

  private read(setup: Setup): Loaded {
    const { books, tokens = ESTIMATE, rolls = USUAL_ROLLS, character = { name: 'Character' } } = setup;
    const context: Context = {
      settings: withDefaults(APPS[this.app].settings, setup.settings),
      character: { ...cardExtras(character), ...character },
      persona: setup.persona ?? { name: 'User' },
      rolls,
      regex: setup.regex ?? {},
      preset: setup.preset ?? {},
    };
    const read = this.reading.update(deliverAll(APPS[this.app], books), context);
    return {
      books: read,
      bookRecords: books.map(({ contents }) => contents.book),
      scanner: RULES[this.app].scanner(read, context),
      context,
      tokens,
      clock: setup.now ?? stoppedClock(0),
      start: startingState(APPS[this.app], setup),
      hasStartingTimers: Boolean(setup.timers?.length),
      entries: lazily(() => allById(read.map(({ entries }) => entries))),
      records: lazily(() =>
        allById<Entry | Folder>(books.flatMap(({ contents }) => [contents.entries, contents.folders])),
      ),
    };
  }

  private prepare(messages: readonly ChatMessage[]): PreparedChat<ReadEntry> {
    const { scanner, chat } = this.loaded;
    if (chat?.messages === messages) return chat;
    const search = new KeySearch(this.reading.index, this.watch);
    return (this.loaded.chat = new PreparedChat(messages, (message, position, index) =>
      search.passage(scanner.messageText(message, position), { kind: 'message', index }),
    ));
  }

  /** `holder` has the variables as this very turn leaves them, so they are not taken up at its start. */
  private turn(
    chat: PreparedChat<ReadEntry>,
    messages: MessageStore,
    before: ScanState,
    holder?: ChatMessage,
  ): Turn {
    const { loaded, watch } = this;
    const trace = new Trace();
    const { count: messageCount } = messages;
    const variables = new VariableStore(before.variables);
    for (let index = messages.firstNew; index < messageCount; index++) {
      const saved = messages.at(index).variables;
      if (saved && saved !== holder?.variables) variables.restore(saved, loaded.start.variables.local);
    }
    const window = chat.window(messages);
    const output = loaded.scanner.scan({
      chat: window,
      messages,
      variables,
      now: readClock(loaded.clock),
      timers: before.timers,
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
    const storedEntries = (read: readonly { id: Id }[]): Entry[] =>
      read
        .map(({ id }) => loaded.records().get(id))
        .filter((record) => record !== undefined && 'keys' in record);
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
            ...notSimulatedIn(storedEntries([entry])).map(notSimulatedCaveat),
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
    const expansions = lazily(() => output.expansions ?? piecesAsExpansions(output));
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
      variables: variables.result,
      defaults: loaded.scanner.defaultVariables,
      changes: variables.changes,
      caveats: output.caveats ?? [],
      expansion: (id) => expansions().get(id),
      notSimulated: () =>
        notSimulatedIn(storedEntries(output.active), loaded.context.character, loaded.bookRecords),
      request: output.request,
      fieldText: output.fieldText,
      messageText: (index) => messages.at(index).content,
      stopped: () => idsWhere((verdict) => !admits(verdict)),
      reason,
      verdicts: trace.verdicts,
    };
  }
}

function piecesAsExpansions({ active, prompt }: ScanOutput<ReadEntry>): Map<Id, Expansion> {
  const texts = new Map(prompt.map(({ entryId, text }) => [entryId, text]));
  return new Map(active.map(({ id }) => [id, asWritten(texts.get(id) ?? '')]));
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
