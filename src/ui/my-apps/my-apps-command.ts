import { AppWindow } from 'lucide-react';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';
import { showMyApps } from './MyApps';

export const MY_APPS_COMMAND: Command = {
  id: 'app.my-apps',
  label: m('My apps…'),
  focus: 'dialog',
  icon: AppWindow,
  run: showMyApps,
};
