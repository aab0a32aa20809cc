// The functions of JavaScript that the program calls. Emscripten copies each into the module that it writes.
addToLibrary({
  // The first three run only in the worker that draws, which sets Module.bridge.
  browser_call: (message) => {
    const answer = Module.bridge.call(UTF8ToString(message));
    return answer ? stringToNewUTF8(answer) : 0;
  },
  browser_call__deps: ['$UTF8ToString', '$stringToNewUTF8'],

  browser_start_drawing: () => {
    const context = GL.createContext(Module.bridge.canvas, {
      majorVersion: 2,
      alpha: false,
      depth: false,
      antialias: false,
    });
    return context && GL.makeContextCurrent(context);
  },
  browser_start_drawing__deps: ['$GL'],

  browser_wake: () => Module.bridge.wake(),
  browser_wake__proxy: 'async',
  browser_wake__sig: 'v',

  // Gives the count, or -1 for the usual way to be tried. Only the other threads have storedFiles.
  browser_read: (file, offset, into, size) => {
    try {
      return globalThis.storedFiles.read(file, offset, HEAPU8.subarray(into, into + size));
    } catch {
      return -1;
    }
  },

  // It goes by a byte order mark, and else by UTF-8. What is neither becomes U+FFFD.
  browser_decode: (bytes, size, hasControls) => {
    const text = new FileReaderSync().readAsText(new Blob([HEAPU8.slice(bytes, bytes + size)]), 'utf-8');
    if (text.includes('\uFFFD')) return 0;
    HEAPU8[hasControls] = /[^\P{Cc}\t-\r]/u.test(text);
    return HEAPU8[hasControls] ? 0 : stringToNewUTF8(text);
  },
  browser_decode__deps: ['$stringToNewUTF8'],
});
