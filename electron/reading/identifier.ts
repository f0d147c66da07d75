const SAYS_IDENTIFIER =
  /^(id|uid|uuid|pid|identifier|identifiant|code|ref|réf|reference|référence|key|sku|n°|nº|numéro|numero|nummer|siret|siren)$/
/** These also count things ("No of rooms", "Room number"), so they must end the header, or be all of it. */
const ENDS_IDENTIFIER = /^(no|nr|#)$/
const GLUED =
  /^(customer|client|user|order|product|store|shop|site|employee|patient|account|invoice|item|row|record|member|student|post|zip)(id|code|no|nr|number)$|(kunden|artikel|auftrags|personal)(nr|nummer)$/

/** As databases abbreviate “code”: PROD_CD, ORIGFDCD. */
const SHORT_CODE = /^[A-Z_]{4,}CD$|_cd$/

/** What pandas and R call a column of row labels that came without a name. */
const ROW_LABELS = /^(unnamed: 0|row\.?names?|\.{3}1|__index_level_0__)$/i

/** What a table has several rows about, and numbers. */
const THING =
  /^(store|shop|branch|outlet|dealer|site|plant|warehouse|depot|region|district|zone|territory|county|state|country|city|town|department|dept|team|school|hospital|clinic|customer|client|patient|subject|participant|supplier|vendor|company|firm|machine|product|magasin|boutique|agence|usine|région|secteur|commune|département|ville|pays|équipe|école|fournisseur|entreprise|produit|filiale)$/
/** These sort rows into kinds, whatever else the header says: “Sales region”, “Type de client”. */
const KIND = /(^| )(region|district|territory|category|type|segment)$|^(région|type|segment) d[eu]? |^catégorie( |$)/
const POSTAL = /^(zip|zipcode|postcode|postal|plz|cp|fips|insee)$/
const NUMBERING = /^(id|code|no|nr|num|number|n°|nº|numéro|numero|identifiant)$/
/** These make a header a measure of the thing: “Sales per zip”, “Number of the store”. */
const LINK = /^(of|per|by|in|to|from|at|par)$/

function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase()
  return spaced.match(/n[°º]|[\p{L}#]+/gu) ?? []
}

/** Whether a header says that its numbers are labels: by a word such as “code”, or by naming a thing and no more. */
export function keyNamedBy(name: string, allNames: readonly string[]): 'code' | 'thing' | null {
  const words = wordsOf(name)
  const last = words.at(-1)
  if (!last || words.some((word) => LINK.test(word))) return null
  const rest = words.filter((word) => !NUMBERING.test(word))
  const thing = rest.length === 1 && rest[0].replace(/(?<=\p{L}{4})(id|code)$/u, '')
  if (thing && THING.test(thing)) return words.length > 1 || thing !== rest[0] ? 'code' : 'thing'
  if (KIND.test(words.join(' '))) return 'thing'
  // A first word says less than a last: “Code quality” and “Ref price” are measures.
  const endsLikeKey =
    SAYS_IDENTIFIER.test(last) || /\p{L}[ _-]?([Nn][or]\.?|#)$/u.test(name) || GLUED.test(words.join(''))
  const isPostal = POSTAL.test(last) || POSTAL.test(rest.join())
  return isPostal || (endsLikeKey && namesIdentifier(name, allNames)) ? 'code' : null
}

/** Whether a header says that its column identifies rows: "id", "CustomerID", "Code client", but not "paid". */
export function namesIdentifier(name: string, allNames: readonly string[]): boolean {
  if (ROW_LABELS.test(name) || SHORT_CODE.test(name)) return true
  // "Votes no" beside "Votes yes" is an answer.
  const opposite = name.toLowerCase().replace(/no$/, 'yes')
  if (/no$/i.test(name) && allNames.some((other) => other.toLowerCase() === opposite)) return false
  const words = wordsOf(name)
  if (!words.length) return false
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
