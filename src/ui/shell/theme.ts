import { Monitor, Moon, Sun } from 'lucide-react';
import type { Command } from '../store/command';
import { remembered } from '../store/remembered';

type Theme = 'system' | 'light' | 'dark';

const useTheme = remembered<{ theme: Theme }>('theme', { theme: 'system' });

function showTheme(): void {
  document.documentElement.dataset.theme = useTheme.getState().theme;
}

showTheme();
useTheme.subscribe(showTheme);

const choosing = (theme: Theme): Omit<Command, 'label'> => ({
  id: `theme.${theme}`,
  focus: 'unchanged',
  available: () => useTheme.getState().theme !== theme,
  run: () => useTheme.setState({ theme }),
});

export const THEME_COMMANDS: readonly Command[] = [
  { label: 'Light theme', icon: Sun, ...choosing('light') },
  { label: 'Dark theme', icon: Moon, ...choosing('dark') },
  { label: 'Theme of the system', icon: Monitor, ...choosing('system') },
];
