import { parseArgs } from 'node:util';
import { Bench } from '../analysis/bench/bench';
import { chatTestOf, type ChatTest } from '../analysis/bench/chat-test';
import { beforeAndAfter, type BeforeAndAfter, type Pair } from '../analysis/improve/before-and-after';
import {
  cacheBreakShares,
  entriesMoved,
  entriesSilenced,
  tokensATurn,
  tokensInAll,
} from '../analysis/improve/figure-words';
import { align } from '../analysis/merge/align';
import type { Draft } from '../formats/draft';
import { addRecords } from '../model/change';
import { chatTitle, type AppId } from '../model/chat';
import { addBooks } from '../model/edits/book-changes';
import { countingIds, type Id } from '../model/ids';
import { Refusal } from '../model/refusal';
import { inEnglish } from '../model/words/language';
import { allOf, m, sentences } from '../model/words/message';
import { applyChange, EMPTY_WORKSPACE } from '../model/workspace';
import { APP_CHOICES, appNamed } from './app-option';
import { UsageError, type Command } from './command';
import { withoutRunaways } from '../core/pattern-deadline';
import { noticeLines, printable } from './print';
import { readDraft } from './read-input';
import { readSide, type FileSide } from './read-side';

/** Ample, so that reading a large book is not taken for a runaway pattern. */
const MS_PER_ENTRY = 1;

async function readChats(path: string, place: number): Promise<Draft> {
  const draft = await readDraft(path, countingIds(`chat${place}-`));
  if (!draft.chats.some(({ messages }) => messages.length > 0))
    throw new Refusal(m('{path} holds no chat.', { path }));
  return draft;
}

/** Each chat as the page would test it, had the file and the chat been imported. */
function testsOf({ contents, card }: FileSide, chats: Draft['chats'], time: number, app?: AppId): ChatTest[] {
  const bookId = contents.book.id;
  const cards = card ? [card] : [];
  const library = applyChange(EMPTY_WORKSPACE, {
    steps: [
      ...addBooks([contents]),
      addRecords('characters', cards),
      addRecords(
        'bindings',
        cards.map(({ id }) => ({ id, bookId, scope: 'character', targetId: id, enabled: true })),
      ),
    ],
  });
  const now = { now: () => time };
  return chats.map(({ chat, messages }) => {
    const workspace = { ...library, messages: { [chat.id]: messages } };
    const test = chatTestOf(workspace, { bookId, chat: { ...chat, bookId }, app });
    return { ...test, setup: { ...test.setup, now } };
  });
}

function replayBoth(tests: Pair<ChatTest[]>, entryCount: number): BeforeAndAfter {
  const { steps, skipped } = withoutRunaways(function* (watch) {
    const job = beforeAndAfter(new Bench(watch), tests);
    let step = job.next();
    for (; !step.done; step = job.next()) yield undefined;
    yield step.value;
  }, entryCount * MS_PER_ENTRY);
  for (const pattern of skipped)
    console.error(
      printable(inEnglish(m('The pattern {pattern} took too long, and was skipped.', { pattern }))),
    );
  const figures = steps.at(-1);
  if (!figures) throw new Error('The replay did not end.');
  return figures;
}

interface NamedTurn {
  chat: string;
  messages: number;
  tokens: Pair;
  gained: string[];
  lost: string[];
}

function namedTurns({ turns, entries }: BeforeAndAfter, chats: Draft['chats']): NamedTurn[] {
  const titles = new Map(entries.map(({ id, title }) => [id, inEnglish(title)]));
  const names = chats.map(({ chat }) => inEnglish(chatTitle(chat)));
  const titled = (ids: readonly Id[]): string[] => ids.map((id) => titles.get(id) ?? '');
  return turns.map(({ chat, messageCount, tokens, gained, lost }) => ({
    chat: names[chat] ?? '',
    messages: messageCount,
    tokens,
    gained: titled(gained),
    lost: titled(lost),
  }));
}

function reportLines(figures: BeforeAndAfter, turns: readonly NamedTurn[]): string[] {
  const silenced = figures.entries.filter(({ fired }) => fired.new === 0).map(({ title }) => title);
  return [
    ...turns
      .filter(({ gained, lost }) => gained.length + lost.length > 0)
      .map(({ chat, messages, gained, lost }) =>
        sentences(
          m('{chat}, message {messages, number}:', { chat, messages }),
          gained.length > 0 && m('Gains {entries}.', { entries: allOf(gained) }),
          lost.length > 0 && m('Loses {entries}.', { entries: allOf(lost) }),
        ),
      ),
    m('Lore tokens a turn: {mean}; {totals}.', { mean: tokensATurn(figures), totals: tokensInAll(figures) }),
    sentences(
      m('Entries: {entries}.', { entries: entriesMoved(figures) }),
      silenced.length > 0 &&
        m('{count}: {entries}.', { count: entriesSilenced(figures), entries: allOf(silenced) }),
    ),
    m('Turns that miss the prompt cache: {shares}.', { shares: cacheBreakShares(figures) }),
  ].map((line) => printable(inEnglish(line)));
}

export const compare: Command = {
  usage: 'lorebench compare OLD NEW CHAT... [--json] [--app APP]',
  summary: m('Replays chats with two versions of a book, and prints what differs. APP is {apps}.', {
    apps: APP_CHOICES,
  }),
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean', default: false }, app: { type: 'string' } },
    });
    const [oldPath, newPath, ...chatPaths] = positionals;
    if (!oldPath || !newPath || chatPaths.length === 0)
      throw new UsageError(m('Name two books, OLD and NEW, and at least one chat.'));
    const app = values.app === undefined ? undefined : appNamed(values.app);

    const [older, newer] = [await readSide(oldPath, 'old'), await readSide(newPath, 'new')];
    const chatFiles: Draft[] = [];
    for (const [place, path] of chatPaths.entries()) chatFiles.push(await readChats(path, place));
    const chats = chatFiles.flatMap((draft) => draft.chats).filter(({ messages }) => messages.length > 0);
    const warnings = [older.draft, newer.draft, ...chatFiles].flatMap((draft) => draft.warnings);
    for (const line of noticeLines('Warning', warnings)) console.error(line);

    // With one id in both versions, a renamed entry is neither gained nor lost, and has the same luck.
    const contents = align(older.contents, newer.contents).theirs;
    const time = Date.now();
    const figures = replayBoth(
      { old: testsOf(older, chats, time, app), new: testsOf({ ...newer, contents }, chats, time, app) },
      older.contents.entries.length + contents.entries.length,
    );
    const turns = namedTurns(figures, chats);
    const { tokens, cacheBreaks } = figures;
    console.log(
      values.json ? JSON.stringify({ tokens, cacheBreaks, turns }) : reportLines(figures, turns).join('\n'),
    );
    return 0;
  },
};
