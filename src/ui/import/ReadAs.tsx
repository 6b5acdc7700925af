import type { ReactElement, ReactNode } from 'react';
import type { Draft } from '../../formats/draft';
import { TEXT_KINDS, type TextKind } from '../../formats/plain/read-as';
import { m, type Message } from '../../model/words/message';
import { Select } from '../kit/inputs';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { readAgain, type QueuedFile } from './import-queue';

const KIND_LABELS: Record<TextKind, Message> = {
  notes: m('Notes'),
  table: m('Table'),
  glossary: m('Glossary'),
  chat: m('Chat'),
};
const DEEPEST_HEADING = 6;
const SHOWN_UNPLACED = 30_000;

/** Lets the author change what a file of no fixed form was taken for, or try one that was refused. */
export function ReadAs({ queued }: { queued: QueuedFile }): ReactNode {
  const editor = useEditor();
  const { file, reading, choices = {} } = queued;
  const guess = reading.status === 'read' ? reading.draft.guess : undefined;
  const isText = /^[^.]*$|\.(?:md|markdown|txt|wiki|csv|tsv|json|docx)$/i.test(file.name) && file.size > 0;
  const kinds = guess?.kinds ?? (reading.status === 'failed' && isText ? TEXT_KINDS : []);
  const isJson = /\.json$/i.test(file.name);
  if (kinds.every((kind) => kind === guess?.as && !choices.as)) return null;
  const as = choices.as ?? guess?.as;
  const levels = (as === 'notes' && guess?.levels) || undefined;
  return (
    <div className="row wrap">
      <label className="row">
        {t('Read as')}
        <Select
          value={as ?? ''}
          options={[
            ...(choices.as || !as ? [{ value: '' as const, label: t('Best guess') }] : []),
            ...kinds
              .filter((kind) => !isJson || guess || kind === 'table')
              .map((value) => ({
                value,
                label: isJson && value === 'table' ? t('Fields that I choose') : say(KIND_LABELS[value]),
              })),
          ]}
          onChange={(kind) => readAgain(editor, queued, { as: kind || undefined })}
        />
      </label>
      {levels && (
        <label className="row">
          {t('An entry is')}
          <Select
            value={String(choices.level ?? '')}
            options={[
              { value: '', label: t('Best guess') },
              { value: '0', label: t('The whole text') },
              ...levels
                .filter((level) => level <= DEEPEST_HEADING)
                .map((level) => ({
                  value: String(level),
                  label: t('A heading of level {level, number}', { level }),
                })),
            ]}
            onChange={(level) =>
              readAgain(editor, queued, { as: 'notes', level: level ? Number(level) : undefined })
            }
          />
        </label>
      )}
    </div>
  );
}

/** The file's own text beside the entries that it gave, under whatever went into none. */
export function BesideSource({ draft, children }: { draft: Draft; children: ReactElement }): ReactElement {
  const { guess, unplaced = [] } = draft;
  if (!guess) return children;
  const left = unplaced.join('\n\n');
  return (
    <div className="import-sides">
      <div className="import-source" tabIndex={0} role="region" aria-label={t('Source')}>
        {left && (
          <section className="import-unplaced" aria-label={t('In no entry')}>
            <strong>{t('In no entry')}</strong>
            <p className="import-text">
              {left.slice(0, SHOWN_UNPLACED)}
              {left.length > SHOWN_UNPLACED && '…'}
            </p>
          </section>
        )}
        <strong>{t('Source')}</strong>
        <p className="import-text soft">
          {guess.source}
          {guess.isCut && '…'}
        </p>
      </div>
      <div className="import-given">{children}</div>
    </div>
  );
}
