import type { MapNode, TriggerMap } from '../../analysis/triggers/map-shape';
import type { Id } from '../../model/ids';
import { m, sentences, type Message } from '../../model/words/message';
import { say } from '../kit/words';

function pullOf({ kind, pull }: MapNode, scope: TriggerMap['scope']): Message {
  const { entries: count, partial } = pull;
  const tokens = partial
    ? m('over {tokens, plural, one {# token} other {# tokens}}', { tokens: pull.tokens })
    : m('{tokens, plural, one {# token} other {# tokens}}', { tokens: pull.tokens });
  if (kind === 'folder')
    return m('Holds {count, plural, one {# entry} other {# entries}}: {tokens}.', { count, tokens });
  if (kind === 'chat')
    return scope === 'test'
      ? m('Has {count, plural, one {# active entry} other {# active entries}}: {tokens}.', { count, tokens })
      : m('Can wake {count, plural, one {# entry} other {# entries}}: {tokens}.', { count, tokens });
  if (count <= 1) return m('Wakes no other entry: {tokens}.', { tokens });
  return partial
    ? m('Can wake over {count, plural, one {# other entry} other {# other entries}}: {tokens} in all.', {
        count: count - 1,
        tokens,
      })
    : m('Can wake {count, plural, one {# other entry} other {# other entries}}: {tokens} in all.', {
        count: count - 1,
        tokens,
      });
}

function budgetOf({ kind, pull }: MapNode, budget: number | undefined): Message | undefined {
  if (budget === undefined || kind === 'folder' || (kind === 'entry' && pull.entries <= 1)) return undefined;
  return pull.tokens > budget
    ? m('That is over the budget of {budget, number}.', { budget })
    : m('The budget is {budget, number}.', { budget });
}

/** The caption beside a node's title: where it is, and what it brings in. */
export function captionOf(
  node: MapNode,
  { scope, budget }: TriggerMap,
  folderTitles: ReadonlyMap<Id | undefined, string>,
): string {
  const folder = node.kind === 'entry' ? folderTitles.get(node.folderId) : undefined;
  const where = folder !== undefined && m('In {folder}.', { folder });
  return say(sentences(where, pullOf(node, scope), budgetOf(node, budget)));
}
