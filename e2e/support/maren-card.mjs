/** A small V3 card, for tests of the whole product. */
export function marenCard(fields = {}, entryFields = {}) {
  const entry = {
    name: 'The quay',
    keys: ['quay'],
    content: 'The quay is black stone.',
    extensions: {},
    enabled: true,
    insertion_order: 100,
    use_regex: false,
    ...entryFields,
  };
  return {
    spec: 'chara_card_v3',
    spec_version: '3.0',
    data: {
      name: 'Maren',
      ...fields,
      character_book: { name: 'Maren’s lore', extensions: {}, entries: [entry] },
    },
  };
}
