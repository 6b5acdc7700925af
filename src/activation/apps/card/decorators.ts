import { PROMPT_ROLES, type PromptRole } from '../../../model/entry';
import { splitAtCommas } from '../../../model/syntax/keys';
import type { Context } from '../../app-rules';

/** The decorators that were taken, under their own names. */
export interface Decorators {
  activate?: true;
  dont_activate?: true;
  keep_activate_after_match?: true;
  dont_activate_after_match?: true;
  activate_only_after?: number;
  activate_only_every?: number;
  is_greeting?: number;
  is_user_icon?: string;
  scan_depth?: number;
  /** One list for each line. */
  additional_keys?: string[][];
  exclude_keys?: string[];
  position?: string;
  depth?: number;
  reverse_depth?: number;
  role?: PromptRole;
}

/** What a line says, or nothing if it is unusable. */
function readLine(name: string, value: string, { settings, character }: Context): Decorators | undefined {
  const number = /^[+-]?\d+$/.test(value) ? Number(value) : NaN;
  const list = splitAtCommas(value);
  const when = (usable: unknown, taken: Decorators): Decorators | undefined => (usable ? taken : undefined);
  switch (name) {
    case 'activate':
    case 'dont_activate':
    case 'keep_activate_after_match':
    case 'dont_activate_after_match':
      return { [name]: true };
    case 'activate_only_after':
    case 'depth':
    case 'reverse_depth':
      return when(!Number.isNaN(number), { [name]: number });
    case 'activate_only_every':
      return when(number >= 1, { [name]: number });
    case 'scan_depth':
      return when(number >= 0, { [name]: number });
    case 'is_greeting':
      return when(!Number.isNaN(number) && settings.greeting !== undefined, { [name]: number });
    case 'is_user_icon':
      return when(value && settings.user_icon, { [name]: value });
    case 'additional_keys':
      return when(list.length, { [name]: [list] });
    case 'exclude_keys':
      return when(list.length, { [name]: list });
    case 'position':
      if (value === 'personality' || value === 'scenario') return when(character[value], { [name]: value });
      return when(value === 'before_desc' || value === 'after_desc', { [name]: value });
    case 'role': {
      const role = PROMPT_ROLES.find((known) => known === value);
      return when(role, { role });
    }
    case 'disable_ui_prompt':
      return when(value === 'system_prompt' || value === 'post_history_instructions', {});
    default:
      return undefined;
  }
}

/** Takes the first usable line of each chain of fallbacks. Of a name that is taken twice, the first value holds. */
export function readDecorators(lines: readonly string[], context: Context): Decorators {
  let decorators: Decorators = {};
  const additional: string[][] = [];
  let chainIsOpen = false;
  for (const line of lines) {
    if (line.startsWith('@@@') && !chainIsOpen) continue;
    const [, name = '', value = ''] = /^@+(\S*)([^]*)$/.exec(line) ?? [];
    const taken = readLine(name, value.trim(), context);
    chainIsOpen = !taken;
    decorators = { ...taken, ...decorators };
    additional.push(...(taken?.additional_keys ?? []));
  }
  return { ...decorators, additional_keys: additional };
}
