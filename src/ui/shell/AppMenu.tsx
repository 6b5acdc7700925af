import type { ReactElement } from 'react';
import { Menu } from '../kit/Menu';
import { asMenuAction } from '../store/command';
import { APP_COMMANDS } from './commands';

export function AppMenu(): ReactElement {
  return <Menu label="More" actions={() => APP_COMMANDS.map(asMenuAction)} />;
}
