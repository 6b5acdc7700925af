import { Download, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { EXPORT_COMMAND } from '../export/export-commands';
import { pickFiles } from '../import/file-picker';
import { Button } from '../kit/Button';

export function TransferButtons({ hasBook }: { hasBook: boolean }): ReactElement {
  return (
    <>
      <Button icon={Download} aria-label="Import" onPress={pickFiles}>
        <span className="wide-only">Import</span>
      </Button>
      {hasBook && (
        <Button look="primary" icon={Upload} aria-label="Export" onPress={EXPORT_COMMAND.run}>
          <span className="wide-only">Export</span>
        </Button>
      )}
    </>
  );
}
