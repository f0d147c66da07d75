/** Some spreadsheets skip leading spaces. */
export function startsLikeFormula(text: string): boolean {
  return /^\s*[=+\-@]/.test(text)
}

/** The apostrophe keeps a spreadsheet from running it. */
export function keptAsText(text: string): string {
  return startsLikeFormula(text) ? `'${text}` : text
}
