import type { ReactElement } from 'react';
import type { Delimiter } from '../../formats/containers/csv';
import { PLAIN_FIELDS, type ColumnTarget } from '../../formats/plain/field-names';
import { isBlankRow, type TableMapping, type TableSample } from '../../formats/plain/table-layout';
import { ENTRY_FIELDS } from '../../model/entry-fields';
import { m, type Message } from '../../model/words/message';
import { Select, type Options } from '../kit/inputs';
import { say, t } from '../kit/words';

function targetOptions(): Options<ColumnTarget | ''> {
  return [
    { value: '', label: t('Keep, but do not use') },
    { value: 'folder', label: t('Folder') },
    ...PLAIN_FIELDS.map((field) => ({ value: field, label: say(ENTRY_FIELDS[field].label) })),
    { value: 'aliases', label: t('Aliases') },
    { value: 'disabled', label: t('Off') },
  ];
}

const DELIMITER_NOTES: Record<Delimiter, Message> = {
  ',': m('Cells are separated by commas.'),
  ';': m('Cells are separated by semicolons.'),
  '\t': m('Cells are separated by tabs.'),
  '|': m('Cells are separated by bars.'),
};

export function ColumnMapping({
  table: { mapping, rows },
  onChange,
}: {
  table: TableSample;
  onChange: (mapping: TableMapping) => void;
}): ReactElement {
  const { headerRow, targets, delimiter } = mapping;
  const header = headerRow === null ? [] : (rows[headerRow] ?? []);
  const examples = rows.slice((headerRow ?? -1) + 1).filter((row) => !isBlankRow(row));
  const headerOptions = rows.flatMap((row, index) =>
    isBlankRow(row) || (index >= 10 && index !== headerRow)
      ? []
      : [{ value: String(index), label: t('Row {position, number}', { position: index + 1 }) }],
  );
  const options = targetOptions();
  function choose(column: number, target: ColumnTarget | ''): void {
    const chosen = targets.map((other, index) =>
      index === column ? target || null : other === target ? null : other,
    );
    onChange({ ...mapping, targets: chosen });
  }
  return (
    <>
      <div className="row wrap import-bar">
        <label className="row">
          {t('Header')}
          <Select
            value={String(headerRow ?? '')}
            options={[{ value: '', label: t('None') }, ...headerOptions]}
            onChange={(row) => onChange({ ...mapping, headerRow: row ? Number(row) : null })}
          />
        </label>
        <span className="soft">{say(DELIMITER_NOTES[delimiter])}</span>
      </div>
      <table className="import-table" aria-label={t('Columns')}>
        <thead>
          <tr>
            <th>{t('Column')}</th>
            <th>{t('Read as')}</th>
            <th>{t('For example')}</th>
          </tr>
        </thead>
        <tbody>
          {targets.map((target, column) => {
            const name = header[column]?.trim() || t('Column {position, number}', { position: column + 1 });
            return (
              <tr key={column}>
                <th scope="row" className="truncate">
                  {name}
                </th>
                <td>
                  <Select
                    aria-label={t('Read {column} as', { column: name })}
                    value={target ?? ''}
                    options={options}
                    onChange={(chosen) => choose(column, chosen)}
                  />
                </td>
                <td className="soft truncate">
                  {examples
                    .map((row) => row[column])
                    .filter(Boolean)
                    .slice(0, 3)
                    .join(' · ')}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
