import startSqlite from 'sql.js';

export const loadSqlite = () => startSqlite();

const STAMPS = "id TEXT PRIMARY KEY, created_at DEFAULT '2026-01-01 10:00:00', updated_at";
const addColumns = (table, columns) =>
  columns
    .split(', ')
    .map((column) => `ALTER TABLE ${table} ADD COLUMN ${column};`)
    .join('');
const zeros = (names) =>
  names
    .split(' ')
    .map((name) => `${name} DEFAULT 0`)
    .join(', ');

/** What each layout adds to the one before it. */
const LAYOUTS = {
  0: `CREATE TABLE worlds (${STAMPS}, name, description DEFAULT '');
      CREATE TABLE lorebook_entries (${STAMPS}, world_id, name, type DEFAULT 'other', keywords DEFAULT '[]', content,
        tier DEFAULT 'background', triggers_recursive DEFAULT '[]', visible_to DEFAULT '[]', ${zeros('unreliable sync_on_enter')});`,
  3: addColumns(
    'lorebook_entries',
    `${zeros('is_constant sticky cooldown delay')}, match_mode DEFAULT 'any', "order" DEFAULT 100, probability DEFAULT 100, "group" DEFAULT '', group_weight DEFAULT 1, connected_to DEFAULT '[]', source_plugin DEFAULT ''`,
  ),
  4: 'CREATE TABLE lorebook_embeddings (entry_id, embedding);',
  5: `CREATE TABLE lorebooks (${STAMPS}, name, description DEFAULT '', enabled DEFAULT 1, settings_json DEFAULT '{}', ${zeros('scan_depth token_budget recursive_scanning')});
      CREATE TABLE lorebook_bindings (${STAMPS}, book_id, scope_kind, scope_id DEFAULT '', role DEFAULT '', enabled DEFAULT 1);
      ${addColumns('lorebook_entries', `book_id, enabled DEFAULT 1, secondary_keys DEFAULT '[]', selective_logic DEFAULT 'and', groups DEFAULT '[]', extensions_json DEFAULT '{}', ${zeros('use_regex case_sensitive match_whole_words scan_depth priority vector_activation non_recursable')}`)}
      INSERT INTO lorebooks (id, name, description) SELECT 'world:' || id, name, description FROM worlds;
      INSERT INTO lorebook_bindings (id, book_id, scope_kind, scope_id, role) SELECT id, 'world:' || id, 'world', id, 'primary' FROM worlds;
      UPDATE lorebook_entries SET book_id = 'world:' || world_id;`,
  6: "UPDATE lorebook_entries SET vector_activation = 'hybrid';",
  9: addColumns('lorebook_entries', 'selective DEFAULT 1, regex_executable DEFAULT 1'),
  12: 'CREATE TABLE lorebook_operations (id, payload_json);',
};

/** Two worlds with one title, as the oldest release stored them. */
const FIRST_ROWS = `
  INSERT INTO worlds (id, name) VALUES ('north', 'Harbour'), ('雾港', 'Harbour');
  INSERT INTO lorebook_entries (id, world_id, name, keywords, content, tier, triggers_recursive, unreliable) VALUES
    ('quay', 'north', 'Quay', '["quay", "docks"]', 'It freezes.', 'core', '["keeper"]', 0),
    ('keeper', 'north', 'Keeper', '["Ilse"]', 'She lies.', 'background', '[]', 1),
    ('tower', '雾港', '灯塔', '["灯塔"]', '灯塔每晚亮三次。', 'background', '[]', 0);`;

/** For layout 9 or later: a shared book, one that is off, and all four scopes. */
export const MORE_BOOKS = `
  INSERT INTO lorebooks (id, name, enabled, token_budget, settings_json) VALUES
    ('weather', 'Weather', 1, 400, '{"fuzzy_enabled": true}'), ('rules', 'Rules', 0, 0, '{}'), ('drafts', 'Drafts', 1, 0, '{}');
  INSERT INTO lorebook_bindings (id, book_id, scope_kind, scope_id, enabled) VALUES
    ('b1', 'weather', 'world', 'north', 1), ('b2', 'weather', 'world', '雾港', 0), ('b3', 'weather', 'character', 'player_bo', 1),
    ('b4', 'rules', 'global', '', 1), ('b5', 'rules', 'game', 'table1', 1);
  INSERT INTO lorebook_entries (id, book_id, name, keywords, content, "order", "group", groups, selective, use_regex, triggers_recursive, extensions_json) VALUES
    ('fog', 'weather', 'Fog', '["fog (?P<n>x)"]', 'Thick.', 0, 'sky', '["air"]', 0, 1, '["quay"]', '{"other_app": {"colour": "grey"}}');`;

/** The bytes of a database that was started in the oldest layout, taken up to `version`, and then given `script`. */
export async function makeDatabase(version, script = '') {
  const database = new (await loadSqlite()).Database();
  const upgrades = Object.entries(LAYOUTS).filter(([layout]) => layout > 0 && layout <= version);
  database.exec(
    [
      LAYOUTS[0],
      FIRST_ROWS,
      ...upgrades.map(([, upgrade]) => upgrade),
      `PRAGMA user_version = ${version};`,
      script,
    ].join('\n'),
  );
  return database.export();
}
