import { isFieldOf } from '../../activation/apps/used-fields';
import { myAppsStore } from '../../editor/my-apps';
import { ENTRY_FIELD_NAMES } from '../../model/entry-fields';
import { useAppsInView } from '../store/chosen-chat';
import { useEditorStore } from '../store/use-editor';

/** For lists to pick a field from. It is false of the other apps' fields, once the author has said which are theirs. */
export function useOfferedFields(): (name: string) => boolean {
  const apps = useAppsInView();
  const hasAnswered = useEditorStore(myAppsStore, (mine) => mine.apps.length > 0);
  const others = hasAnswered ? ENTRY_FIELD_NAMES.filter((field) => !isFieldOf(apps, field)) : [];
  return (name) => !others.some((field) => field === name);
}
