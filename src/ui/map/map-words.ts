import type { MapNode, TriggerMap } from '../../analysis/triggers/map-shape';
import { counted, formatCount } from '../../model/wording';

/** What a node brings in, to follow its title. */
export function pullText({ kind, pull }: MapNode, { scope, budget }: TriggerMap): string {
  const over = pull.partial ? 'over ' : '';
  const tokens = `${over}${counted(pull.tokens, 'token')}`;
  if (kind === 'folder') return `holds ${counted(pull.entries, 'entry')}: ${tokens}`;
  const share =
    budget === undefined
      ? ''
      : `, ${pull.tokens > budget ? 'beyond' : 'of'} a budget of ${formatCount(budget)}`;
  if (kind === 'chat')
    return `${scope === 'test' ? 'has' : 'can pull in'} ${counted(pull.entries, scope === 'test' ? 'active entry' : 'entry')}: ${tokens}${share}`;
  if (pull.entries <= 1) return `pulls in no other entry: ${tokens}`;
  return `can pull in ${over}${counted(pull.entries - 1, 'other entry')}: ${tokens} in all${share}`;
}
