import { onDemand } from '../../kit/on-demand';

/** CodeMirror is large, so it has a file of its own. The shell fetches that beside the workbench's. */
export const ContentEditor = onDemand(
  async () => (await import('./ContentEditor')).ContentEditor,
  <div className="content-editor" />,
);
