import { card, png, row, world } from '../../../e2e/support/cards';

export const SECRET = 'hunter2';

export const line = (mes, is_user = false, send_date = '2031-03-04T17:00:00.000Z') => ({
  name: is_user ? 'Ann' : 'Maren',
  is_user,
  send_date,
  mes,
});

export const chatFile = (chat_metadata, ...lines) =>
  [{ chat_metadata }, ...lines].map((each) => JSON.stringify(each)).join('\n');

export const worldFile = (...rows) =>
  JSON.stringify(
    {
      entries: world(
        '',
        rows.map((each) => ({ ...each, extensions: { position: 0, ...each.extensions } })),
      ).entries,
    },
    null,
    4,
  );

export const bell = (title, extensions = {}) => row(title, ['bell'], `${title}.`, { extensions });

export function cardFile(link, fields = {}) {
  const made = card();
  return png({ ccv3: { ...made, data: { ...made.data, ...fields, extensions: { world: link } } } });
}

export const SETTINGS = {
  user_avatar: 'ann.png',
  main_api: 'openai',
  proxies: [{ password: SECRET }],
  selected_proxy: { password: SECRET },
  oai_settings: { proxy_password: SECRET, custom_include_headers: SECRET, openai_model: 'gpt-4-turbo' },
  world_info_settings: {
    unheard_of: SECRET,
    world_info: { globalSelect: ['Sea', 'Saltmere'], charLore: [{ name: 'Maren1', extraBooks: ['Extra'] }] },
    world_info_depth: 1,
  },
  power_user: {
    personas: { 'ann.png': 'Ann' },
    persona_descriptions: { 'ann.png': { description: 'A diver.', lorebook: 'Past', unheard_of: SECRET } },
  },
  extension_settings: {
    apiKey: SECRET,
    regex: [
      { findRegex: '/gong/', replaceString: 'bell', placement: [1], promptOnly: true, unheard_of: SECRET },
    ],
    note: { allowWIScan: true, unheard_of: SECRET },
    variables: { global: { season: 'thaw' } },
  },
};

/** A small user folder, by path, with a book for each kind of binding. */
export const userFiles = () => ({
  'settings.json': JSON.stringify(SETTINGS),
  'secrets.json': JSON.stringify({ key: SECRET }),
  'backups/secrets_migration_1.json': JSON.stringify({ key: SECRET }),
  'User Avatars/ann.png': '',
  'characters/Maren1.png': cardFile('Deck: Nine?'),
  'worlds/Sea.json': worldFile(bell('Tide')),
  'worlds/Deck Nine.json': worldFile(bell('Hatch'), row('Kraken', ['kraken'], 'It sleeps.')),
  'worlds/Extra.json': worldFile(bell('Rope')).replace('{', '{"name": "Unread",'),
  'worlds/Past.json': worldFile(bell('Wreck')),
  'worlds/Night.json': worldFile(bell('Moon')),
  'worlds/Unused.json': worldFile(bell('Draft')),
  'chats/Maren1/Zero.jsonl': chatFile({}, line('Hello.', false, 'March 1, 2031 5:05pm')),
  'chats/Maren1/Dive.jsonl': chatFile(
    { world_info: 'Night' },
    line('Hello.'),
    line('A gong!', true),
    line('The kraken hears.'),
  ),
});

/** `opened` gets each path that is listed or read. */
export function folderOf(files, opened = []) {
  return {
    name: 'default-user',
    async list(path) {
      const start = path.map((part) => `${part}/`).join('');
      opened.push(start);
      const inside = Object.keys(files).filter((name) => name.startsWith(start));
      return [...new Set(inside.map((name) => name.slice(start.length).split('/')[0]))];
    },
    async read(path) {
      opened.push(path.join('/'));
      return new Blob([files[path.join('/')]]);
    },
  };
}
