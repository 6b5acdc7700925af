import type { ChatMessage } from '../../model/chat';
import type { Entry } from '../../model/entry';
import type { Character } from '../../model/scopes';

type SampleEntry = Partial<Entry> & Pick<Entry, 'title' | 'content'>;

export interface SampleFolder {
  name: string;
  off?: boolean;
  entries?: SampleEntry[];
  folders?: SampleFolder[];
}

export const SALTMERE: SampleFolder = {
  name: 'Saltmere Gazetteer',
  folders: [
    {
      name: 'Places',
      folders: [
        {
          name: 'Coast',
          entries: [
            {
              title: 'Saltmere Harbour',
              keys: ['harbour', 'docks', 'quay'],
              content:
                'A crescent of black stone that holds forty boats and freezes at its edges in winter. The Netters own every berth but one, which is kept empty for a ship that has not come back.',
            },
            {
              title: 'The Green Light',
              keys: ['lighthouse', 'green light'],
              secondaryKeys: ['storm', 'gale'],
              selective: true,
              position: 'depth',
              depth: 4,
              order: 120,
              sticky: 3,
              content:
                'The lighthouse on Gull Point burns green only in a storm. Maren says that it is the copper in the oil; the Netters say that it counts the drowned.\n\n{{char}} will not look at it directly, and changes the subject if {{user}} asks why.',
            },
            {
              title: 'Drowned Chapel',
              keys: ['chapel', 'drowned bell'],
              content:
                'It stands a furlong out, and shows its roof at low water. Its bell still rings with the swell. Brother Osk rows out once a month to scrape the altar clean.',
            },
            {
              title: 'Eel Market',
              keys: ['eel', 'market'],
              order: 80,
              content:
                'Held before dawn under the sail lofts, by lamplight and in whispers, since prices spoken aloud are taxed. Buyers bid with their fingers under a wet cloth.',
            },
            {
              title: 'Smugglers’ Stair',
              keys: ['stair', 'smuggler', 'smugglers'],
              position: 'depth',
              depth: 2,
              content:
                'Ninety steps cut inside the cliff, from a sea cave up to the cellar of the Tarred Cat. The lowest twelve are under water for all but an hour each day.',
            },
            {
              title: 'Old Customs House',
              keys: ['customs'],
              enabled: false,
              content: 'Boarded up since the Salt War. Children dare each other to touch its door.',
            },
            {
              title: 'The Tarred Cat',
              keys: ['Tarred Cat', 'tavern', 'inn'],
              content:
                'The only inn, built from the timbers of three wrecks. No two floorboards are level. Widow Pell keeps it, and lets no one take the seat by the cellar door.',
            },
          ],
        },
        {
          name: 'Inland',
          entries: [
            {
              title: 'Reedwater Ferry',
              keys: ['ferry', 'Reedwater'],
              content:
                'A flat barge on a chain, and the one dry way into town. It does not cross after dark. The fare is a penny, or a piece of news that the ferryman has not heard.',
            },
            {
              title: 'Saltpans',
              keys: ['saltpan', 'saltpans', 'brine'],
              order: 70,
              content:
                'Six miles of shallow white squares, raked by families who inherit their debts along with their rakes. At noon the glare can blind a stranger.',
            },
            {
              title: 'Whistling Fen',
              keys: ['fen', 'marsh'],
              content:
                'The reeds here are hollow, and sound a different note for each wind. Locals find their way by ear, and stay indoors when it is calm.',
            },
            {
              title: 'Heron Causeway',
              keys: ['causeway'],
              content:
                'An old army road, sunk a hand’s depth below the water. Posts once marked it, but someone has been moving them.',
            },
          ],
        },
      ],
    },
    {
      name: 'People',
      entries: [
        {
          title: 'Keeper Maren',
          keys: ['Maren', '/\\bkeepers?\\b/i'],
          content:
            'Has tended the lamp on Gull Point for nineteen years. Dry, exact, and kinder than she sounds. She writes down every vessel that passes, and some that no one else saw.',
        },
        {
          title: 'The Netters’ Guild',
          keys: ['Netters', 'guild hall'],
          order: 90,
          content:
            'Twelve families who decide who may fish, and where. Each wears its own knot on the left cuff. They settle quarrels by mending a net together, in silence, until one side gives way.',
        },
        {
          title: 'Brother Osk',
          keys: ['Osk', 'priest'],
          content:
            'A large, cheerful man who cannot swim. He came to stay for one winter, thirty years ago, and still keeps his trunk packed.',
        },
        {
          title: 'Widow Pell',
          keys: ['Pell', 'innkeeper'],
          content:
            'Has buried no husband that anyone remembers. She gives credit freely and forgets nothing.',
        },
        {
          title: 'Reeve Calloway',
          keys: ['Calloway', 'reeve'],
          content:
            'The Crown’s only officer here: young, homesick and honest, which the town finds inconvenient. He is slowly working out that the tax rolls list people who are dead.',
        },
        {
          title: 'Tamsin Wick',
          keys: ['Tamsin'],
          content:
            'Eleven years old, and runs messages for anyone who pays in toffee. She reads all of them.\n\n{{addvar::toffees::1}}Toffees that {{user}} owes her so far: {{getvar::toffees}}.',
        },
      ],
    },
    {
      name: 'History and rumour',
      entries: [
        {
          title: 'The Salt War',
          keys: ['Salt War', 'rebellion'],
          position: 'after_char',
          content:
            'Forty years ago the Crown tripled the duty on salt, and the town opened its sluices rather than pay. The army withdrew. So did a third of the land.',
        },
        {
          title: 'Loss of the Merrow',
          keys: ['Merrow', 'lost ship'],
          position: 'after_char',
          content:
            'She sailed on a clear night with twenty-two aboard, and was never found. It was the one night in living memory that Gull Point showed no light.',
        },
        {
          title: 'Lantern Night',
          keys: ['Lantern Night', 'festival'],
          cooldown: 6,
          content:
            'On the last ebb of autumn, each house floats a lamp for its dead. It is bad manners to count a neighbour’s lamps.',
        },
        {
          title: 'Rumour: the second ledger',
          keys: ['rumour', 'gossip'],
          group: 'rumours',
          content:
            'They say that there is a second ledger on Gull Point, and that it lists arrivals which have yet to happen.',
        },
        {
          title: 'Rumour: wet footprints',
          keys: ['rumour', 'gossip'],
          group: 'rumours',
          content: 'They say that wet footprints lead up from the empty berth each morning, and never back.',
        },
      ],
    },
    {
      name: 'Act III',
      off: true,
      entries: [
        {
          title: 'Why the lamp was dark',
          keys: ['confession', 'the truth'],
          content:
            'Maren put it out herself. The Merrow carried fever, and she had been told so by the reeve of the day.',
        },
        {
          title: 'The return',
          keys: ['ghost ship', 'black sails'],
          delay: 20,
          content:
            'The Merrow comes in on a windless night and takes her berth. Her crew ask what day it is.',
        },
      ],
    },
  ],
  entries: [
    {
      title: 'Tide calendar',
      constant: true,
      position: 'after_char',
      order: 10,
      content:
        'Saltmere tells time by the tide, not the clock: flood, stand, ebb and slack. It is late autumn, and the nights are long.',
    },
  ],
};

export const KEEPER: Omit<Character, 'id'> = {
  name: 'Maren',
  description: 'A woman of sixty in an oilskin coat, who meets strangers before anyone else can.',
  firstMessage: '“You came by the ferry, so you are either lost or owed money. Which?”',
  alternateGreetings: [
    '“A storm by midnight. Help me carry this oil up to the lighthouse, and don’t look at the flame.”',
    '“Tamsin says that you were asking for me. I hope you had a toffee for her.”',
  ],
  personality: 'Dry, exact and watchful. She answers a question with a smaller one.',
  scenario: 'A stranger has come to Saltmere in late autumn, with one bag and no way back before spring.',
  exampleMessages: '<START>\n{{user}}: Is it always this cold?\n{{char}}: “No. Sometimes it is winter.”',
  creator: 'Lorebench',
  tags: ['mystery', 'seaside'],
  creatorNotes:
    'Her lore is in the Saltmere Gazetteer. Mention Tamsin in its test, and watch a variable count what you owe her.',
};

/** "harbour" is a hit, which wakes the Netters; "lighthouse", "ferry" and "eels" each miss in their own way. */
export const ARRIVAL: ChatMessage[] = [
  { role: 'user', name: 'Ann', content: 'We step off the ferry at dusk.' },
  {
    role: 'assistant',
    name: 'Maren',
    content: '“You’ll want supper. There are eels, or there are more eels.”',
  },
  { role: 'user', name: 'Ann', content: 'I look past the harbour to the lighthouse. “Who keeps it?”' },
];
