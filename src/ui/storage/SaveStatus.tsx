import { Check, CircleDashed, Lock, PenLine, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { libraryStore, saveStateStore } from '../../editor/workspace';
import { hasUnsaved } from '../../library/storage/save-state';
import { m } from '../../model/words/message';
import { heldTextsStore } from '../kit/held-text';
import { say, t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { ErasureRisk } from './ErasureRisk';
import './storage.css';

const LOOKS = {
  saved: { text: m('Saved'), icon: Check, tone: 'good' },
  saving: { text: m('Saving…'), icon: CircleDashed, tone: 'soft' },
  editing: { text: m('Editing…'), icon: PenLine, tone: 'soft' },
  failed: { text: m('Not saved'), icon: TriangleAlert, tone: 'bad' },
  'read-only': { text: m('Read only'), icon: Lock, tone: 'soft' },
};

export function SaveStatus(): ReactElement | undefined {
  const opened = useEditorStore(libraryStore, ({ library }) => library !== undefined);
  const state = useEditorStore(saveStateStore);
  const editing = useEditorStore(heldTextsStore, ({ texts }) => texts.length > 0);
  if (!opened) return undefined;
  const locked = state.status === 'read-only' || state.status === 'stopped';
  const status = locked ? (hasUnsaved(state) ? 'failed' : 'read-only') : state.status;
  const { text, icon: Icon, tone } = LOOKS[editing && status === 'saved' ? 'editing' : status];
  const share = state.status === 'saving' ? state.share : undefined;
  return (
    <>
      {!locked && state.status !== 'failed' && <ErasureRisk />}
      {/* It changes at every key press, so it is not read out. The banner announces trouble. */}
      <span role="status" aria-label={t('Save state')} aria-live="off" className="save-status row soft">
        {share === undefined ? (
          <Icon className={tone} />
        ) : (
          <progress aria-label={t('Saving')} value={share} />
        )}
        <span className={tone === 'bad' ? 'bad' : 'wide-only'}>{say(text)}</span>
      </span>
    </>
  );
}
