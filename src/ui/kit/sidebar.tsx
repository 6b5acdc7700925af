import type { CSSProperties, ReactElement, ReactNode } from 'react';
import './sidebar.css';

export function SidebarSection({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <div role="group" aria-label={title} className="sidebar-section">
      <div className="sidebar-heading">
        <h2 className="grow">{title}</h2>
        {tools}
      </div>
      {children}
    </div>
  );
}

export function indented(level: number): CSSProperties {
  return { '--level': level } as CSSProperties;
}

interface SidebarRowProps {
  icon: ReactNode;
  label: string;
  level?: number;
  current?: boolean;
  badge?: ReactNode;
  /** Takes the badge's place while the row is pointed at. */
  menu?: ReactNode;
  onOpen: () => void;
}

export function SidebarRow({
  icon,
  label,
  level = 0,
  current,
  badge,
  menu,
  onOpen,
}: SidebarRowProps): ReactElement {
  return (
    <div className="sidebar-row" data-selected={current || undefined} style={indented(level)}>
      <button
        type="button"
        className="sidebar-row-button"
        aria-current={current || undefined}
        title={label}
        onClick={onOpen}
      >
        {icon}
        <span className="grow truncate">{label}</span> <span className="sidebar-badge">{badge}</span>
      </button>
      {menu}
    </div>
  );
}
