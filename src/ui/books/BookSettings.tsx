import { useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { commitEdit } from '../../editor/commit';
import { myAppsStore } from '../../editor/my-apps';
import { SETTING_LABELS, type Book } from '../../model/book';
import type { Id } from '../../model/ids';
import { COUNT } from '../../model/syntax/typed-number';
import { m } from '../../model/words/message';
import { Fold } from '../kit/Fold';
import { Field, OptionalFlag, TextArea, TextInput } from '../kit/inputs';
import { NumberInput } from '../kit/NumberInput';
import { View } from '../kit/View';
import { say, t } from '../kit/words';
import { MyAppsChoice } from '../my-apps/MyApps';
import { useAppsInView } from '../store/chosen-chat';
import { useBook } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { BindingsOfBook } from './Bindings';
import './books.css';

const SCAN_HELP = {
  scanDepth: m('How many of the newest messages are searched for keys.'),
  tokenBudget: m('The most that this book may add to a prompt.'),
  recursiveScanning: m('An active entry’s content can wake other entries.'),
  matchWholeWords: m('RisuAI: a key must be a whole word between spaces.'),
  fuzzyMatching: m('DiceFrame: if no key is found, any two adjacent letters of one will do.'),
};
type ScanSetting = keyof typeof SCAN_HELP;
const SCAN_SETTINGS = Object.keys(SCAN_HELP) as ScanSetting[];

function ScanControls({ book, settings }: { book: Book; settings: readonly ScanSetting[] }): ReactElement {
  const editor = useEditor();
  const choose = (patch: Partial<Book>): boolean =>
    commitEdit(editor, m('Edit the book’s settings'), 'books', book, patch);
  return (
    <div className="book-settings-grid">
      {settings.map((name) => (
        <Field key={name} label={say(SETTING_LABELS[name])} help={say(SCAN_HELP[name])}>
          {name === 'scanDepth' || name === 'tokenBudget' ? (
            <NumberInput
              stored
              rules={COUNT}
              placeholder={t('Not set')}
              value={book[name]}
              onChange={(value) => choose({ [name]: value })}
            />
          ) : (
            <OptionalFlag value={book[name]} onChange={(value) => choose({ [name]: value })} />
          )}
        </Field>
      ))}
    </div>
  );
}

function ScanSettings({ book }: { book: Book }): ReactElement {
  const apps = useAppsInView();
  const hasAnswered = useEditorStore(myAppsStore, (mine) => mine.apps.length > 0);
  // A setting does not leave its place while it is being edited.
  const [opened] = useState(book);
  const others = SCAN_SETTINGS.filter(
    (name) =>
      hasAnswered && opened[name] === undefined && !apps.some((app) => APPS[app].bookSettings.includes(name)),
  );
  return (
    <>
      <ScanControls book={book} settings={SCAN_SETTINGS.filter((name) => !others.includes(name))} />
      {others.length > 0 && (
        <Fold title={t('Other apps’ settings')}>
          <ScanControls book={book} settings={others} />
        </Fold>
      )}
    </>
  );
}

export function BookSettings({ bookId }: { bookId: Id }): ReactElement | undefined {
  const editor = useEditor();
  const book = useBook(bookId, (whole) => whole);
  if (!book) return undefined;
  const type = (patch: Partial<Book>): boolean =>
    commitEdit(editor, m('Edit the book’s settings'), 'books', book, patch, { typing: true });
  return (
    <View title={t('Settings')}>
      <div className="book-settings stack">
        <Field label={t('Book name')}>
          <TextInput stored value={book.name} onChange={(name) => type({ name })} />
        </Field>
        <Field
          label={say(SETTING_LABELS.description)}
          help={t('For you and your readers. It never reaches the prompt.')}
        >
          <TextArea
            stored
            value={book.description ?? ''}
            onChange={(text) => type({ description: text || undefined })}
          />
        </Field>
        <h3>{t('Used with')}</h3>
        <p className="soft">
          {t('A test takes in every book that is bound to its world, character, persona or chat.')}
        </p>
        <BindingsOfBook bookId={bookId} />
        <h3>{t('Scanning')}</h3>
        <p className="soft">
          {t(
            'These travel with the book. SillyTavern and Agnai ignore them and use their own settings, which you set in the test.',
          )}
        </p>
        <ScanSettings book={book} />
        <h3>{t('My apps')}</h3>
        <p className="soft">
          {t('For all your books. The others’ fields, checks and files are folded away.')}
        </p>
        <MyAppsChoice />
      </div>
    </View>
  );
}
