import { OWNER_FIELDS } from '../../model/tables';

/** All that a session can tell of its library, as plain JSON. */
export async function contentsOfLibrary(session) {
  const { catalog } = await session.query('readOverview');
  const owners = { bookId: catalog.books, chatId: catalog.chats };
  const gather = async (records, read) => (await Promise.all(records.map(({ id }) => read(id)))).flat();
  const records = { ...catalog };
  for (const [table, field] of Object.entries(OWNER_FIELDS)) {
    records[table] = await gather(owners[field], (id) => session.read(table, id));
  }
  const versions = await gather(records.entries, (id) => session.query('recordVersions', 'entries', id));
  const checkpoints = await gather(catalog.books, (id) => session.query('bookCheckpoints', id));
  const { items } = await session.query('listBin', '', 100);
  const pictures = catalog.characters.flatMap(({ pictureId }) => pictureId ?? []);
  return JSON.parse(
    JSON.stringify({
      records,
      versions: versions.map(({ seq, record, ...version }) => ({ ...version, entry: record })),
      checkpoints,
      sinceCheckpoints: await gather(checkpoints, (id) => session.query('differencesSince', id)),
      bin: items.map(({ seq, ...item }) => item),
      pictures: await Promise.all(
        pictures.map(async (id) => Buffer.from(await session.readBlob(id)).toString('base64')),
      ),
    }),
  );
}
