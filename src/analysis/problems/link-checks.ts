import { APPS } from '../../activation/apps/descriptions';
import { lazily } from '../../activation/lazily';
import { decoratorLines } from '../../model/syntax/decorators';
import type { Entry } from '../../model/entry';
import { m, type Message } from '../../model/words/message';
import type { Analyst } from '../analyst';
import { isLive, type TriggerGraph, type TriggerNode } from '../triggers/trigger-graph';
import { keylessFinding, lacksKeys } from './activation-checks';
import { excerpt, type CheckedApp, type Finding } from './finding';

/** Findings that one entry owns, but that depend on the others. */
export type BookCheck = (analyst: Analyst, target: CheckedApp) => Iterable<[Entry, Finding]>;

export const brokenLinks: BookCheck = function* ({ contents, entries, graph }, { app, appName, quirks }) {
  const injectsLore = APPS[app].decorators?.includes('inject_lore');
  const folderIds = new Set(contents.folders.map(({ id }) => id));
  const titles = lazily(() => new Set(contents.entries.flatMap(({ title, name }) => [title, name])));
  const broken = { code: 'broken-link', severity: 'error' } as const;
  for (const entry of contents.entries) {
    const outline = graph.nodes.get(entry.id)?.outline;
    if (!outline || outline.standing === 'off') continue;
    if (entry.folderId !== undefined && !folderIds.has(entry.folderId)) {
      const message = quirks.hidesOrphans
        ? m('Its folder is missing. {app} leaves such an entry out of its list, but still uses it.', {
            app: appName,
          })
        : m('Its folder is missing.');
      const fix = {
        label: m('Move it to the top level'),
        edit: { op: 'set', patch: { folderId: undefined } },
      } as const;
      yield [entry, { ...broken, severity: 'warning', subject: 'folder', message, fix }];
    }
    const links = entry.links ?? [];
    for (const id of new Set(links)) {
      if (entries.has(id)) continue;
      const fix = { label: m('Remove the link'), guess: true, edit: { op: 'remove-link', id } } as const;
      yield [
        entry,
        { ...broken, subject: id, message: m('It links to an entry that is not in this book.'), fix },
      ];
    }
    if (
      quirks.importBreaksLinks &&
      !entry.preventRecursion &&
      outline.links.length === 0 &&
      links.some((id) => entries.has(id))
    ) {
      const message = m(
        '{app}’s importer gives entries new ids without mending their links. Make the links again there.',
        { app: appName },
      );
      yield [entry, { ...broken, severity: 'warning', subject: 'import', message, pooled: true }];
    }
    for (const { name, value, stray } of injectsLore && entry.content.startsWith('@@')
      ? decoratorLines(entry.content)
      : []) {
      if (
        name !== 'inject_lore' ||
        stray ||
        value === '' ||
        titles().has(value) ||
        /^lorebook \d+$/.test(value)
      )
        continue;
      const message = m(
        'It adds its text to the entry “{title}”, and no entry of this book has that title.',
        { title: excerpt(value) },
      );
      yield [entry, { ...broken, severity: 'warning', subject: value, message }];
    }
  }
};

/** The waiting entries that a chain of mentions leads to, from one that does not wait. */
function providedFor(graph: TriggerGraph, waiting: readonly TriggerNode[]): Set<TriggerNode> {
  const provided = new Set<TriggerNode>();
  const isSource = ({ outline }: TriggerNode): boolean => !outline.waits || outline.standing === 'always';
  for (const node of waiting) {
    for (const waker of graph.wokenBy(node)) if (isSource(waker.node) && provided.add(node)) break;
  }
  for (const node of provided) {
    if (provided.size === waiting.length) break;
    for (const woken of graph.wakes(node)) if (woken.node.outline.waits) provided.add(woken.node);
  }
  return provided;
}

function waitingFault(
  node: TriggerNode,
  isProvided: boolean,
  hasRecursion: boolean,
): Pick<Finding, 'severity' | 'message'> | undefined {
  const { wakeable, waits, standing } = node.outline;
  const error = (message: Message) => ({ severity: 'error', message }) as const;
  if (!wakeable)
    return error(m('It waits for recursion, but it is also set not to be woken by other entries.'));
  if (!hasRecursion)
    return error(m('It waits for recursion, but recursion is off, or no other entry can start it.'));
  if (waits === 'for-a-mention' && standing === 'always')
    return error(m('It waits for recursion, but being always active, it is turned away before any begins.'));
  if (isProvided || standing === 'always') return undefined;
  if (waits === 'for-a-mention')
    return error(m('It waits for recursion, but no entry that can fire mentions its keys or links to it.'));
  return {
    severity: 'warning',
    message: m(
      'It waits for recursion, but no entry that can fire mentions its keys. The chat can make it fire only while another entry is active.',
    ),
  };
}

export const unreachableEntries: BookCheck = function* ({ graph, entries }, target) {
  const live = [...graph.nodes.values()].filter(isLive);
  const waiting = live.filter(({ outline }) => outline.waits);
  const provided = providedFor(graph, waiting);
  const hasRecursion = live.some(
    ({ outline }) => !outline.waits && (outline.feed !== undefined || outline.links.length > 0),
  );
  for (const node of live) {
    const { outline } = node;
    const entry = entries.get(node.id);
    if (!entry) continue;
    if (lacksKeys({ entry, outline })) {
      if (graph.wokenBy(node).next().done) yield [entry, keylessFinding({ entry, outline }, target)];
      continue;
    }
    const fault = outline.waits && waitingFault(node, provided.has(node), hasRecursion);
    const fix = {
      label: m('Stop it waiting'),
      guess: true,
      edit: { op: 'set', patch: { delayUntilRecursion: 0 } },
    } as const;
    if (fault) yield [entry, { ...fault, code: 'never-activates', subject: 'recursion', fix }];
  }
};
