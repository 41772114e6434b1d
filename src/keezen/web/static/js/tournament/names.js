// Finding a name, however it is typed.

/**
 * Without capitals, accents and punctuation, and with single spaces.
 * @param {string} text
 */
export function plain(text) {
  return text
    .replace(/['‘’ʼ`´]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[\s\p{P}]+/gu, " ")
    .toLowerCase()
    .trim();
}

/**
 * A name fits if it holds every typed word, in any order.
 * @param {string} typed
 * @returns {(name: string) => boolean}
 */
export function finder(typed) {
  const words = plain(typed).split(" ");
  return (name) => {
    const letters = plain(name);
    return words.every((word) => letters.includes(word));
  };
}
