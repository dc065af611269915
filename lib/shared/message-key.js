// This is JavaScript because the build's scripts use it too.

/**
 * The key of a message in a compiled catalogue. It is a hash (FNV-1a), because the English itself would add a half to
 * the size of every catalogue. A test makes sure that no two messages have the same one.
 * @param {string} source
 * @param {string} [context]
 * @returns {string}
 */
export function messageKeyOf(source, context = '') {
  const text = `${context}|${source}`;
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
