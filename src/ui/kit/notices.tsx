import { CircleCheck, CircleX, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Tone } from './Chip';
import './notices.css';

const TONE_ICONS: Record<Tone, LucideIcon> = {
  plain: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  bad: CircleX,
};

export function Callout({
  tone = 'plain',
  icon,
  children,
}: {
  tone?: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}): ReactElement {
  const Icon = icon ?? TONE_ICONS[tone];
  return (
    <div className={`callout callout-${tone}`}>
      <Icon />
      <div className="grow">{children}</div>
    </div>
  );
}

/** Fills a view that is empty or loading. Its children say what to do next. */
export function EmptyState({
  icon: Icon,
  title,
  children,
}: {
  icon?: LucideIcon;
  title: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="empty-state">
      {Icon && <Icon />}
      <strong>{title}</strong>
      {children}
    </div>
  );
}

/** Fills a view that has failed. Its children offer a way on. */
export function FailedState({
  title,
  cause,
  children,
}: {
  title: string;
  cause: string;
  children?: ReactNode;
}): ReactElement {
  return (
    <EmptyState icon={CircleX} title={title}>
      <p role="alert">{cause}</p>
      {children}
    </EmptyState>
  );
}
