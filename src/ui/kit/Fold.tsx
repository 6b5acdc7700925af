import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import './fold.css';

/** Details folded behind a title and a summary of them. They are rendered only while open. */
export function Fold({
  title,
  summary,
  startsOpen = false,
  onToggle,
  children,
}: {
  title: string;
  summary?: string;
  startsOpen?: boolean;
  onToggle?: (open: boolean) => void;
  children: ReactNode;
}): ReactElement {
  const [open, setOpen] = useState(startsOpen);
  function toggle(): void {
    setOpen(!open);
    onToggle?.(!open);
  }
  return (
    <div className="fold">
      <button type="button" className="fold-head" aria-expanded={open} onClick={toggle}>
        <ChevronRight />
        <span className="two-lines">{title}</span>{' '}
        <span className="fold-summary soft two-lines">{summary}</span>
      </button>
      {open && <div className="fold-body stack">{children}</div>}
    </div>
  );
}
