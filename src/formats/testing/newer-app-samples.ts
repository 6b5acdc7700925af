// Files of the apps that are read, and written only as they came.
const [FREEZES, LEAVES] = ['It freezes.', 'It leaves at dusk.'];

const marinaraWorld = (more) => ({
  name: 'Saltmere',
  extensions: { marinara: { exportedAt: '2026-01-01' } },
  entries: {
    0: {
      uid: 0,
      key: ['harbour'],
      keysecondary: ['fog', 'ice'],
      content: FREEZES,
      selective: true,
      selectiveLogic: 0,
      position: 2,
      depth: 1,
      probability: 30,
      ...more,
    },
    1: {
      uid: 1,
      key: ['ferry'],
      content: LEAVES,
      selectiveLogic: 1,
      position: 1,
      probability: null,
      ...more,
    },
  },
});

const lumiverseRows = (settings) => [
  {
    keys: ['harbour'],
    secondary_keys: ['fog'],
    content: FREEZES,
    comment: 'Harbour',
    enabled: true,
    selective: true,
    insertion_order: 5,
    position: 8,
    role: null,
    ...settings('a'),
  },
  {
    keys: ['ferry'],
    content: LEAVES,
    enabled: false,
    position: 4,
    depth: 2,
    role: 'user',
    group: 'boats',
    ...settings('b'),
  },
];
const lumiverseBook = () => ({
  name: 'Saltmere',
  entries: lumiverseRows((uid) => ({
    extensions: { uid, selective_logic: 1, outlet_name: 'news', selectiveLogic: 3, depth: 9 },
  })),
});
const lumiverseCard = (version) => ({
  spec: `chara_card_v${version}`,
  spec_version: `${version}.0`,
  data: { name: 'Maren', first_mes: 'Ahoy.', character_book: lumiverseBook() },
});

const rikkaHub = (spell) => ({
  version: 1,
  type: 'lorebook',
  data: {
    id: 'b',
    name: 'Saltmere',
    enabled: true,
    entries: [
      {
        id: 'a',
        name: 'Harbour',
        content: FREEZES,
        keywords: ['harbour'],
        priority: 5,
        position: spell('at_depth'),
        injectDepth: 0,
        role: spell('assistant'),
      },
      {
        id: 'b',
        name: 'Ferry',
        content: LEAVES,
        keywords: [],
        priority: 0,
        position: spell('bottom_of_chat'),
        injectDepth: 4,
        role: spell('system'),
        constantActive: true,
      },
    ],
  },
});

const aventurasRows = () => [
  {
    id: 'a',
    name: 'Harbour',
    type: 'location',
    description: FREEZES,
    hiddenInfo: 'It is mined.',
    aliases: ['quay'],
    state: { visits: 2 },
    injection: { mode: 'keyword', keywords: ['ice'], priority: 70 },
  },
  { id: 'b', name: '渡船', description: LEAVES, aliases: [], injection: { mode: 'never', keywords: [] } },
];

const tavernSync = {
  anchors: [{ enabled: true }],
  entries: [
    {
      folder: 'Coast',
      entries: [
        {
          name: 1912,
          enabled: true,
          strategy: {
            type: 'selective',
            keys: ['harbour', 7],
            keys_secondary: { logic: 'not_all', keys: ['fog'] },
            scan_depth: 'same_as_global',
          },
          position: { type: 'before_example_messages', order: 3 },
          recursion: { prevent_incoming: true, delay_until: 2 },
          effect: { sticky: 2, cooldown: false },
          group: { labels: ['a', 'b'], weight: 5 },
          content: FREEZES,
        },
      ],
    },
    { folder: 'Empty', entries: [] },
    { name: 'Ferry', enabled: false, strategy: { type: 'constant' }, content: LEAVES },
  ],
};
const tavernSyncInChinese = {
  条目: [
    {
      名称: '港口',
      启用: true,
      激活策略: { 类型: '向量化' },
      插入位置: { 类型: '指定深度', 角色: 'AI', 深度: 1 },
      内容: '冬天结冰。',
    },
    { 名称: '渡船', 激活概率: 40, 激活策略: { 类型: '绿灯', 关键字: ['渡船'] }, 内容: '黄昏开船。' },
  ],
};

export const NEWER_APP_SAMPLES = {
  marinara: {
    type: 'marinara_lorebook',
    version: 1,
    data: {
      lorebook: { id: 'b', name: 'Saltmere', scanDepth: 3, enabled: true },
      entries: [
        {
          id: 'a',
          name: 'Harbour',
          content: FREEZES,
          keys: ['harbour'],
          secondaryKeys: ['fog'],
          selective: true,
          selectiveLogic: 'not',
          position: 2,
          depth: 1,
          role: 'user',
          probability: 30,
          enabled: true,
          folderId: 'inner',
          tagFilterMode: 'any',
        },
        {
          id: 'b',
          name: 'Ferry',
          content: LEAVES,
          keys: ['ferry'],
          selectiveLogic: 'and',
          position: 1,
          probability: null,
          folderId: null,
          schedule: null,
        },
      ],
      folders: [
        { id: 'outer', name: 'Winter', enabled: false, parentFolderId: null, order: 0 },
        { id: 'inner', name: 'Coast', enabled: true, parentFolderId: 'outer', order: 0 },
      ],
    },
  },
  'marinara-world': marinaraWorld({ useRegex: false }),
  'marinara-old-world': marinaraWorld({}),
  lumiverse: {
    version: 1,
    type: 'lumiverse_world_book',
    name: 'Saltmere',
    entries: [
      {
        uid: 'a',
        key: ['harbour'],
        keysecondary: ['fog'],
        content: FREEZES,
        selective: true,
        selective_logic: 0,
        order_value: 5,
        position: 8,
        outlet_name: 'news',
        scan_depth: null,
        extensions: { selectiveLogic: 2, scan_depth: 9 },
      },
      {
        uid: 'b',
        key: ['ferry'],
        content: LEAVES,
        disabled: true,
        position: 7,
        wi_marker: 'scenario',
        use_regex: true,
      },
    ],
  },
  'lumiverse-world': {
    name: 'Saltmere',
    entries: {
      ...lumiverseRows((uid) => ({ uid, selectiveLogic: 2, useProbability: true, prevent_recursion: true })),
    },
  },
  'lumiverse-card_v2': lumiverseCard(2),
  'lumiverse-card_v3': lumiverseCard(3),
  'lumiverse-bare-book': lumiverseBook(),
  'lumiverse-v3-book': { spec: 'lorebook_v3', data: lumiverseBook() },
  rikkahub: rikkaHub((word) => word),
  kelivo: rikkaHub((word) => word.toUpperCase()),
  aventuras: aventurasRows(),
  'aventuras-story': {
    story: { title: 'Saltmere' },
    entries: [{ type: 'narration', content: 'Once.' }],
    lorebookEntries: aventurasRows(),
  },
  tavern_sync: tavernSync,
  'tavern_sync-character': { first_messages: [{ content: 'Ahoy.' }], ...tavernSync },
  'tavern_sync-zh': tavernSyncInChinese,
  'tavern_sync-zh-character': { 第一条消息: [{ 内容: '你好。' }], ...tavernSyncInChinese },
};
