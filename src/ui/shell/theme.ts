import { Monitor, Moon, Sun } from 'lucide-react';
import { remembered, type Editor } from '../../editor/editor';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

type Theme = 'system' | 'light' | 'dark';

const themeStore = remembered<{ theme: Theme }>('theme', { theme: 'system' });

export function followTheme(editor: Editor): void {
  const show = (): string => (document.documentElement.dataset.theme = themeStore(editor).getState().theme);
  show();
  themeStore(editor).subscribe(show);
}

const choosing = (theme: Theme): Omit<Command, 'label'> => ({
  id: `theme.${theme}`,
  focus: 'unchanged',
  available: (editor) => themeStore(editor).getState().theme !== theme,
  run: (editor) => themeStore(editor).setState({ theme }),
});

export const THEME_COMMANDS: readonly Command[] = [
  { label: m('Light theme'), icon: Sun, ...choosing('light') },
  { label: m('Dark theme'), icon: Moon, ...choosing('dark') },
  { label: m('System theme'), icon: Monitor, ...choosing('system') },
];
