import type { AppId } from '../../model/chat';
import { entryTitle } from '../../model/entry';
import { firstFew, inQuotes, m } from '../../model/words/message';
import { macrosOf } from '../macros/unrun-macros';
import type { BookCheck } from './link-checks';

const CONDITIONAL = new Set(['#if', '#if_pure', '#when']);

/** The text without its conditional blocks. */
function unconditional(text: string, app: AppId): string {
  let rest = '';
  let done = 0;
  for (const { name, from, to, fault } of macrosOf(text, app)) {
    if (from < done || fault || !CONDITIONAL.has(name)) continue;
    rest += `${text.slice(done, from)}\n`;
    done = to;
  }
  return rest + text.slice(done);
}

/** RisuAI looks for keys before it runs any macro, so a branch that is not taken wakes entries all the same. */
export const wakingBranches: BookCheck = function* ({ graph, entries }, { app, quirks }) {
  if (!quirks.wakesBeforeMacros) return;
  for (const node of graph.nodes.values()) {
    const { feed } = node.outline;
    const entry = entries.get(node.id);
    if (!entry || node.mentions.length === 0 || !feed?.includes('{{#')) continue;
    const alwaysThere = new Set(graph.cuesIn(unconditional(feed, app)));
    const woken = Array.from(graph.wakes(node), (trigger) => trigger.node);
    const byBranch = woken.filter(({ cues }) => !cues.some((cue) => alwaysThere.has(cue)));
    if (byBranch.length === 0) continue;
    const titles = byBranch
      .flatMap(({ id }) => entries.get(id) ?? [])
      .map((other) => inQuotes(entryTitle(other)));
    yield [
      entry,
      {
        code: 'branch-wakes',
        severity: 'warning',
        subject: '',
        message: m(
          'Words inside a condition wake {entries} even when it is false, because RisuAI looks for keys before it runs macros.',
          { entries: firstFew(titles, 3) },
        ),
        fix: {
          label: m('Stop it waking others'),
          guess: true,
          edit: { op: 'set', patch: { preventRecursion: true } },
        },
      },
    ];
  }
};
