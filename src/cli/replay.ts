import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { lastScanOf } from '../activation/chat-window';
import { loadTokenizer } from '../activation/tokens';
import { Bench } from '../analysis/bench/bench';
import { chatTestOf, labelsOf } from '../analysis/bench/chat-test';
import { MIDDLE_ROLL } from '../analysis/saved-tests/from-chat';
import { FolderImport, type FolderHost } from '../analysis/user-folder/folder-import';
import { openFolder } from '../analysis/user-folder/open-folder';
import { refuseLargeFile } from '../formats/limits';
import { fileNotice } from '../formats/notices';
import { readFile } from '../formats/read-file';
import type { ChatName } from '../formats/sillytavern-folder/user-folder';
import { countingIds, type Id } from '../model/ids';
import { Refusal } from '../model/refusal';
import { inEnglish } from '../model/words/language';
import { m } from '../model/words/message';
import { EMPTY_WORKSPACE } from '../model/workspace';
import { UsageError, type Command } from './command';
import { diskFolder } from './disk-folder';
import { withoutRunaways } from '../core/pattern-deadline';
import { printable } from './print';

/** The chat's path may start from the user folder, or from anywhere else. */
function chatNamed(given: string, root: string): ChatName {
  const file = [path.resolve(given), path.resolve(root, given)].find(existsSync);
  if (!file)
    throw new Refusal(m('{path}: {cause}', { path: given, cause: m('There is no such file or folder.') }));
  const stem = path.basename(path.dirname(file));
  const inFolder = path.join(root, 'chats', stem, path.basename(file));
  if (!file.endsWith('.jsonl') || !existsSync(inFolder) || realpathSync(inFolder) !== realpathSync(file))
    throw new Refusal(
      m('{path} is not a chat of that folder. Name one like chats/CARD/NAME.jsonl.', { path: given }),
    );
  return { stem, name: path.basename(file, '.jsonl') };
}

function hostWithoutLibrary(): FolderHost {
  const newId = countingIds();
  return {
    newId,
    async readDraft(file, name) {
      refuseLargeFile(file.size);
      return readFile({ name, bytes: new Uint8Array(await file.arrayBuffer()) }, { newId });
    },
    withBases: (draft) => Promise.resolve(draft),
  };
}

export const replay: Command = {
  usage: 'lorebench replay CHAT --in FOLDER [--json]',
  summary: m(
    'Replays a chat of a SillyTavern user folder with its books and settings, and prints the last scan.',
  ),
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { in: { type: 'string' }, json: { type: 'boolean', default: false } },
    });
    const [chatFile, ...more] = positionals;
    if (!chatFile || more.length > 0 || !values.in)
      throw new UsageError(m('Name one chat, and its user folder after --in.'));

    const open = await openFolder(diskFolder(values.in));
    const brought = new FolderImport(open, EMPTY_WORKSPACE, hostWithoutLibrary());
    const { chat, messages } = await brought.chat(chatNamed(chatFile, values.in));
    const messageCount = lastScanOf(messages);
    const test = chatTestOf(
      brought.workspace,
      { bookId: '', chat: { ...chat, rolls: { kind: 'fixed', value: MIDDLE_ROLL } }, messageCount },
      await loadTokenizer(chat.tokenizer ?? 'estimate'),
    );
    const { steps, skipped } = withoutRunaways(function* (watch) {
      const bench = new Bench(watch);
      const job = bench.replay(test);
      while (!job.next().done) yield undefined;
      yield bench.turn(test);
    });
    const turn = steps.at(-1);
    if (!turn) throw new Error('The chat has no turn.');

    const worldOf = new Map(Array.from(brought.worlds, ([name, bookId]) => [bookId, name]));
    const entries = Object.values(brought.workspace.entries).flat();
    const uids = new Map(entries.map(({ id, fileId }) => [id, fileId]));
    const labelOf = labelsOf(test, uids.keys());
    function described(id: Id): { world?: string; uid?: string | number; title: string; reason: string } {
      const { bookId, title } = labelOf(id);
      const reason = inEnglish(turn?.reason(id).text ?? '');
      return { world: worldOf.get(bookId), uid: uids.get(id), title: inEnglish(title), reason };
    }
    const [active, stopped] = [turn.active.map(({ id }) => described(id)), turn.stopped().map(described)];
    const warnings = [
      ...open.settings.warnings,
      ...brought.warnings,
      ...Array.from(skipped, (key) =>
        fileNotice('runaway-pattern', m('The pattern “{key}” ran for too long, and was skipped.', { key })),
      ),
    ].map(({ code, message }) => ({ code, message: inEnglish(message) }));
    for (const { code, message } of warnings) console.error(printable(`Warning (${code}): ${message}`));

    const { limit = 0, used } = turn.budget;
    if (values.json) {
      const printed = { messages: messageCount, budget: { limit, used }, active, stopped, warnings };
      console.log(JSON.stringify(printed, undefined, 2));
      return 0;
    }
    const heading = m(
      'After message {messageCount, number}: {count, plural, one {# entry is} other {# entries are}} active, with {used, number} of {limit, number} tokens.',
      { messageCount, count: active.length, used, limit },
    );
    const lines = (mark: string, rows: typeof active): string[] =>
      rows.map(({ world, uid, title, reason }) => printable(`${mark} ${title} (${world}#${uid}): ${reason}`));
    console.log([inEnglish(heading), ...lines('+', active), ...lines('-', stopped)].join('\n'));
    return 0;
  },
};
