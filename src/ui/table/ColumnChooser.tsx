import { Columns3 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../kit/Button';
import { Checkbox, TextInput } from '../kit/inputs';
import { Flyout } from '../kit/Menu';
import { say, t } from '../kit/words';
import { useOfferedFields } from '../my-apps/offered-fields';
import { useEditor, useEditorStore } from '../store/use-editor';
import { columnChoiceStore, COLUMNS, USUAL_COLUMNS, type ColumnId } from './columns';

function ColumnList(): ReactElement {
  const editor = useEditor();
  const { shown } = useEditorStore(columnChoiceStore);
  const [text, setText] = useState('');
  const isMine = useOfferedFields();
  const [shownAtFirst] = useState(shown);
  const sought = text.trim().toLowerCase();
  // A search finds the other apps' fields too.
  const found = COLUMNS.filter(({ id, label }) =>
    sought
      ? say(label).toLowerCase().includes(sought)
      : isMine(id) || shown.includes(id) || shownAtFirst.includes(id),
  );
  const show = (id: ColumnId, on: boolean): void =>
    columnChoiceStore(editor).setState({
      shown: on ? [...shown, id] : shown.filter((other) => other !== id),
    });
  return (
    <>
      <TextInput
        autoFocus
        aria-label={t('Find a column')}
        placeholder={t('Find a column')}
        value={text}
        onChange={setText}
      />
      <div className="table-column-list">
        {found.map(({ id, label }) => (
          <Checkbox
            key={id}
            checked={shown.includes(id)}
            disabled={id === 'title'}
            onChange={(on) => show(id, on)}
          >
            {say(label)}
          </Checkbox>
        ))}
        {found.length === 0 && <p className="soft">{t('No field has that name.')}</p>}
      </div>
      <Button onPress={() => columnChoiceStore(editor).setState({ shown: USUAL_COLUMNS, widths: {} })}>
        {t('Back to the usual columns')}
      </Button>
    </>
  );
}

export function ColumnChooser(): ReactElement {
  const button = (
    <Button icon={Columns3}>
      <span className="wide-only">{t('Columns')}</span>
    </Button>
  );
  return (
    <Flyout label={t('Columns')} button={button}>
      <ColumnList />
    </Flyout>
  );
}
