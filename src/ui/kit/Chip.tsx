import type { ReactElement, ReactNode } from 'react';
import { slashPattern } from '../../model/syntax/patterns';
import './chip.css';
import { t } from './words';

export type Tone = 'plain' | 'good' | 'warn' | 'bad';

export function Chip({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return <span className={`chip chip-${tone}`}>{children}</span>;
}

export function keyChipClass(key: string, tone: Tone): string {
  return `chip chip-${tone} ${slashPattern(key) ? 'chip-code' : ''}`;
}

/** A key as it is written. `good` means found in the chat, `warn` nearly. */
export function KeyChip({ text, tone = 'plain' }: { text: string; tone?: Tone }): ReactElement {
  return <span className={keyChipClass(text, tone)}>{text.trim() ? text : t('(blank)')}</span>;
}
