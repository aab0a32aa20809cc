// One of the program's threads. It reads the tables from the disk worker itself: Emscripten would pass each read to the
// worker that draws, to wait there for the end of a frame.
import { NumberedFiles } from './numbered-files.ts';
import './millwright.js';

addEventListener('message', ({ data }: MessageEvent<unknown>) => {
  if (data instanceof SharedArrayBuffer)
    Object.assign(globalThis, {
      storedFiles: new NumberedFiles(data, () => {
        throw new Error('the disk has failed');
      }),
    });
});
