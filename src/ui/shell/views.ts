import {
  History,
  Regex,
  Replace,
  SlidersHorizontal,
  TriangleAlert,
  UserRound,
  Waypoints,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { CARD_VIEW } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { m, type Message } from '../../model/words/message';
import { BookSettings } from '../books/BookSettings';
import { FindView } from '../find/FindView';
import { onDemand } from '../kit/on-demand';
import { ProblemBadge } from '../problems/ProblemBadge';
import { ProblemsView } from '../problems/ProblemsView';

const CardView = onDemand(async () => (await import('../card/CardView')).CardView);
const HistoryView = onDemand(async () => (await import('../history/HistoryView')).HistoryView);
const MapView = onDemand(async () => (await import('../map/MapView')).MapView);
const ScriptsView = onDemand(async () => (await import('../regex-scripts/ScriptsView')).ScriptsView);

/** A view of the open book that takes the table's place. It is shown only once the book is loaded. */
interface BookView {
  id: string;
  label: Message;
  icon: LucideIcon;
  View: ComponentType<{ bookId: Id }>;
  /** Shown at the right of its row in the sidebar. */
  Badge?: ComponentType<{ bookId: Id }>;
}

/** The sidebar's "This book". */
export const BOOK_VIEWS: readonly BookView[] = [
  { id: 'problems', label: m('Problems'), icon: TriangleAlert, View: ProblemsView, Badge: ProblemBadge },
  { id: 'map', label: m('Trigger map'), icon: Waypoints, View: MapView },
  { id: 'find', label: m('Find and replace'), icon: Replace, View: FindView },
  { id: 'scripts', label: m('Regex scripts'), icon: Regex, View: ScriptsView },
  { id: 'history', label: m('History'), icon: History, View: HistoryView },
  { id: 'settings', label: m('Settings'), icon: SlidersHorizontal, View: BookSettings },
];

/** The Card page has a row for each card, above the entries. */
export const VIEWS: readonly BookView[] = [
  { id: CARD_VIEW, label: m('Card'), icon: UserRound, View: CardView },
  ...BOOK_VIEWS,
];
