import { Archive, Info, TriangleAlert, Wrench, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Notice } from '../../formats/draft';
import { say, sayWith, t } from '../kit/words';

function iconFor({ code }: Notice, isWarning: boolean): LucideIcon {
  if (code === 'repaired' || code === 'duplicate-id') return Wrench;
  if (code === 'kept-fields') return Archive;
  return isWarning ? TriangleAlert : Info;
}

/** A line of the file that it quotes is code, which no language changes. */
function headline({ message, point }: Notice): ReactNode {
  const quotesLine = typeof point === 'object' && 'values' in point && typeof point.values.line === 'string';
  if (!quotesLine) return say(message);
  return sayWith(message, 'point', () => sayWith(point, 'line', (line) => <code>{line}</code>));
}

interface NoticeListProps {
  label: string;
  warnings: readonly Notice[];
  notes?: readonly Notice[];
  /** The way to a notice's entries. It is only asked of notices that have some. */
  action?: (notice: Notice) => ReactNode;
  below?: (notice: Notice) => ReactNode;
}

export function NoticeList({ label, warnings, notes = [], action, below }: NoticeListProps): ReactElement {
  return (
    <ul aria-label={label}>
      {[...warnings, ...notes].map((notice, index) => {
        const isWarning = index < warnings.length;
        const Icon = iconFor(notice, isWarning);
        return (
          <li key={index} className="notice">
            <Icon
              role="img"
              aria-label={isWarning ? t('Warning') : t('Remark')}
              className={isWarning ? 'warn' : 'soft'}
            />
            <div className="grow">
              <strong>{headline(notice)}</strong>
              {notice.detail && <p className="soft">{say(notice.detail)}</p>}
              {below?.(notice)}
            </div>
            {notice.entryIds.length > 0 && action?.(notice)}
          </li>
        );
      })}
    </ul>
  );
}
