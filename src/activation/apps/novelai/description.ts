import { m } from '../../../model/words/message';
import type { AppDescription } from '../../app-description';
import { fields, slots } from '../../prompt-template';

export const NOVELAI: AppDescription = {
  id: 'novelai',
  name: 'NovelAI',
  version: m('older models'),
  verified: m('An estimate from community guides: NovelAI is closed, and nothing was run.'),
  estimate: true,
  settings: [
    {
      name: 'context_size',
      kind: 'number',
      default: 8192,
      min: 0,
      label: m('Context size'),
      help: m('In tokens. Lore shares it with the story, Memory and the Author’s Note.'),
    },
    {
      name: 'memory',
      kind: 'text',
      default: '',
      label: m('Memory'),
      help: m('Searched only by entries with Cascading Activation.'),
    },
    {
      name: 'authors_note',
      kind: 'text',
      default: '',
      label: m('Author’s Note'),
      help: m('Searched only by entries with Cascading Activation.'),
    },
  ],
  summary: ({ context_size }) => m('Context {size, number}', { size: Number(context_size) }),
  deliveries: [{ id: 'novelai', label: m('As a NovelAI lorebook'), format: 'novelai' }],
  entryFields: ['order', 'caseSensitive', 'useRegex', 'excludeRecursion', 'searchRange', 'cascading'],
  bookSettings: [],
  characterFields: [],
  personaFields: [],
  slots: {
    before_story: m('Before the story'),
    in_story: m('In the story'),
    after_story: m('After the story'),
  },
  prompt: {
    before: [...fields('memory'), ...slots('before_story')],
    inChat: { in_story: { from: 'end' } },
    notes: fields('authorsNote'),
    after: slots('after_story'),
    settings: { authorsNote: 'authors_note', memory: 'memory' },
  },
};
