import { Check, CircleDashed, Lock, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { hasUnsaved } from '../../library/save-state';
import { useLibrary } from '../store/workspace';
import { useSaveState } from './save-state';
import './storage.css';

const LOOKS = {
  saved: { text: 'Saved', icon: Check, tone: 'good' },
  saving: { text: 'Saving…', icon: CircleDashed, tone: 'soft' },
  failed: { text: 'Not saved', icon: TriangleAlert, tone: 'bad' },
  'read-only': { text: 'Read only', icon: Lock, tone: 'soft' },
};

export function SaveStatus(): ReactElement | undefined {
  const opened = useLibrary(({ library }) => library !== undefined);
  const state = useSaveState();
  if (!opened) return undefined;
  const locked = state.status === 'read-only' || state.status === 'stopped';
  const {
    text,
    icon: Icon,
    tone,
  } = LOOKS[locked ? (hasUnsaved(state) ? 'failed' : 'read-only') : state.status];
  return (
    // It changes at every key press, so it is not read out. The banner announces trouble.
    <span role="status" aria-label="Save state" aria-live="off" className="save-status row soft">
      <Icon className={tone} />
      <span className={tone === 'bad' ? 'bad' : 'wide-only'}>{text}</span>
    </span>
  );
}
