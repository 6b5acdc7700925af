/**
 * A large synthetic SillyTavern world file, and a chat for it. The same arguments always give the same book.
 *
 * An entry has about 4 keys and 600 characters. 2% of keys are patterns, 20% of entries have secondary keys and 8% are
 * in groups. Entries are in five tiers, and one mentions only entries of the next tier, so recursion runs for several
 * passes and then dies out, at any size of book.
 */
export function makeBook(size: number, seed = 1) {
  let state = Math.imul(seed, 0x9e3779b1);
  function random() {
    let x = (state = (state + 0x9e3779b9) | 0);
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad);
    x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return ((x ^ (x >>> 15)) >>> 0) / 2 ** 32;
  }
  const int = (low, high) => low + Math.floor(random() * (high - low + 1));
  const chance = (p) => random() < p;
  const pick = (list) => list[int(0, list.length - 1)];
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const capital = (text) => text[0].toUpperCase() + text.slice(1);

  const ONSETS = 'b br c d dr f g gr h k l m n p r s sh t th v y z'.split(' ');
  const VOWELS = 'a e i o u ae ia ou'.split(' ');
  const ENDINGS = 'n r l s th k m x nd rn'.split(' ');
  const KINDS = 'Keep Harbour Guild Order Marsh Road Blade Temple House Pass Treaty Market'.split(' ');
  const NOUNS = (
    'river council winter merchant garrison oath harvest border scholar ferry furnace ledger pilgrim banner ' +
    'storm quarry archive rebellion festival lantern caravan tribute siege orchard heir captain shrine debt forest well'
  ).split(' ');
  const ADJECTIVES =
    'old northern ruined wealthy silent bitter sacred narrow forgotten restless frozen loyal hidden proud'.split(
      ' ',
    );
  const VERBS =
    'guards fears supplies remembers taxes shelters opposes outlived rebuilt watches betrayed serves'.split(
      ' ',
    );
  const TAILS = [
    'since the last war',
    'in all but name',
    'when the roads are open',
    'though few admit it',
    'by ancient custom',
    'at great cost',
  ];

  const taken = new Set();
  function newName() {
    for (;;) {
      const name = capital(times(3, () => pick(ONSETS) + pick(VOWELS)).join('') + pick(ENDINGS));
      if (!taken.has(name)) return (taken.add(name), name);
    }
  }

  const thing = () => `the ${pick(ADJECTIVES)} ${pick(NOUNS)}`;
  const sentence = (subject = thing(), object = thing()) =>
    `${capital(subject)} ${pick(VERBS)} ${object}${chance(0.5) ? `, ${pick(TAILS)}` : ''}.`;

  function prose(opening, mentions, length) {
    const sentences = [opening, ...mentions.map((name) => sentence(undefined, name))];
    while (sentences.join(' ').length < length) sentences.splice(int(1, sentences.length), 0, sentence());
    return sentences.join(' ');
  }

  const TIERS = 5;
  const MENTIONS = [
    [2, 3],
    [1, 2],
    [1, 2],
    [0, 2],
    [0, 0],
  ]; // the fewest and the most, by tier
  const names = times(size, newName);
  const nameInTier = (tier) => names[int(0, Math.floor(size / TIERS) - 1) * TIERS + tier];

  function entry(uid) {
    const name = names[uid];
    const tier = uid % TIERS;
    const kind = pick(KINDS);
    const alias = () => {
      if (chance(0.027))
        return pick([
          `/\\b${name}(?:s|ian|ish)?\\b/i`,
          `/(?:lord|lady) ${name}/i`,
          `/${name}.{0,40}${pick(NOUNS)}/is`,
        ]);
      return pick([newName(), newName(), `${newName()} ${kind}`, `${kind} of ${newName()}`]);
    };
    const key = [name, ...times(int(1, 5), alias)];
    const opening = chance(0.05) ? `{{char}} once told {{user}} about ${name}.` : sentence(name);
    const content = prose(
      opening,
      times(int(...MENTIONS[tier]), () => nameInTier(tier + 1)),
      int(270, 870),
    );
    const secondary = chance(0.2);
    const grouped = uid % 250 >= 230; // four groups of five in every 250
    return {
      uid,
      key,
      keysecondary: secondary ? times(int(1, 3), () => pick(NOUNS)) : [],
      comment: `${name} ${kind}`,
      content,
      constant: uid < 20 && tier === TIERS - 1,
      vectorized: false,
      selective: true,
      selectiveLogic: secondary ? pick([0, 0, 0, 0, 0, 0, 1, 2, 3, 3]) : 0,
      addMemo: true,
      order: chance(0.6) ? 100 : int(1, 50) * 10,
      position: pick([0, 0, 0, 0, 0, 0, 1, 1, 1, 4]),
      disable: chance(0.02),
      ignoreBudget: false,
      excludeRecursion: chance(0.04),
      preventRecursion: chance(0.06),
      matchPersonaDescription: false,
      matchCharacterDescription: chance(0.01),
      matchCharacterPersonality: false,
      matchCharacterDepthPrompt: false,
      matchScenario: false,
      matchCreatorNotes: false,
      delayUntilRecursion: 0,
      probability: chance(0.05) ? pick([25, 60, 80]) : 100,
      useProbability: true,
      depth: 4,
      outletName: '',
      group: grouped ? `rumour-${Math.floor(uid / TIERS)}` : '',
      groupOverride: false,
      groupWeight: grouped ? pick([50, 100, 100, 200]) : 100,
      scanDepth: chance(0.03) ? int(1, 10) : null,
      caseSensitive: chance(0.03) ? true : null,
      matchWholeWords: chance(0.05) ? false : null,
      useGroupScoring: null,
      automationId: '',
      role: 0,
      sticky: chance(0.02) ? int(2, 6) : null,
      cooldown: chance(0.02) ? int(2, 6) : null,
      delay: null,
      triggers: [],
      displayIndex: uid,
    };
  }

  const entries = times(size, entry);
  // The members of a group share a key, so that they do compete.
  for (const member of entries)
    if (member.group && member.uid % TIERS) member.key.push(names[member.uid - (member.uid % TIERS)]);
  const book = { entries: { ...entries } };

  /** Each message names two entries of the first tier. */
  const message = (index) => ({
    ...(index % 2 ? { role: 'user', name: 'Ann' } : { role: 'assistant', name: 'Bo' }),
    content: prose(
      sentence(),
      times(2, () => nameInTier(0)),
      index % 2 ? 200 : 800,
    ),
  });
  return { file: book, makeChat: (length: number) => times(length, message) };
}
