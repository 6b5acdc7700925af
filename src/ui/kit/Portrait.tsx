import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { editorPart, type Editor } from '../../editor/editor';
import { library } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { useEditor } from '../store/use-editor';
import './portrait.css';

/** One address for each picture, however many places show it. */
const addresses = editorPart(() => new Map<Id, Promise<string | undefined>>());

function addressOf(editor: Editor, pictureId: Id): Promise<string | undefined> {
  const address =
    addresses(editor).get(pictureId) ??
    library(editor)
      .readBlob(pictureId)
      .then(
        (bytes) =>
          bytes && URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'image/png' })),
        () => undefined,
      );
  addresses(editor).set(pictureId, address);
  return address;
}

/** A character's picture. `fallback` shows until it has loaded, and if it cannot. */
export function Portrait({
  pictureId,
  className,
  fallback,
}: {
  pictureId: Id | undefined;
  className: string;
  fallback?: ReactNode;
}): ReactElement {
  const editor = useEditor();
  const [loaded, setLoaded] = useState<{ pictureId: Id; address?: string }>();
  useEffect(() => {
    if (pictureId !== undefined)
      void addressOf(editor, pictureId).then((address) => setLoaded({ pictureId, address }));
  }, [editor, pictureId]);
  if (!loaded?.address || loaded.pictureId !== pictureId) return <>{fallback}</>;
  return (
    <img
      src={loaded.address}
      alt=""
      className={`portrait ${className}`}
      onError={() => setLoaded(undefined)}
    />
  );
}
