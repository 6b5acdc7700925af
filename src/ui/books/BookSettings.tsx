import type { ReactElement } from 'react';
import { commitEdit } from '../../editor/commit';
import type { Book } from '../../model/book';
import type { Id } from '../../model/ids';
import { COUNT } from '../../model/syntax/typed-number';
import { m } from '../../model/words/message';
import { Field, OptionalFlag, TextArea, TextInput } from '../kit/inputs';
import { NumberInput } from '../kit/NumberInput';
import { View } from '../kit/View';
import { say, t } from '../kit/words';
import { useBook } from '../store/use-book';
import { useEditor } from '../store/use-editor';
import { BindingsOfBook } from './Bindings';
import './books.css';
import { SETTING_LABELS } from './labels';

export function BookSettings({ bookId }: { bookId: Id }): ReactElement | undefined {
  const editor = useEditor();
  const book = useBook(bookId, (whole) => whole);
  if (!book) return undefined;
  const choose = (patch: Partial<Book>): boolean =>
    commitEdit(editor, m('Edit the book’s settings'), 'books', book, patch);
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
        <div className="book-settings-grid">
          <Field
            label={say(SETTING_LABELS.scanDepth)}
            help={t('How many of the newest messages are searched for keys.')}
          >
            <NumberInput
              stored
              rules={COUNT}
              placeholder={t('Not set')}
              value={book.scanDepth}
              onChange={(scanDepth) => choose({ scanDepth })}
            />
          </Field>
          <Field
            label={say(SETTING_LABELS.tokenBudget)}
            help={t('The most that this book may add to a prompt.')}
          >
            <NumberInput
              stored
              rules={COUNT}
              placeholder={t('Not set')}
              value={book.tokenBudget}
              onChange={(tokenBudget) => choose({ tokenBudget })}
            />
          </Field>
          <Field
            label={say(SETTING_LABELS.recursiveScanning)}
            help={t('An active entry’s content can wake other entries.')}
          >
            <OptionalFlag
              value={book.recursiveScanning}
              onChange={(recursiveScanning) => choose({ recursiveScanning })}
            />
          </Field>
          <Field
            label={say(SETTING_LABELS.matchWholeWords)}
            help={t('RisuAI: a key must be a whole word between spaces.')}
          >
            <OptionalFlag
              value={book.matchWholeWords}
              onChange={(matchWholeWords) => choose({ matchWholeWords })}
            />
          </Field>
          <Field
            label={say(SETTING_LABELS.fuzzyMatching)}
            help={t('DiceFrame: if no key is found, any two adjacent letters of one will do.')}
          >
            <OptionalFlag
              value={book.fuzzyMatching}
              onChange={(fuzzyMatching) => choose({ fuzzyMatching })}
            />
          </Field>
        </div>
      </div>
    </View>
  );
}
