import type { ReactElement } from 'react';
import { commitEdit } from '../../editor/commit';
import type { Notice } from '../../formats/draft';
import { bookTitle, type Book } from '../../model/book';
import type { FormatId } from '../../model/source';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { unusedWorldName } from './known-worlds';

/** The points of a report that ask the author to do something, and so stand above the rest. */
export const isAdvice = ({ code }: Notice): boolean =>
  code === 'old-world' || code === 'module-dropped' || code === 'module-steps';

interface AdviceProps {
  notice: Notice;
  book: Book;
  onFormat: (format: FormatId) => void;
  onRenamed: () => void;
}

export function ExportAdvice({
  notice: { code, message, detail },
  book,
  onFormat,
  onRenamed,
}: AdviceProps): ReactElement {
  const editor = useEditor();
  const name = unusedWorldName(editor, say(bookTitle(book)));
  return (
    <Callout tone={code === 'module-steps' ? 'plain' : 'warn'}>
      <strong>{say(message)}</strong>
      <p>{say(detail)}</p>
      {code === 'module-dropped' && (
        <Button look="link" onPress={() => onFormat('risuai')}>
          {t('Export RisuAI lorebook JSON instead')}
        </Button>
      )}
      {code === 'old-world' && (
        <div className="export-choices row wrap">
          <Button
            onPress={() => commitEdit(editor, m('Rename the book'), 'books', book, { name }) && onRenamed()}
          >
            {t('Rename the book to “{name}”', { name })}
          </Button>
          <Button onPress={() => onFormat('sillytavern')}>{t('Export the world file instead')}</Button>
        </div>
      )}
    </Callout>
  );
}
