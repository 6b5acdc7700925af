import type { LucideIcon } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode, type Ref } from 'react';
import { isSecondClick } from './second-click';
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
  /** It is meant to be clicked several times running, as Undo is. Any other button takes a double click for one click. */
  repeats?: boolean;
  className?: string;
  ref?: Ref<HTMLButtonElement>;
  children?: ReactNode;
}

export function Button({
  look = 'plain',
  icon: Icon,
  className = '',
  repeats = false,
  onPress,
  children,
  ...rest
}: ButtonProps): ReactElement {
  const isPassedOver = useRef(false);
  return (
    <AriaButton
      {...rest}
      className={`button button-${look} ${className}`}
      onClickCapture={(event) => {
        isPassedOver.current = isSecondClick(event) && !repeats;
        if (isPassedOver.current) event.preventDefault();
      }}
      onPress={(event) => {
        if (event.pointerType === 'keyboard' || !isPassedOver.current) onPress?.(event);
      }}
    >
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
