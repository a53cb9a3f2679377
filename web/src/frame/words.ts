export const capitalised = (word: string) => word.replace(/[a-z]/, (letter) => letter.toUpperCase());
