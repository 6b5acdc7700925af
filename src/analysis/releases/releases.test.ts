import { describe, expect, test } from 'vitest';
import { fileNameFor } from '../../formats/file-names';
import { newEntry } from '../../model/entry';
import { english } from '../../model/testing/english';
import { workDifferences } from './differences';
import { playerNotes } from './player-notes';
import { suggestVersion, versionFault, withVersion } from './versions';

const released = (...versions) => versions.map((version) => ({ version }));
const entry = (title, fields = {}) =>
  newEntry({ id: title, bookId: 'b', place: 0, title, content: 'Lore.', ...fields });
const book = (entries, { folders = [], ...fields } = {}) => ({
  book: { id: 'b', name: 'Coast', revision: entries.length, ...fields },
  folders,
  entries,
});

describe('versions', () => {
  test.each([
    [{}, [], '1.0'],
    [{}, ['1.9'], '1.10'],
    [{}, ['v09-beta'], 'v10-beta'],
    [{}, ['Spring'], 'Spring 2'],
    [{}, ['1.0', '1.1'], '1.2'],
    [{ card: { version: '0.5' } }, [], '0.5'],
    [{ card: { version: '2.0' } }, ['1.1'], '2.0'],
    [{ card: { version: '1.0' } }, ['1.1', '1.0'], '1.2'],
    [{ card: { version: '1.2', source: {} } }, [], '1.3'],
    [{ card: { version: 'https://a.example/', source: {} } }, [], '1.0'],
    [{ contents: book([], { name: 'Coast v3.1' }) }, [], '3.2'],
  ])('%j after %j is suggested as %s', (work, versions, suggested) => {
    expect(suggestVersion(work, released(...versions))).toBe(suggested);
  });

  test('one that would make no new world in SillyTavern is refused', () => {
    const releases = released('1.0', 'Été');
    for (const version of ['', '1.0', 'V1.0', 'ete', '1/1', '1.0.', 'x'.repeat(25)])
      expect(versionFault(version, releases), version).toBeDefined();
    expect(versionFault('1.0.1', releases)).toBeUndefined();
  });

  test('a name has one version, which a long file name keeps', () => {
    expect(withVersion('Coast v1.0', '1.1')).toBe('Coast v1.1');
    expect(withVersion('Area 51', 'Spring')).toBe('Area 51 Spring');
    expect(fileNameFor(withVersion('🌊'.repeat(99), '1.1'), 'json')).toMatch(/🌊 v1\.1\.json$/u);
  });
});

describe('since a release', () => {
  const kept = entry('Kept');
  const last = {
    card: { name: 'Maren', version: '1.0', alternateGreetings: ['Hi.'] },
    contents: book([
      kept,
      ...['Quay', 'Bell', 'Gone', 'Noted', 'Cellar'].map((title) => entry(title)),
      entry('Draft', { enabled: false }),
    ]),
  };
  const now = {
    card: { name: 'Maren', version: '1.1', alternateGreetings: ['Hi.', 'Ho.'], scenario: 'A storm.' },
    contents: book(
      [
        kept,
        entry('Quay', { content: 'The twist.' }),
        entry('Bell', { keys: ['bell'] }),
        entry('Noted', { note: 'Private.' }),
        entry('Cellar', { folderId: 'f' }),
        entry('Draft'),
        entry('Secret plan', { enabled: false }),
        entry('Eels'),
      ],
      { folders: [{ id: 'f', bookId: 'b', place: 0, name: 'Later', off: true }] },
    ),
  };

  test('the notes name what a player would notice, and nothing private', () => {
    expect(english(playerNotes(last, now))).toEqual([
      'A new greeting.',
      'Changed in the card: Scenario.',
      'New lore: Draft and Eels.',
      'Rewritten lore: Quay.',
      'Lore with new keys or settings: Bell.',
      'Removed lore: Gone and Cellar.',
    ]);
    expect(playerNotes(now, now)).toEqual([]);
    expect(english(playerNotes(undefined, now))).toEqual(['First release, with 6 entries of lore.']);
  });

  test('the differences read forwards', () => {
    const seen = workDifferences(last, now).map(({ table, past, now }) =>
      [table, (now ?? past).id, past ? (now ? 'changed' : 'gone') : 'new'].join(' '),
    );
    expect(seen).toEqual([
      'characters  changed',
      'folders f new',
      ...['Quay', 'Bell', 'Noted', 'Cellar', 'Draft'].map((id) => `entries ${id} changed`),
      'entries Secret plan new',
      'entries Eels new',
      'entries Gone gone',
    ]);
    expect(workDifferences(now, structuredClone(now))).toEqual([]);
  });
});
