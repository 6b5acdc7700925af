import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Id } from '../../model/ids';
import { library } from '../store/workspace';

/** One address for each picture, however many places show it. */
const addresses = new Map<Id, Promise<string | undefined>>();

function addressOf(pictureId: Id): Promise<string | undefined> {
  const address =
    addresses.get(pictureId) ??
    library()
      .readBlob(pictureId)
      .then(
        (bytes) =>
          bytes && URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'image/png' })),
        () => undefined,
      );
  addresses.set(pictureId, address);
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
  const [loaded, setLoaded] = useState<{ pictureId: Id; address?: string }>();
  useEffect(() => {
    if (pictureId !== undefined)
      void addressOf(pictureId).then((address) => setLoaded({ pictureId, address }));
  }, [pictureId]);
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
