// SQLite's parser, before 3.46, has a stack of 100 places. Parts of a deeper expression are named before it.

/** What each thing that is still open takes of that stack, at most. */
const PLACES: Record<string, number> = { '(': 3, CASE: 6 }
/** The rest is for the user's own query. */
const MOST = { whole: 72, part: 24 }

function isTooDeep(sql: string, most = MOST.whole): boolean {
  const open = [0]
  for (const [token] of sql.matchAll(/'[^']*'|`[^`]*`|[(),]|\b(?:CASE|END)\b/g)) {
    if (token in PLACES) open.push(open[open.length - 1] + PLACES[token])
    else if (token === ')' || token === 'END') open.pop()
    else if (token === ',') open[open.length - 1] = open[open.length - 2] + PLACES['('] + 2
    if (open[open.length - 1] > most) return true
  }
  return false
}

/** `write` passes each part through `shallow`, and uses what that gives in its place. */
export function withinDepth(write: (shallow: (part: string) => string) => string): string {
  const plain = write((part) => part)
  if (!isTooDeep(plain)) return plain
  const names = new Map<string, string>()
  const body = write((part) => {
    if (!isTooDeep(part, MOST.part)) return part
    if (!names.has(part)) names.set(part, `part_${names.size + 1}`)
    return `(SELECT * FROM ${names.get(part)})`
  })
  const parts = [...names].map(([part, name]) => `${name}(value) AS NOT MATERIALIZED (SELECT ${part})`)
  return `(WITH\n${parts.join(',\n')}\nSELECT ${body})`
}
