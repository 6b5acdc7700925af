import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { newId } from '../../editor/workspace';
import { addRecords, makeChange, removeRecords } from '../../model/change';
import { entryTitle, type Entry } from '../../model/entry';
import { templateOf, type Template } from '../../model/template';
import { m } from '../../model/words/message';
import { askForName } from '../kit/NameDialog';
import { say, t } from '../kit/words';

export function saveTemplate(editor: Editor, entry: Entry, name: string): void {
  commit(
    editor,
    makeChange(m('Save a template'), [addRecords('templates', [templateOf(entry, newId(), name)])]),
    {
      announce: m('Saved “{name}”. It is under “New from recipe” in every book.', { name }),
    },
  );
}

export function askToSaveTemplate(editor: Editor, entry: Entry): void {
  askForName(editor, {
    title: t('Save as template'),
    action: t('Save'),
    name: say(entryTitle(entry)),
    onName: (name) => saveTemplate(editor, entry, name),
  });
}

export function deleteTemplate(editor: Editor, template: Template): void {
  const title = template.name;
  commit(editor, makeChange(m('Delete “{title}”', { title }), [removeRecords('templates', [template])]), {
    announce: m('Deleted “{title}”', { title }),
  });
}
