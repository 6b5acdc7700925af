import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode, Ref } from 'react';
import {
  Button as AriaButton,
  Tooltip,
  TooltipTrigger,
  type ButtonProps as AriaProps,
} from 'react-aria-components';
import './button.css';

interface ButtonProps extends Omit<AriaProps, 'children' | 'className'> {
  look?: 'plain' | 'primary' | 'quiet' | 'link';
  icon?: LucideIcon;
  className?: string;
  ref?: Ref<HTMLButtonElement>;
  children?: ReactNode;
}

export function Button({
  look = 'plain',
  icon: Icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <AriaButton {...rest} className={`button button-${look} ${className}`}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
  /** Shown on hover in place of the label. */
  hint?: string;
}

export function IconButton({
  label,
  hint = label,
  look = 'quiet',
  className = '',
  ...rest
}: IconButtonProps): ReactElement {
  return (
    <TooltipTrigger delay={500}>
      <Button {...rest} look={look} aria-label={label} className={`button-icon ${className}`} />
      <Tooltip className="tooltip" offset={6}>
        {hint}
      </Tooltip>
    </TooltipTrigger>
  );
}
