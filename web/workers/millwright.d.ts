// Emscripten writes it.
export {};
