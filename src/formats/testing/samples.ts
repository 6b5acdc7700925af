// A small file of every layout, with the oddities that real ones have.
const FOLDER = '\uf000folder:coast';

const cardRows = () => [
  { keys: [FOLDER], content: '', extensions: {}, enabled: true, insertion_order: 100, name: 'Coast', comment: 'Coast', constant: true, mode: 'folder', id: 0 },
  { keys: ['harbour'], content: ' It freezes.\r\n', extensions: { position: 4, depth: 2, role: null, probability: null, other_app: { pinned: true } }, enabled: true, insertion_order: 10, id: 7, name: 'Harbour', comment: 'The harbour', position: 'after_char', folder: FOLDER },
  { keys: ['ferry', ''], secondary_keys: [''], content: '@@depth 1\nIt leaves at dusk.', enabled: false, insertion_order: 20, id: 3, folder: 'gone', mystery: [1] },
];
const cardBook = () => ({ name: 'Saltmere', scan_depth: 4, mystery: 1, entries: cardRows() });
const texts = { name: 'Maren', description: 'A pilot.', personality: '', scenario: '', first_mes: 'Ahoy.', mes_example: '' };

export const card = (version, book: unknown = cardBook()) => ({
  ...texts,
  talkativeness: '0.5',
  spec: `chara_card_v${version}`,
  spec_version: `${version}.0`,
  data: { ...texts, tags: ['sea'], character_book: book },
});

const worldRows = () => [
  { uid: 1, key: ['harbour', '/a{1,2}b/i'], keysecondary: ['fog'], comment: 'Harbour', content: 'It freezes.', selective: true, selectiveLogic: 2, order: 0, position: 4, depth: 0, role: 2, disable: false, enabled: true, delayUntilRecursion: true, sticky: null, characterFilter: null, mystery: 'kept' },
  { uid: '5', key: ['ferry'], content: '' },
];

const risuRows = () => [
  { key: FOLDER, comment: 'Coast', content: '', mode: 'folder', insertorder: 100, alwaysActive: false, secondkey: '', selective: false },
  { key: 'harbour,quay ', secondkey: '', comment: 'Harbour', content: 'It freezes.', insertorder: 35, activationPercent: 60, folder: FOLDER, id: 'a', extentions: { risu_case_sensitive: false } },
  { key: '', secondkey: '', comment: '', content: '', mode: 'child', alwaysActive: true, insertorder: 100, id: 'a', bookVersion: 2 },
];
const risuModule = () => ({ name: 'Saltmere', description: '', id: 'm', lorebook: risuRows(), regex: [{ in: 'a', out: '<script>b</script>' }] });

const novelAi = () => ({
  lorebookVersion: 6,
  order: [],
  settings: { orderByKeyLocations: true },
  categories: [
    { id: 'c1', name: 'Coast', enabled: false, createSubcontext: true, subcontextSettings: { text: '', keys: [] } },
    { id: 'c2', name: 'Empty', enabled: true },
  ],
  entries: [
    { id: 'e1', text: 'It freezes.', displayName: 'Harbour', keys: ['harbour & fog'], enabled: true, category: 'c1', searchRange: 500, contextConfig: { prefix: '[', suffix: ']', tokenBudget: 1, budgetPriority: -400 } },
    { text: 'It leaves at dusk.', keys: ['ferry'], forceActivation: true, category: '' },
  ],
});

const diceFrameRow = (id, name, key, more = {}) => ({
  id, name, content: `About the ${key}.`, keys: [key], secondary_keys: [], enabled: true, constant: false, insertion_order: 0, priority: 0, selective: true, selective_logic: 'and', use_regex: false, scan_depth: 0, probability: 100, groups: [], non_recursable: false, provenance: {},
  extensions: { diceframe: { type: 'location', tier: 'core', triggers_recursive: [], match_mode: 'any', ...more } },
});
const diceFrameBook = () => ({
  name: 'Saltmere', description: '', scan_depth: 0, token_budget: 400, recursive_scanning: true,
  entries: [diceFrameRow('harbour', 'Harbour', 'harbour', { triggers_recursive: ['ferry', 'gone'] }), diceFrameRow('ferry', 'Ferry', 'ferry')],
});
const databaseRows = () => [
  { id: 'ferry', name: 'Ferry', type: 'location', keywords: ['ferry'], content: 'About the ferry.', tier: 'core', order: 0, group: 'boats', triggers_recursive: [], is_constant: false, sticky: 0 },
  { id: 'harbour', name: 'Harbour', type: 'location', keywords: ['harbour'], content: 'About the harbour.', tier: 'core', order: 0, group: '', triggers_recursive: ['ferry', 'gone'] },
];
const nativeBackup = () => ({
  spec: 'diceframe_lorebook_native',
  version: 1,
  data: { book: { id: 'world:saltmere', name: 'Saltmere', token_budget: 400 }, bindings: [], entries: databaseRows() },
});

const koboldRows = () => [
  { key: 'harbour, quay', keysecondary: '', keyanti: 'fog', content: 'It freezes.', comment: '', selective: true, probability: 0, folder: null, wigroup: 'Coast' },
  { key: 'ferry', content: 'It leaves at dusk.' },
];

export const SAMPLES = {
  card_v1: { ...texts, char_name: 'Maren', char_greeting: 'Ahoy.', metadata: { version: 1 } },
  card_v2: card(2),
  card_v3: card(3),
  lorebook_v3: { spec: 'lorebook_v3', data: cardBook() },
  'bare-book': {
    name: 'Saltmere', scanDepth: 3,
    entries: [{ uid: 4, keys: ['harbour'], secondaryKeys: ['fog'], content: 'It freezes.', insertionOrder: 5, position: 1 }, { keys: ['ferry'], content: 'It leaves at dusk.' }],
  },
  'named-book': { character_book: cardBook() },
  'card-rows': cardRows(),
  sillytavern: { entries: { 1: worldRows()[0], 9: worldRows()[1] }, scanDepth: 2, originalData: { entries: [{ content: 'Deleted long ago.' }] } },
  'sillytavern-rows': worldRows(),
  chub: {
    name: 'Saltmere', description: '', is_creation: false, scan_depth: 50, token_budget: 500, recursive_scanning: false, extensions: { chub: { id: 1 } },
    entries: {
      1: { uid: 0, id: 0, key: ['harbour'], keys: ['harbour'], keysecondary: [''], secondary_keys: [''], comment: '', name: 'Harbour', content: 'It freezes.', disable: false, enabled: true, order: 10, insertion_order: 10, priority: 10, probability: 100, useProbability: true, case_sensitive: false, extensions: { probability: 100, weight: 10 } },
      2: { uid: 1, id: 1, key: ['ferry'], keys: ['ferry'], content: 'It leaves at dusk.' },
    },
  },
  risuai: { type: 'risu', data: risuRows() },
  'risuai-rows': risuRows(),
  'risuai-module': { type: 'risuModule', ...risuModule() },
  'risuai-wrapped-module': { type: 'risuModule', module: risuModule() },
  agnai: {
    kind: 'memory', name: 'Saltmere', scan_depth: 50,
    entries: [
      { name: 'Harbour', entry: 'It freezes.', content: 'It freezes.', keywords: ['harbour'], keys: ['harbour'], priority: 1, weight: 2, insertion_order: 2, enabled: true, position: 1 },
      { name: 'Tone', entry: 'Be grim.', keywords: ['*'] },
    ],
  },
  novelai: novelAi(),
  'novelai-scenario': { scenarioVersion: 3, prompt: 'Once.', lorebook: novelAi() },
  'novelai-story': { storyContainerVersion: 1, metadata: { title: 'Tides' }, content: { story: {}, lorebook: novelAi() } },
  diceframe: { spec: 'lorebook_v3', data: diceFrameBook() },
  'diceframe-stored': { spec: 'lorebook_v3', data: { lorebook: diceFrameBook() } },
  'diceframe-download': { ok: true, spec: 'lorebook_v3', data: { lorebook: diceFrameBook() }, native_backup: nativeBackup() },
  'diceframe-backup': nativeBackup(),
  'diceframe-rows': databaseRows(),
  'diceframe-legacy': { name: 'Saltmere', entries: databaseRows() },
  'diceframe-template': {
    world_id: 'saltmere', world_name: 'Saltmere', world_setting: 'A cold coast.',
    starter_lorebook: [{ name: 'Harbour', type: 'location', keywords: ['harbour'], content: 'It freezes.', tier: 'core' }, { keywords: ['ferry'], content: 'It leaves at dusk.' }],
  },
  janitor: [
    { id: 'a-1', name: 'Harbour', comment: '', content: 'It freezes.', category: 'place', tags: ['sea'], key: ['harbour', 'quay'], keysRaw: 'harbour, quay', keywordsRaw: 'harbour, quay', keysecondary: [], keysecondaryRaw: '', inclusionGroupRaw: '', minMessages: 2, activationMode: 'standard', activationScript: 'alert(1)', insertion_order: 200, priority: 2 },
    { id: 'a-2', content: 'It leaves at dusk.', key: ['ferry'], keysRaw: 'ferry' },
  ],
  aidungeon: [
    { keys: 'harbour,quay', value: 'It freezes.', type: 'location', title: 'Harbour', description: 'Cold.', useForCharacterCreation: false },
    { keys: 'ferry', entry: 'It leaves at dusk.' },
  ],
  backyard: { schemaVersion: 1, id: 'm', name: 'Maren', displayName: 'Maren Oss', persona: 'A pilot.', images: [{ path: 'images/face.png' }], loreItems: [{ key: 'harbour, quay', value: 'It freezes.' }, { key: 'ferry', value: 'It leaves at dusk.' }] },
  kobold: koboldRows(),
  'kobold-story': { prompt: 'Once.', wisearchdepth: 0, worldinfo: koboldRows() },
  'kobold-united': {
    folders: { root: [3], Coast: [0], Empty: [] },
    entries: {
      0: { uid: 0, title: 'Harbour', key: ['harbour'], keysecondary: ['fog  '], folder: 'Coast', manual_text: 'It freezes.', content: 'It freezes.', comment: '', selective: true },
      3: { uid: 3, title: 'Ferry', key: ['ferry'], folder: 'root', manual_text: '', content: '[Ferry: late]', use_wpp: true },
    },
  },
};
