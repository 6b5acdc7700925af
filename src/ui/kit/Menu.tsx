import { Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Menu as AriaMenu, DialogTrigger, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { IconButton } from './Button';
import { ClosesOnBack } from './layers';
import './menu.css';

export interface MenuAction {
  label: string;
  icon?: LucideIcon;
  shortcut?: string;
  disabled?: boolean;
  run: () => void;
}

interface MenuProps {
  /** Names the "…" button, unless `children` gives another button. */
  label: string;
  /** Asked for when the menu opens. */
  actions: () => readonly MenuAction[];
  children?: ReactElement;
}

function MenuItems({ actions }: Pick<MenuProps, 'actions'>): ReactElement {
  return (
    <AriaMenu className="menu">
      {actions().map(({ label, icon: Icon, shortcut, disabled, run }, index) => (
        <MenuItem key={index} className="menu-item" textValue={label} isDisabled={disabled} onAction={run}>
          {Icon && <Icon />}
          <span className="grow truncate">{label}</span>
          {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
        </MenuItem>
      ))}
    </AriaMenu>
  );
}

export function Menu({ label, actions, children }: MenuProps): ReactElement {
  return (
    <MenuTrigger>
      {children ?? <IconButton icon={Ellipsis} label={label} className="menu-button" />}
      <Popover className="popover" placement="bottom end" offset={4}>
        <ClosesOnBack />
        <MenuItems actions={actions} />
      </Popover>
    </MenuTrigger>
  );
}

/** A small panel of controls that opens from a button. */
export function Flyout({
  label,
  button,
  above = false,
  children,
}: {
  label: string;
  button: ReactElement;
  /** Opens upwards, to leave what is below the button in view. */
  above?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <DialogTrigger>
      {button}
      <Popover className="popover" placement={above ? 'top end' : 'bottom end'} offset={4} aria-label={label}>
        <ClosesOnBack />
        <div className="flyout stack">{children}</div>
      </Popover>
    </DialogTrigger>
  );
}
