import { PROMPT_ROLES, type PromptRole } from '../../../model/entry';
import { splitAtCommas } from '../../../model/syntax/keys';

export interface Gate {
  name: 'activate_only_after' | 'activate_only_every' | 'is_greeting' | 'probability';
  value: number;
}

export interface Injection {
  /** Into another entry, or else into an item of the prompt template. */
  intoLore: boolean;
  target: string;
  operation: 'append' | 'prepend' | 'replace';
  replaced: string;
}

/** An entry's content as RisuAI reads it. */
export interface Decorated {
  text: string;
  gates: Gate[];
  /** The lines that force it on or off, in order. */
  forces: ('activate' | 'dont_activate' | 'keep_activate_after_match' | 'dont_activate_after_match')[];
  queries: { name: 'additional_keys' | 'exclude_keys' | 'exclude_keys_all'; keys: string[] }[];
  scanDepth?: number;
  fullWord?: boolean;
  recursive?: boolean;
  skipsRecursionTexts?: boolean;
  priority?: number;
  position?: string;
  depth?: number;
  role?: PromptRole;
  injection?: Injection;
  /** It has a `@@position` with no value, on which RisuAI's scan throws. */
  breaksScan?: boolean;
}

const KNOWN_POSITION = /^(?:before_desc|after_desc|personality|scenario)$|^pt_/;
const NO_INJECTION: Injection = { intoLore: false, target: '', operation: 'append', replaced: '' };

/** What a line changes, or nothing if RisuAI refuses it. The two after-match lines work, and are refused as well. */
function runLine(name: string, values: string[], state: Decorated): Partial<Decorated> | undefined {
  const [first] = values;
  const number = parseInt(first ?? '');
  const inject = (change: Partial<Injection>) => ({
    injection: { ...(state.injection ?? NO_INJECTION), ...change },
  });
  switch (name) {
    case 'activate_only_after':
    case 'activate_only_every':
    case 'is_greeting':
    case 'probability':
      if (Number.isNaN(number) && name !== 'probability') return undefined;
      state.gates.push({ name, value: number });
      return {};
    case 'activate':
    case 'dont_activate':
    case 'keep_activate_after_match':
    case 'dont_activate_after_match':
      state.forces.push(name);
      return name.endsWith('_after_match') ? undefined : {};
    case 'additional_keys':
    case 'exclude_keys':
    case 'exclude_keys_all':
      state.queries.push({ name, keys: values });
      return {};
    case 'scan_depth':
      return { scanDepth: number };
    case 'match_full_word':
    case 'match_partial_word':
      return { fullWord: name === 'match_full_word' };
    case 'recursive':
    case 'unrecursive':
      return { recursive: name === 'recursive' };
    case 'no_recursive_search':
      return { skipsRecursionTexts: true };
    case 'priority':
      return { priority: number };
    case 'ignore_on_max_context':
      return { priority: -1000 };
    case 'depth':
    case 'reverse_depth':
      return Number.isNaN(number) ? undefined : { position: name, depth: number };
    case 'end':
      return { position: 'depth', depth: 0 };
    case 'position':
      if (first === undefined) return { breaksScan: true };
      return KNOWN_POSITION.test(first) ? { position: first } : undefined;
    case 'role': {
      const role = PROMPT_ROLES.find((known) => known === first);
      return role && { role };
    }
    case 'inject_lore':
    case 'inject_at':
      return inject({ intoLore: name === 'inject_lore', target: values.join(' ') });
    case 'inject_prepend':
      return inject({ operation: 'prepend' });
    case 'inject_replace':
      return inject({ operation: 'replace', replaced: values.join(' ') });
    case 'disable_ui_prompt':
      return first === 'system_prompt' || first === 'post_history_instructions' ? {} : undefined;
    default:
      return name === '' ? {} : undefined;
  }
}

export function readDecorated(content: string): Decorated {
  const state: Decorated = { text: content.trim(), gates: [], forces: [], queries: [] };
  if (!state.text.startsWith('@@')) return state;
  const lines = state.text.split('\n');
  let read = 0;
  let wasRefused = false;
  for (const raw of lines) {
    const line = raw.trim() === '@@@end' ? '@@end' : raw.trim();
    if (!line.startsWith('@@')) break;
    read++;
    if (line.startsWith('@@@') && !wasRefused) continue;
    const [, name = '', rest = ''] = /^@@@?([^ ]*)([^]*)$/.exec(line) ?? [];
    const change = runLine(name, splitAtCommas(rest), state);
    wasRefused = !change;
    Object.assign(state, change);
  }
  state.text = lines.slice(read).join('\n').trim();
  return state;
}
