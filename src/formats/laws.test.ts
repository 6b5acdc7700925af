import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { FORMATS } from '../model/formats';
import { FORMAT_IDS } from '../model/source';
import { ENTRY_FIELDS } from '../model/entry-fields';
import { sameJson } from '../model/json';
import { TABLE_SCHEMAS } from '../model/tables';
import { english } from '../model/testing/english';
import { LAYOUTS, layoutOf } from './adapters/layouts';
import { deliver } from './deliver';
import { withAt } from './mapping/paths';
import { applySteps, fieldEdit, steps } from './testing/arbitraries';
import { jsonOf, meaningOf, open, reopen, save as saveUnasked, withEntry } from './testing/round-trips';
import { SAMPLES } from './testing/samples';

const strictEntry = z.strictObject(TABLE_SCHEMAS.entries.shape);
const RUNS = Number(process.env.LOREBENCH_PROPERTY_RUNS ?? 25);
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 3, numRuns: RUNS });

// Notes come back only if they were asked to go.
const save = (book, format = 'same', options = {}) => saveUnasked(book, format, { notes: true, ...options });

const TARGETS = FORMAT_IDS.filter((format) => FORMATS[format].offer);
const anySample = fc.constantFrom(...Object.keys(SAMPLES));

function edited(sample, run) {
  const opened = open(SAMPLES[sample]);
  return { ...opened, contents: applySteps(opened.contents, run) };
}

describe.each(LAYOUTS)('$id', (layout) => {
  const sample = SAMPLES[layout.id];

  it('is detected, and goes back as it came', () => {
    const opened = open(sample);
    expect(layoutOf(opened.contents.book.source).id).toBe(layout.id);
    expect(jsonOf(save(opened))).toEqual(sample);
  });

  it.skipIf(layout.id === 'card_v1')('changes only the edited field of the edited row', () => {
    const opened = open(sample);
    const before = deliver(opened.contents, 'same');
    holds(fc.nat(1), fieldEdit, (index, [field, value]) => {
      fc.pre(field !== 'fileId');
      const after = deliver(withEntry(opened, index, { [field]: value }).contents, 'same');
      expect(after.book).toEqual(before.book);
      after.rows.forEach((row, place) => {
        if (row.id !== opened.contents.entries[index].id) return expect(row).toBe(before.rows[place]);
        // A conversion names the other fields that it had to use.
        const converted = row.record.extensions?.lorebench?.converted ?? [];
        const used = converted.flatMap((step) => [
          ...Object.keys(step.fields ?? {}),
          ...(step.addedLines ? ['content'] : []),
        ]);
        const mappings = layout.entry.mappings.filter(({ fields }) =>
          fields.some((other) => other === field || used.includes(other)),
        );
        const paths = [
          ...mappings.flatMap((mapping) => mapping.pathsIn?.(row.record) ?? mapping.paths),
          ['extensions', 'lorebench'],
          ['keyanti'],
        ];
        const rest = (record) => paths.reduce((left, path) => withAt(left, path, undefined), record);
        expect(rest(row.record)).toEqual(rest(before.rows[place].record));
      });
    });
  });

  it.skipIf(layout.entry.carriesNothing)('gives back every edit, and then the same file again', () => {
    holds(steps, (run) => {
      const book = edited(layout.id, run);
      fc.pre(book.contents.entries.length > 0);
      const file = save(book);
      const back = reopen(file);
      const [actual, expected] = [meaningOf(back.contents), meaningOf(book.contents)];
      // A bare list has no place for the book's own settings and folders.
      if (layout.book.carriesNothing) expect(actual.entries).toEqual(expected.entries);
      else expect(actual).toEqual(expected);
      expect(jsonOf(save(back))).toEqual(jsonOf(file));
    });
  });
});

describe.each(TARGETS)('converted to %s', (format) => {
  it('comes back whole, even by way of another format', () => {
    holds(anySample, steps, fc.constantFrom(...TARGETS), (sample, run, next) => {
      const book = edited(sample, run);
      const file = save(book, format);
      const once = reopen(file);
      expect(meaningOf(once.contents)).toEqual(meaningOf(book.contents));
      expect(jsonOf(save(once))).toEqual(jsonOf(file));
      for (const entry of once.contents.entries) strictEntry.parse(entry);
      expect(meaningOf(reopen(save(once, next)).contents)).toEqual(meaningOf(book.contents));
    });
  });

  it('is delivered after each edit as if it were written afresh', () => {
    holds(anySample, steps, (sample, run) => {
      let { contents } = open(SAMPLES[sample]);
      run.forEach((step, index) => {
        deliver(contents, format);
        contents = applySteps(contents, [step], `step${index}`);
        expect(deliver(contents, format)).toEqual(deliver(structuredClone(contents), format));
      });
    });
  });

  it('names in the report each entry that a clean copy changes', () => {
    const ALWAYS_MATTER = [
      'title',
      'content',
      'keys',
      'enabled',
      'constant',
      'position',
      'order',
      'sticky',
      'cooldown',
      'delay',
      'group',
      'triggers',
      'characterNames',
      'ignoreBudget',
      'preventRecursion',
      'note',
      'tags',
      'visibleTo',
      'searchRange',
    ];
    holds(anySample, steps, (sample, run) => {
      const book = edited(sample, run);
      const file = save(book, format, { clean: true });
      expect(new TextDecoder().decode(file.bytes)).not.toContain('lorebench');
      const back = reopen(file);
      const inFile = deliver(book.contents, format)
        .rows.map(({ id }) => id)
        .filter((id) => book.contents.entries.some((entry) => entry.id === id));
      const [before, after] = [meaningOf(book.contents).entries, meaningOf(back.contents).entries];
      book.contents.entries.forEach(({ id, title, name }, place) => {
        const notices = file.report.filter(({ entryIds }) => entryIds.includes(id));
        for (const field of ALWAYS_MATTER) {
          if (
            sameJson(before[place][field], after[inFile.indexOf(id)][field]) ||
            (field === 'title' && !title && name)
          )
            continue;
          const isNamed = notices.some(
            (notice) =>
              english(notice.message).includes(english(ENTRY_FIELDS[field].label)) ||
              !(notice.field || notice.code === 'unknown-fields'),
          );
          expect(isNamed, field).toBe(true);
        }
      });
    });
  });
});

it('brings back the fields that we do not know', () => {
  for (const format of TARGETS) {
    const world = jsonOf(save(reopen(save(open(SAMPLES.sillytavern), format)), 'sillytavern'));
    expect(world.entries[1].mystery, format).toBe('kept');
    const novelAi = jsonOf(save(reopen(save(open(SAMPLES.novelai), format)), 'novelai'));
    expect(novelAi.entries[0].contextConfig, format).toMatchObject(SAMPLES.novelai.entries[0].contextConfig);
    expect(novelAi.categories[0], format).toMatchObject({
      name: 'Coast',
      enabled: false,
      createSubcontext: true,
    });
    expect(novelAi.settings, format).toEqual({ orderByKeyLocations: true });
  }
});
