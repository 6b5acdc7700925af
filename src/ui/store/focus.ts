import { create } from 'zustand';
import { useNavigation, type Navigation } from './navigation';

const inPane = (pane: Navigation['pane']): Partial<Navigation> => ({ pane, writing: false });

/** The parts of the page that the keyboard can be sent to, and what brings each into sight. */
const IN_SIGHT = {
  /** The table, or the view that has taken its place. */
  view: inPane('view'),
  table: { ...inPane('view'), view: 'entries' },
  find: { ...inPane('view'), view: 'find' },
  /** The open entry's title, or the bulk edit. */
  entry: { pane: 'entry' },
  title: { pane: 'entry' },
  keys: inPane('entry'),
  content: { pane: 'entry' },
  message: inPane('test'),
} satisfies Record<string, Partial<Navigation>>;

export type FocusPlace = keyof typeof IN_SIGHT;

/** Where the keyboard is to go as soon as that is on the screen. The shell takes it there. */
export const useWantedFocus = create<{ place?: FocusPlace }>(() => ({}));

export function moveFocus(place: FocusPlace): void {
  useNavigation.setState(IN_SIGHT[place]);
  useWantedFocus.setState({ place });
}
