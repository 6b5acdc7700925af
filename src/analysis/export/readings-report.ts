import type { AppDescription } from '../../activation/app-description';
import { APPS } from '../../activation/apps/descriptions';
import { RULES } from '../../activation/apps/rules';
import { readDelivery } from '../../activation/read-delivery';
import { layoutById } from '../../formats/adapters/layouts';
import type { Delivery } from '../../formats/delivery';
import type { Notice } from '../../formats/draft';
import { entriesNotice } from '../../formats/notices';
import type { BookContents } from '../../model/book';
import type { AppId } from '../../model/chat';
import type { Entry } from '../../model/entry';
import { ENTRY_FIELDS } from '../../model/entry-fields';
import { folderOf, folderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { m, type Message, type Words } from '../../model/words/message';
import { hasUnrunMacro } from '../macros/unrun-macros';
import { departures, type Departure } from './departures';

/** `unusable`: the app drops the row, or fails on it. Macros are rewritten for one app, so each has its own point. */
type Finding =
  | Departure
  | { kind: 'macros-as-text'; field?: undefined; app: AppId }
  | { kind: 'unusable'; field?: undefined; why: Message };

interface Wording {
  code: string;
  says: (apps: readonly Words[], appCount: number, field: Words) => Message;
  detail?: Message;
}

const ABOUT_DECORATORS = m('They are the lines starting with @@ at the top of the content.');

const WORDINGS: Record<Finding['kind'], Wording> = {
  ignored: {
    code: 'field-ignored',
    says: (apps, appCount, field) =>
      m('{appCount, plural, one {{apps} ignores “{field}”} other {{apps} ignore “{field}”}}', {
        apps,
        appCount,
        field,
      }),
  },
  altered: {
    code: 'field-altered',
    says: (apps, appCount, field) =>
      m(
        '{appCount, plural, one {{apps} reads “{field}” differently} other {{apps} read “{field}” differently}}',
        { apps, appCount, field },
      ),
  },
  'live-though-off': {
    code: 'live-though-off',
    says: (apps, appCount) =>
      m(
        '{appCount, plural, one {{apps} uses entries that are switched off} other {{apps} use entries that are switched off}}',
        { apps, appCount },
      ),
    detail: m(
      'The file came like that. Choose its format by name, in place of “As it came”, and they stay off.',
    ),
  },
  'decorators-as-text': {
    code: 'decorators-as-text',
    says: (apps, appCount) =>
      m(
        '{appCount, plural, one {{apps} puts decorators into the prompt as text} other {{apps} put decorators into the prompt as text}}',
        { apps, appCount },
      ),
    detail: ABOUT_DECORATORS,
  },
  'decorators-ignored': {
    code: 'decorators-ignored',
    says: (apps, appCount) =>
      m('{appCount, plural, one {{apps} ignores some decorators} other {{apps} ignore some decorators}}', {
        apps,
        appCount,
      }),
    detail: ABOUT_DECORATORS,
  },
  'comma-in-key': {
    code: 'comma-in-key',
    says: (apps, appCount) =>
      m(
        '{appCount, plural, one {{apps} splits a key at its comma} other {{apps} split a key at its comma}}',
        { apps, appCount },
      ),
  },
  'pattern-not-run': {
    code: 'pattern-not-run',
    says: (apps, appCount) =>
      m(
        '{appCount, plural, one {{apps} does not run a pattern as it is written} other {{apps} do not run a pattern as it is written}}',
        { apps, appCount },
      ),
    detail: m('Try the entry in the test, or give it plain keys.'),
  },
  'key-as-pattern': {
    code: 'key-as-pattern',
    says: (apps, appCount) =>
      m(
        '{appCount, plural, one {{apps} takes a plain key for a pattern} other {{apps} take a plain key for a pattern}}',
        { apps, appCount },
      ),
    detail: m('Signs such as * and ? in it have a meaning there.'),
  },
  'key-never-found': {
    code: 'key-never-found',
    says: (apps, appCount) =>
      m(
        '{appCount, plural, one {{apps} never finds one of the keys in ordinary text} other {{apps} never find one of the keys in ordinary text}}',
        { apps, appCount },
      ),
    detail: m(
      'The test gives the cause, such as punctuation, a space, or a letter outside A to Z at one end.',
    ),
  },
  'macros-as-text': {
    code: 'macros-as-text',
    says: (apps) => m('{apps} does not run some macros', { apps }),
    detail: m('They reach the model as they are written, and a condition made of them is not tested.'),
  },
  unusable: { code: 'entry-unusable', says: (apps) => m('{apps} cannot use some entries', { apps }) },
};

/** The apps that take a file of this shape. */
function readersOf({ format, layout }: Delivery): AppDescription[] {
  const isStandard = layout === format;
  const hasStandardRows = layoutById(layout)?.entry === layoutById(format)?.entry;
  return Object.values(APPS).filter(({ deliveries, isSpecification }) =>
    deliveries[0].format === format
      ? hasStandardRows
      : isStandard && !isSpecification && deliveries.some((option) => option.format === format),
  );
}

/** Orders that an export has shifted mean the same, as long as they keep their sequence. */
function keepsSequence(orders: readonly (readonly [meant: number, read: number])[]): boolean {
  const sorted = orders.toSorted(([a], [b]) => a - b);
  return sorted.every(([meant, read], place) => {
    const [lastMeant, lastRead] = sorted[place - 1] ?? [-Infinity, -Infinity];
    return meant === lastMeant ? read === lastRead : read > lastRead;
  });
}

function findingsOf(
  app: AppDescription,
  delivery: Delivery,
  entries: ReadonlyMap<Id, Entry>,
): [Id, Finding][] {
  const found: [Id, Finding][] = [];
  const orders: [number, number][] = [];
  for (const outline of readDelivery(app.id, delivery)) {
    const entry = entries.get(outline.id);
    if (!entry) continue;
    const { bar, standing, read } = outline;
    const acting = RULES[app.id].actingFields(read);
    if (entry.enabled && bar && !bar.onPurpose) found.push([entry.id, { kind: 'unusable', why: bar.text }]);
    for (const departure of departures(entry, outline, app.id, acting)) found.push([entry.id, departure]);
    if (standing !== 'off' && hasUnrunMacro(entry.content, app.id))
      found.push([entry.id, { kind: 'macros-as-text', app: app.id }]);
    if (standing !== 'off') orders.push([entry.order ?? 100, acting.order ?? NaN]);
  }
  return keepsSequence(orders) ? found.filter(([, { field }]) => field !== 'order') : found;
}

/** By id, with the entries of a folder that is off switched off. */
function entriesAsMeant({ entries, folders }: BookContents): Map<Id, Entry> {
  const tree = folderTree(folders);
  return new Map(
    entries.map((entry) => [
      entry.id,
      folderOf(tree, entry.folderId)?.off ? { ...entry, enabled: false } : entry,
    ]),
  );
}

/**
 * What the apps will do differently, found by reading the written rows as the test does. An app reads the first of
 * the file's copies of the book that it takes.
 */
export function readingsReport(contents: BookContents, copies: readonly Delivery[]): Notice[] {
  const entries = entriesAsMeant(contents);
  const byEntry = new Map<string, { id: Id; finding: Finding; apps: AppId[] }>();
  const done = new Set<AppDescription>();
  for (const copy of copies) {
    for (const app of readersOf(copy).filter((reader) => !done.has(reader))) {
      done.add(app);
      for (const [id, finding] of findingsOf(app, copy, entries)) {
        const name = id + JSON.stringify(finding);
        const known = byEntry.get(name) ?? { id, finding, apps: [] };
        byEntry.set(name, known);
        known.apps.push(app.id);
      }
    }
  }

  const groups = new Map<string, { finding: Finding; apps: AppId[]; entryIds: Id[] }>();
  for (const { id, finding, apps } of byEntry.values()) {
    const name = JSON.stringify([finding, apps]);
    const group = groups.get(name) ?? { finding, apps, entryIds: [] };
    groups.set(name, group);
    group.entryIds.push(id);
  }
  return Array.from(groups.values(), ({ finding, apps, entryIds }) => {
    const { field, kind } = finding;
    const { code, says, detail } = WORDINGS[kind];
    const message = says(
      apps.map((app) => APPS[app].name),
      apps.length,
      field ? ENTRY_FIELDS[field].label : '',
    );
    const why = finding.kind === 'unusable' ? finding.why : detail;
    return { ...entriesNotice({ code, message, detail: why }, entryIds), field, apps };
  });
}
