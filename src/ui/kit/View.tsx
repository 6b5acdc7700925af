import type { ReactElement, ReactNode } from 'react';
import './view.css';

interface ViewProps {
  title: string;
  summary?: ReactNode;
  /** Controls at the right of the title bar. */
  tools?: ReactNode;
  children: ReactNode;
}

/** The frame of whatever fills the middle of the screen: a title bar, and the rest of the height. */
export function View({ title, summary, tools, children }: ViewProps): ReactElement {
  return (
    <section className="view">
      <div className="view-bar">
        <div className="view-title row">
          <h2 className="truncate">{title}</h2>
          <span className="soft two-lines">{summary}</span>
        </div>
        {tools}
      </div>
      <div className="view-body">{children}</div>
    </section>
  );
}
