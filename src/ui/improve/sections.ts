import type { ComponentType } from 'react';
import type { Id } from '../../model/ids';
import { m, type Message } from '../../model/words/message';
import { ReviseSection } from '../revise/ReviseSection';
import { MomentSection } from './MomentSection';
import { GapsSection } from './GapsSection';
import { PastSection } from './PastSection';

/** A tab of Improve, which fills a flex column. It asks about the chosen chats with `aboutChats`. */
interface Section {
  id: string;
  label: Message;
  View: ComponentType<{ bookId: Id }>;
}

export const SECTIONS: readonly [Section, ...Section[]] = [
  { id: 'past', label: m('Before and after'), View: PastSection },
  { id: 'gaps', label: m('Gaps and waste'), View: GapsSection },
  { id: 'moment', label: m('Missed moments'), View: MomentSection },
  { id: 'revise', label: m('Revise with my own model'), View: ReviseSection },
];
