import { SearchText } from '../../activation/keys/folding';
import { splitDecorators } from '../../model/syntax/decorators';
import type { Id } from '../../model/ids';
import type { Analyst } from '../analyst';
import { isWakeable, type Trigger, type TriggerNode } from './trigger-graph';

/** Words in an entry's content that wake other entries. */
export interface TriggerLink {
  start: number;
  end: number;
  key: string;
  entryIds: Id[];
}

export interface Neighbour {
  entryId: Id;
  /** Unset for one of DiceFrame's links. */
  key?: string;
}

export interface EntryTriggers {
  entryId: Id;
  /** The text that the links' offsets are in. */
  content: string;
  /** In order, and never overlapping. */
  links: TriggerLink[];
  /** Both lists are cut short; the counts are not. */
  wakes: Neighbour[];
  wakesCount: number;
  wokenBy: Neighbour[];
  wokenByCount: number;
  /** The app does not search this entry's text for keys. */
  silent: boolean;
  /** It is switched off, so it wakes nothing and nothing wakes it. */
  off: boolean;
}

const MOST_NEIGHBOURS = 200;
const MOST_LINKS = 2000;

function neighbours(triggers: readonly Trigger[]): Neighbour[] {
  return triggers.slice(0, MOST_NEIGHBOURS).map(({ node, key }) => ({ entryId: node.id, key: key?.written }));
}

/** Of two keys that overlap, the earlier and then the longer is the link, and it leads to the entries of both. */
function linksIn(content: string, source: TriggerNode, { watch }: Analyst): TriggerLink[] {
  const text = new SearchText(content);
  const bodyStart = source.outline.feed?.startsWith('@@')
    ? 0
    : content.length - splitDecorators(content).body.length;
  const found = source.mentions.flatMap(({ keys: [key], owners }) => {
    const woken = [...owners].filter((node) => node !== source && isWakeable(node));
    const entryIds = woken.slice(0, MOST_NEIGHBOURS).map(({ id }) => id);
    const spans = woken.length > 0 ? key.spansIn(text, watch).slice(0, MOST_LINKS) : [];
    return spans
      .filter(({ start }) => start >= bodyStart)
      .map((span) => ({ ...span, key: key.written, entryIds }));
  });
  const links: TriggerLink[] = [];
  for (const link of found.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = links.at(-1);
    if (last && link.start < last.end) last.entryIds = [...new Set([...last.entryIds, ...link.entryIds])];
    else if (links.push(link) === MOST_LINKS) break;
  }
  return links;
}

export function entryTriggers(analyst: Analyst, entryId: Id): EntryTriggers {
  const { graph, entries } = analyst;
  const node = graph.nodes.get(entryId);
  const content = entries.get(entryId)?.content ?? '';
  const wakes = node ? [...graph.wakes(node)] : [];
  const wokenBy = node ? [...graph.wokenBy(node)] : [];
  return {
    entryId,
    content,
    links: node ? linksIn(content, node, analyst) : [],
    wakes: neighbours(wakes),
    wakesCount: wakes.length,
    wokenBy: neighbours(wokenBy),
    wokenByCount: wokenBy.length,
    silent: node?.outline.feed === undefined,
    off: node?.outline.standing === 'off',
  };
}
