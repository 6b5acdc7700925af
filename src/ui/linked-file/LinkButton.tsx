import { FileCheck, FileDiff, FileKey, FileQuestion, Save } from 'lucide-react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { Tooltip, TooltipTrigger } from 'react-aria-components';
import { changeCountStore, workspaceStore } from '../../editor/workspace';
import { m } from '../../model/words/message';
import { TaskButton } from '../kit/TaskButton';
import { say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import type { FileLink } from './file-links';
import { countLacking } from './lacking';
import { lookAtFile, QUESTIONS, saveOpenWork } from './link-actions';
import { troubleStore } from './link-state';
import { showLinkDialog } from './LinkDialog';
import './linked-file.css';
import { reviewChanges } from './sync';

const TROUBLES = {
  changed: { icon: FileDiff, text: m('Merge file') },
  'no-access': { icon: FileKey, text: m('Allow access') },
  missing: { icon: FileQuestion, text: m('Find file') },
};

/** Counting takes longer in a larger book, so it waits for a longer pause. */
const pauseFor = (entries: number): number => Math.min(300 + entries / 2, 5000);

/** Says how the file stands, and does the one thing that it needs. */
export function LinkButton({ link }: { link: FileLink }): ReactElement {
  const editor = useEditor();
  const { id, handle } = link;
  useEffect(() => {
    const look = (): void => void lookAtFile(editor, { id });
    look();
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, [editor, id]);
  const changes = useEditorStore(changeCountStore);
  const size = useEditorStore(workspaceStore, ({ entries }) => entries[id]?.length ?? 0);
  const asked = useMemo(() => [changes, link], [changes, link]);
  const { value: count } = useAnswer(() => countLacking(editor, link), asked, pauseFor(size));
  const trouble = useEditorStore(troubleStore, (troubles) => troubles[id]);

  const fileName = handle.name;
  const hint = trouble
    ? {
        changed: t('{fileName} has changed', { fileName }),
        'no-access': t('The browser needs your permission for {fileName}', { fileName }),
        missing: t('{fileName} has been moved or deleted', { fileName }),
      }[trouble]
    : count === undefined
      ? t('Linked to {fileName}', { fileName })
      : t(
          '{count, plural, =0 {{fileName} is up to date} one {Save # change to {fileName}} other {Save # changes to {fileName}}}',
          { count, fileName },
        );
  async function act(): Promise<void> {
    if (trouble === 'missing' || (!trouble && !count)) showLinkDialog(editor);
    else await (trouble ? reviewChanges(editor, id, QUESTIONS) : saveOpenWork(editor));
  }
  const text = trouble ? say(TROUBLES[trouble].text) : undefined;
  return (
    <TooltipTrigger delay={500}>
      <TaskButton
        icon={trouble ? TROUBLES[trouble].icon : count ? Save : FileCheck}
        className={trouble ? 'file-link file-link-trouble' : 'file-link'}
        aria-label={text ?? hint}
        task={act}
      >
        <span className="wide-only">
          {text ?? (count ? t('{count, plural, one {# change} other {# changes}}', { count }) : t('Linked'))}
        </span>
        {!trouble && count ? (
          <span className="file-link-count">{t('{count, number}', { count })}</span>
        ) : null}
      </TaskButton>
      <Tooltip className="tooltip" offset={6}>
        {hint}
      </Tooltip>
    </TooltipTrigger>
  );
}
