const SAYS_IDENTIFIER =
  /^(id|uid|uuid|pid|identifier|identifiant|code|ref|réf|reference|référence|key|sku|n°|nº|numéro|numero|nummer|siret|siren)$/
/** These also count things ("No of rooms", "Room number"), so they must end the header, or be all of it. */
const ENDS_IDENTIFIER = /^(no|nr|#)$/
const GLUED =
  /^(customer|client|user|order|product|store|shop|site|employee|patient|account|invoice|item|row|record|member|student|post|zip)(id|code|no|nr|number)$|(kunden|artikel|auftrags|personal)(nr|nummer)$/

/** What pandas and R call a column of row labels that came without a name. */
const ROW_LABELS = /^(unnamed: 0|row\.?names?|\.{3}1|__index_level_0__)$/i

/** Whether a header says that its column identifies rows: "id", "CustomerID", "Code client", but not "paid". */
export function namesIdentifier(name: string, allNames: readonly string[]): boolean {
  if (ROW_LABELS.test(name)) return true
  // "Votes no" beside "Votes yes" is an answer.
  const opposite = name.toLowerCase().replace(/no$/, 'yes')
  if (/no$/i.test(name) && allNames.some((other) => other.toLowerCase() === opposite)) return false
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/n[°º]|[\p{L}#]+/gu)
  if (!words) return false
  const [first, last] = [words[0], words[words.length - 1]]
  // "Lines of code" and "Reference price" are measures.
  if (words.includes('of') || (words.length > 1 && /^(key|r[eé]f[eé]rence)$/.test(first))) return false
  return (
    SAYS_IDENTIFIER.test(first) ||
    SAYS_IDENTIFIER.test(last) ||
    ENDS_IDENTIFIER.test(last) ||
    GLUED.test(words.join(''))
  )
}

/** Whether the values, blanks apart, are whole numbers and all different. Sorts them in place. */
export function areDistinctWholeNumbers(values: Float64Array): boolean {
  return values
    .sort()
    .every((value, at) => Number.isNaN(value) || (Number.isInteger(value) && value !== values[at - 1]))
}
