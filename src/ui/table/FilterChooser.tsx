import { Funnel } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { PROBLEM_CODES, PROBLEM_KINDS } from '../../analysis/problems/problem';
import { POSITION_LABELS } from '../../model/entry-fields';
import { MODE_LABELS } from '../../model/field-values';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import { groupsOf } from '../entries/filter-tests';
import { setFilters, setTableView, useTableView, type Filters } from '../entries/table-view';
import { Button, IconButton } from '../kit/Button';
import { Field, optionsOf, Select, type Options } from '../kit/inputs';
import { Flyout } from '../kit/Menu';
import { say, t } from '../kit/words';
import { problemsStore, type ProblemsByEntry } from '../problems/problem-state';
import { useSettledEntries } from '../store/settled';
import { useEditor, useEditorStore } from '../store/use-editor';

const MODES = { ...MODE_LABELS, off: m('Switched off') };
const STATES = { active: m('Active now'), near: m('Nearly active'), idle: m('Not active') };

function namesAsOptions(names: readonly string[]): Options<string> {
  return [...new Set(names)].sort().map((value) => ({ value, label: value }));
}

function problemOptions(problems: ProblemsByEntry): Options<string> {
  const present = new Set([...problems.values()].flat().map(({ code }) => code));
  return PROBLEM_CODES.filter((code) => present.has(code)).map((value) => ({
    value,
    label: say(PROBLEM_KINDS[value].title),
  }));
}

function FilterFields({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const { filters } = useTableView(bookId);
  const entries = useSettledEntries(bookId);
  const problems = useEditorStore(problemsStore, ({ byEntry }) => byEntry);
  const choices = useMemo(
    (): [keyof Filters, string, Options<string>][] => [
      ['mode', t('Mode'), optionsOf(MODES)],
      ['position', t('Position'), optionsOf(POSITION_LABELS)],
      ['group', t('Group'), namesAsOptions(entries.flatMap(groupsOf))],
      ['tag', t('Tag'), namesAsOptions(entries.flatMap(({ tags }) => tags ?? []))],
      ['problem', t('Problem'), [{ value: 'any', label: t('Has a problem') }, ...problemOptions(problems)]],
      ['state', t('In the test'), optionsOf(STATES)],
    ],
    [entries, problems],
  );
  return (
    <>
      <div className="table-filters">
        {choices.map(([filter, label, options]) => {
          const value = filters[filter] ?? '';
          // A group or a tag that no entry has any more still filters, so it has to show.
          const gone =
            value && !options.some((option) => option.value === value) ? namesAsOptions([value]) : [];
          return (
            <Field key={filter} label={label}>
              <Select
                value={value}
                options={[{ value: '', label: t('Any') }, ...options, ...gone]}
                onChange={(chosen) => setFilters(editor, bookId, { [filter]: chosen || undefined })}
              />
            </Field>
          );
        })}
      </div>
      <Button onPress={() => setTableView(editor, bookId, { filters: {} })}>{t('Clear the filters')}</Button>
    </>
  );
}

export function FilterChooser({ bookId }: { bookId: Id }): ReactElement {
  const { text, ...others } = useTableView(bookId).filters;
  const count = Object.values(others).filter(Boolean).length;
  const button = count ? (
    <Button look="primary" icon={Funnel} aria-label={t('More filters, {count, number} set', { count })}>
      {count}
    </Button>
  ) : (
    <IconButton look="plain" icon={Funnel} label={t('More filters')} />
  );
  return (
    <Flyout label={t('Filters')} button={button}>
      <FilterFields bookId={bookId} />
    </Flyout>
  );
}
