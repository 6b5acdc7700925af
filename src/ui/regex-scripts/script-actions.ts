import type { ScriptDialect } from '../../activation/script-dialect';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { newId, workspaceStore } from '../../editor/workspace';
import { editRecords, makeChange } from '../../model/change';
import type { Id } from '../../model/ids';
import type { JsonObject } from '../../model/json';
import { m, type Message, type Words } from '../../model/words/message';

/** One app's scripts in one card. */
export interface ScriptList {
  characterId: Id;
  dialect: ScriptDialect;
}

export interface ScriptPlace extends ScriptList {
  index: number;
}

export function memberText(script: JsonObject, member: string): string {
  const value = script[member];
  return typeof value === 'string' ? value : '';
}

export function scriptTitle(script: JsonObject, { members }: ScriptDialect): Words {
  return memberText(script, members.name).trim() || m('Untitled script');
}

/** Works on the scripts as they now are, which may be newer than those that were rendered. */
function changeScripts(
  editor: Editor,
  { characterId, dialect: { field } }: ScriptList,
  label: Message,
  change: (scripts: readonly JsonObject[]) => JsonObject[],
  options?: Parameters<typeof commit>[2],
): boolean {
  const owners = workspaceStore(editor)
    .getState()
    .characters.filter(({ id }) => id === characterId);
  const step = editRecords('characters', owners, (owner) => ({ [field]: change(owner[field] ?? []) }));
  return commit(editor, makeChange(label, [step]), options);
}

export function addScript(editor: Editor, list: ScriptList): boolean {
  return changeScripts(editor, list, m('Add a regex script'), (scripts) => [
    ...scripts,
    list.dialect.blank(newId()),
  ]);
}

/** Lays some members over a script, and removes those that are `undefined`. `box` names the box being typed in. */
export function editScript(
  editor: Editor,
  place: ScriptPlace,
  members: (script: JsonObject) => JsonObject,
  box?: string,
): void {
  const edited = (script: JsonObject): JsonObject =>
    Object.fromEntries(
      Object.entries({ ...script, ...members(script) }).filter(([, value]) => value !== undefined),
    );
  changeScripts(
    editor,
    place,
    m('Edit a regex script'),
    (scripts) => scripts.map((script, index) => (index === place.index ? edited(script) : script)),
    { typing: box && [place.characterId, place.dialect.field, place.index, box].join() },
  );
}

export function switchScript(editor: Editor, place: ScriptPlace, isOn: boolean): void {
  editScript(editor, place, (script) => place.dialect.power.write(isOn, script));
}

export function moveScript(editor: Editor, { index, ...list }: ScriptPlace, to: number): boolean {
  return changeScripts(editor, list, m('Move a regex script'), (scripts) =>
    scripts.toSpliced(index, 1).toSpliced(to, 0, ...scripts.slice(index, index + 1)),
  );
}

export function deleteScript(editor: Editor, { index, ...list }: ScriptPlace, title: Words): boolean {
  return changeScripts(editor, list, m('Delete a regex script'), (scripts) => scripts.toSpliced(index, 1), {
    announce: m('Deleted the script “{title}”.', { title }),
  });
}
