import type { ReactElement } from 'react';
import { bookTitle, type Book } from '../../model/book';
import { Checkbox } from '../kit/inputs';
import { say, t } from '../kit/words';

export interface BookChoice {
  book: Book;
  included: boolean;
  note?: string;
  disabled?: boolean;
  onChange: (included: boolean) => void;
}

/** The library's books, with a tick on those that take part in a chat or a saved test. */
export function BookChoices({
  choices,
  help,
}: {
  choices: readonly BookChoice[];
  help: string;
}): ReactElement {
  return (
    <div role="group" aria-label={t('Books in the test')} className="field">
      <span className="field-label">{t('Books in the test')}</span>
      <div className="test-books">
        {choices.map(({ book, included, note, disabled, onChange }) => (
          <Checkbox key={book.id} checked={included} disabled={disabled} onChange={onChange}>
            <span className="grow truncate">{say(bookTitle(book))}</span>{' '}
            <span className="soft small">{note}</span>
          </Checkbox>
        ))}
      </div>
      <p className="soft small">{help}</p>
    </div>
  );
}
