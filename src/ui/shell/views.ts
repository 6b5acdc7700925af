import { History, Replace, SlidersHorizontal, TriangleAlert, Waypoints, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Id } from '../../model/ids';
import { BookSettings } from '../books/BookSettings';
import { FindView } from '../find/FindView';
import { onDemand } from '../kit/on-demand';
import { ProblemBadge } from '../problems/ProblemBadge';
import { ProblemsView } from '../problems/ProblemsView';

const HistoryView = onDemand(async () => (await import('../history/HistoryView')).HistoryView);
const MapView = onDemand(async () => (await import('../map/MapView')).MapView);

/** A view of the open book that takes the table's place. It is shown only once the book is loaded. */
interface BookView {
  id: string;
  label: string;
  icon: LucideIcon;
  View: ComponentType<{ bookId: Id }>;
  /** Shown at the right of its row in the sidebar. */
  Badge?: ComponentType<{ bookId: Id }>;
}

/** The sidebar's "This book". */
export const BOOK_VIEWS: readonly BookView[] = [
  { id: 'problems', label: 'Problems', icon: TriangleAlert, View: ProblemsView, Badge: ProblemBadge },
  { id: 'map', label: 'Trigger map', icon: Waypoints, View: MapView },
  { id: 'find', label: 'Find and replace', icon: Replace, View: FindView },
  { id: 'history', label: 'History', icon: History, View: HistoryView },
  { id: 'settings', label: 'Settings', icon: SlidersHorizontal, View: BookSettings },
];
