// What can be asked of the disk worker: an operation, a file's number, an offset and a length.

export const operations = { size: 1, read: 2, write: 3, truncate: 4, flush: 5 } as const;
export const failures = { full: -1, other: -2 } as const;
