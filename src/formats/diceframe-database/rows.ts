import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { COLUMN_DEFAULTS } from '../adapters/diceframe-columns';
import { parseStrictJson } from '../containers/json-text';

/** The default of each column of `lorebook_entries`, which also stands in where an older layout lacks the column. */
const ENTRY_DEFAULTS: JsonObject = {
  ...COLUMN_DEFAULTS,
  keywords: [],
  is_constant: false,
  order: 100,
  selective_logic: 'and',
  vector_activation: 'hybrid',
  extensions_json: {},
  provenance_json: {},
};
/** The columns that DiceFrame exports under `extensions.diceframe`. */
const EXTENSION_DEFAULTS: JsonObject = {
  type: 'other',
  tier: 'background',
  unreliable: false,
  sync_on_enter: false,
  visible_to: [],
  connected_to: [],
  triggers_recursive: [],
  match_mode: 'any',
  regex_executable: true,
};

const BOOK_DEFAULTS: JsonObject = {
  name: '',
  description: '',
  scan_depth: 0,
  token_budget: 0,
  recursive_scanning: false,
  settings_json: {},
};

const BOOKKEEPING = ['book_id', 'world_id', 'created_at', 'updated_at'];

/** Lists and objects are stored as JSON text, and flags as 0 or 1. What does not decode is passed on as it is. */
function decoded(stored: Json | undefined, usual: Json | undefined): Json | undefined {
  if (stored === null || stored === undefined) return usual;
  if (typeof usual === 'boolean' && typeof stored === 'number') return stored !== 0;
  if (typeof usual !== 'object' || typeof stored !== 'string') return stored;
  const parsed = parseStrictJson(stored || 'null');
  return parsed === undefined ? stored : (parsed ?? usual);
}

function columns(row: JsonObject, defaults: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(defaults).map(([name, usual]) => [name, decoded(row[name], usual)]),
  );
}

const members = (value: Json | undefined, column: string): JsonObject =>
  isJsonObject(value) ? value : { [column]: value };

/** A row of `lorebook_entries`, as DiceFrame's own export would have it. Columns that it leaves out are kept too. */
function exportedEntry(row: JsonObject): JsonObject {
  const {
    keywords,
    is_constant,
    order,
    groups,
    vector_activation,
    extensions_json,
    provenance_json,
    ...rest
  } = columns(row, ENTRY_DEFAULTS);
  const isKnown = (name: string): boolean =>
    Object.hasOwn(ENTRY_DEFAULTS, name) ||
    Object.hasOwn(EXTENSION_DEFAULTS, name) ||
    name === 'group' ||
    BOOKKEEPING.includes(name);
  return {
    ...Object.fromEntries(Object.entries(row).filter(([name, value]) => !isKnown(name) && value !== '')),
    ...rest,
    keys: keywords,
    constant: is_constant,
    insertion_order: order,
    groups: row.group ? [...new Set([groups ?? [], row.group].flat())] : groups,
    // Before layout 6 this was a number, and DiceFrame turns every number into hybrid.
    vector_activation:
      typeof vector_activation === 'string' && /\D/.test(vector_activation) ? vector_activation : 'hybrid',
    provenance: provenance_json,
    extensions: {
      ...members(extensions_json, 'extensions_json'),
      diceframe: columns(row, EXTENSION_DEFAULTS),
    },
  };
}

/** A row of `lorebooks` with its entries, as the file that DiceFrame would export. */
export function exportedBook(
  row: JsonObject,
  entries: readonly JsonObject[],
  isPrimary: boolean,
): JsonObject {
  const { settings_json, ...book } = columns(row, BOOK_DEFAULTS);
  // A world's primary book matches fuzzily unless its settings say otherwise.
  const settings = { ...(isPrimary && { fuzzy_enabled: true }), ...members(settings_json, 'settings_json') };
  return {
    spec: 'lorebook_v3',
    data: { lorebook: { ...settings, ...book, entries: entries.map(exportedEntry) } },
  };
}
