/** What two spellings of one level have in common. */
export function foldWord(text: string): string {
  return text.normalize().trim().replace(/\s+/g, ' ').toLowerCase()
}
