import { useState, type FormEvent, type ReactElement } from 'react';
import type { Toggle } from '../../activation/macros/variables';
import type { TurnReport } from '../../analysis/bench/turn-report';
import type { VariableRow } from '../../analysis/bench/variable-rows';
import { variableKey } from '../../analysis/variables/variable-name';
import { editorStore } from '../../editor/editor';
import type { Id } from '../../model/ids';
import { Button } from '../kit/Button';
import { Chip } from '../kit/Chip';
import { Fold } from '../kit/Fold';
import { Select, Switch, TextInput } from '../kit/inputs';
import { say, t } from '../kit/words';
import { useTestChat } from '../store/chosen-chat';
import { useEditor } from '../store/use-editor';
import { setStartingValue } from './chat-actions';
import { openFromTest } from './open-from-test';
import { variableLabel } from './variable-label';
import './variables.css';

/** It stays open across tabs and chats. */
const panelStore = editorStore(() => ({ isOpen: false }));

interface ControlProps {
  row: VariableRow;
  given: string | undefined;
  onChange: (value: string | undefined) => void;
}

function StartingText({ row, given, onChange }: ControlProps): ReactElement {
  return (
    <TextInput
      aria-label={row.toggle?.label ?? t('Starting value of {name}', { name: variableLabel(row) })}
      placeholder={row.start ?? t('Not set')}
      value={given ?? ''}
      onChange={(text) => onChange(text || undefined)}
    />
  );
}

function ToggleControl({ toggle, ...props }: ControlProps & { toggle: Toggle }): ReactElement {
  const { given, onChange } = props;
  if (toggle.kind === 'switch')
    return (
      <Switch aria-label={toggle.label} checked={given === '1'} onChange={(on) => onChange(on ? '1' : '0')} />
    );
  if (toggle.kind !== 'choice') return <StartingText {...props} />;
  const options = toggle.options.map((label, number) => ({ value: String(number), label }));
  return (
    <Select
      aria-label={toggle.label}
      value={given ?? ''}
      options={[{ value: '', label: t('Not set') }, ...options]}
      onChange={(chosen) => onChange(chosen || undefined)}
    />
  );
}

function Change({ change: { before, by } }: { change: NonNullable<VariableRow['change']> }): ReactElement {
  const editor = useEditor();
  return (
    <div className="variable-change small soft">
      <span>{before === undefined ? t('Was not set') : t('Was {value}', { value: before })}</span>
      {by.map((cause, place) =>
        'id' in cause ? (
          <Button key={place} look="link" onPress={() => openFromTest(editor, cause)}>
            {say(cause.title)}
          </Button>
        ) : (
          <span key={place}>{say(cause.title)}</span>
        ),
      )}
    </div>
  );
}

function Row(props: ControlProps): ReactElement {
  const { toggle, value, change, isScripted } = props.row;
  return (
    <tr>
      <th scope="row">
        {toggle?.label ?? variableLabel(props.row)}{' '}
        {isScripted && <Chip tone="warn">{t('Not simulated')}</Chip>}
      </th>
      <td>
        {value === undefined ? (
          <span className="soft">{t('Not set')}</span>
        ) : (
          <span className={change ? 'variable-changed' : undefined}>{say(value)}</span>
        )}
        {change && <Change change={change} />}
      </td>
      <td>{toggle ? <ToggleControl toggle={toggle} {...props} /> : <StartingText {...props} />}</td>
    </tr>
  );
}

/** For a variable that only a script names. */
function AddVariable({ onAdd }: { onAdd: (name: string) => void }): ReactElement {
  const [name, setName] = useState('');
  function add(event: FormEvent): void {
    event.preventDefault();
    if (name.trim()) onAdd(name.trim());
    setName('');
  }
  return (
    <form className="row" onSubmit={add}>
      <TextInput
        aria-label={t('Another variable')}
        placeholder={t('Another variable')}
        value={name}
        onChange={setName}
      />
      <Button type="submit" isDisabled={!name.trim()}>
        {t('Add')}
      </Button>
    </form>
  );
}

/** Nothing for a test that has no variables. */
export function Variables({ bookId, report }: { bookId: Id; report: TurnReport }): ReactElement | undefined {
  const editor = useEditor();
  const chat = useTestChat(bookId);
  const [added, setAdded] = useState<readonly string[]>([]);
  const { rows, count } = report.variables;
  if (count === 0) return undefined;
  const unlisted = added
    .filter((name) => !rows.some((row) => row.scope === 'local' && row.name === name))
    .map((name): VariableRow => ({ scope: 'local', name, isScripted: false }));
  const changed = rows.flatMap(({ name, value, change }) =>
    change ? `${name} ${say(value ?? t('Not set'))}` : [],
  );
  const givenFor = ({ scope, name }: VariableRow): string | undefined => {
    const values = chat.variables?.[scope] ?? {};
    return Object.hasOwn(values, name) ? values[name] : undefined;
  };
  return (
    <div className="variables">
      <Fold
        startsOpen={panelStore(editor).getState().isOpen}
        onToggle={(isOpen) => panelStore(editor).setState({ isOpen })}
        title={t('Variables')}
        summary={changed.join(' · ') || t('None changed on this turn')}
      >
        <div className="variables-scroll">
          <table aria-label={t('Variables')}>
            <thead className="soft small">
              <tr>
                <th scope="col">{t('Name')}</th>
                <th scope="col">{t('After this turn')}</th>
                <th scope="col">{t('At the start')}</th>
              </tr>
            </thead>
            <tbody>
              {[...rows, ...unlisted].map((row) => (
                <Row
                  key={variableKey(row)}
                  row={row}
                  given={givenFor(row)}
                  onChange={(value) => setStartingValue(editor, chat, row, value)}
                />
              ))}
            </tbody>
          </table>
        </div>
        {count > rows.length && (
          <p className="soft">{t('And {count, number} more.', { count: count - rows.length })}</p>
        )}
        {report.hasScripts && <AddVariable onAdd={(name) => setAdded([...new Set([...added, name])])} />}
      </Fold>
    </div>
  );
}
