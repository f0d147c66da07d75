// A column that names what several rows are about: its values repeat, and other columns are facts about them.
import type { RowSplit } from '@shared/split'
import { range } from '../../compute/arrays'
import { keysOf } from '../../compute/keys'
import { wordsOf } from '../../compute/periods'
import { holdsWords } from '../../compute/table'
import { stepsOf } from '../../matrix/row-keys'
import { areAlike, beyondChance, CONSTANT, FEWEST_GROUPS, repeatsEnough } from './repeats'
import type { RowSample } from './row-sample'

const [MOST_KEYS, MOST_COLUMNS, MOST_PAIRS] = [40, 200, 300]
/** A column that chance sets apart in fewer pairs than this is too nearly constant to judge. */
const FEWEST_DIFFERENCES = 8
/** Measures that differ this little within a group, against between groups, are facts if there are so many of them. */
const STEADY = { share: 0.1, fewest: 5 }
const GOLDEN = (Math.sqrt(5) - 1) / 2
const KEY_WORD =
  /^(id|key|code|ref|no|nr|n°|numéro|customer|client|patient|user|member|subject|employee|student|account|household|company|firm|store|shop|dealer|branch|outlet|site|machine|device|vehicle|player|product|sku|school|utilisateur|membre|sujet|employé|salarié|élève|compte|ménage|entreprise|société|magasin|agence|produit)$/

/** Rows that share a key: each with the first that has it. */
type Pairs = [row: number, first: number][]

interface Candidate {
  column: number
  groups: number
  /** Every column that is constant within the key, and those of them that are more than the key in another form. */
  constants: number[]
  facts: number[]
}

/** A row of another group, as a rule. A fixed step would meet the same group where the groups come round in turn. */
const strangerTo = (pairs: Pairs, i: number): number => pairs[Math.floor((((i + 1) * GOLDEN) % 1) * pairs.length)][1]

function isSteadyWithin(pairs: Pairs, values: Float64Array): boolean {
  const gapTo = (other: (i: number) => number): number =>
    pairs.reduce((total, [row], i) => total + (Math.abs(values[row] - values[other(i)]) || 0), 0)
  return gapTo((i) => pairs[i][1]) < STEADY.share * gapTo((i) => strangerTo(pairs, i))
}

function isConstantWithin(pairs: Pairs, values: Float64Array): boolean {
  let [tried, same, apart, sameApart] = [0, 0, 0, 0]
  for (let i = 0; i < pairs.length; i++) {
    const own = values[pairs[i][0]]
    const first = values[pairs[i][1]]
    const stranger = values[strangerTo(pairs, i)]
    if (Number.isNaN(own + first)) continue
    tried++
    if (own === first) same++
    else if (tried - same > (1 - CONSTANT) * pairs.length) return false
    if (Number.isNaN(stranger)) continue
    apart++
    if (own === stranger) sameApart++
  }
  return apart - sameApart >= FEWEST_DIFFERENCES && beyondChance(same / tried, sameApart / apart) >= CONSTANT
}

const hasKeyHeader = ({ name }: { name: string }): boolean => wordsOf(name).some((word) => KEY_WORD.test(word))

/** Words, dates, or whole numbers that count something off or stand under a key's header. Other numbers measure. */
function isLabel(sample: RowSample, column: number): boolean {
  const own = sample.table.columns[column]
  if (own.type !== 'number') return true
  if (!sample.read(column).every((value) => !(value % 1))) return false
  const isCounted = Number(own.max) - Number(own.min) < (2 * sample.keysOf(column).sizes.length) / sample.share
  return isCounted || hasKeyHeader(own)
}

/** Numbers of one length, in the first column or in order, name their groups under any header. */
function readsAsKey(sample: RowSample, column: number): boolean {
  const { min, max } = sample.table.columns[column]
  const isFirst = column === 0 && String(min).length === String(max).length
  return isLabel(sample, column) || isFirst || !stepsOf(sample.read(column)).falls
}

/** A district's code says no more than its name, and an age band no more than the age. `firsts` is in the key's order. */
function restatesKey(sample: RowSample, key: number, firsts: number[], column: number): boolean {
  const values = Float64Array.from(firsts, (row) => sample.read(column)[row])
  const [different, { rises, falls }] = [new Set(values).size, stepsOf(values)]
  if (different === firsts.length && isLabel(sample, column)) return true
  if (holdsWords(sample.table.columns[key])) return false
  return holdsWords(sample.table.columns[column])
    ? rises + falls < different && different < firsts.length
    : !rises || !falls
}

function candidateOf(sample: RowSample, column: number): Candidate | null {
  const values = sample.read(column)
  const rows = range(0, sample.rows).filter((row) => !Number.isNaN(values[row]))
  const among = (all: Float64Array): Float64Array =>
    rows.length < all.length ? Float64Array.from(rows, (row) => all[row]) : all
  const groups = keysOf(among(values))
  if (2 * rows.length < sample.rows || !repeatsEnough(sample, groups)) return null
  if (!areAlike(groups, among(sample.targets))) return null
  const firsts = new Array<number>(groups.sizes.length)
  const all: Pairs = []
  rows.forEach((row, i) => (firsts[groups.keyOf[i]] ??= row) === row || all.push([row, firsts[groups.keyOf[i]]]))
  const count = Math.min(MOST_PAIRS, all.length)
  const pairs = range(0, count).map((i) => all[Math.floor((i * all.length) / count)])
  const others = sample.columns.slice(0, MOST_COLUMNS).filter((other) => other !== column)
  const constants = others.filter((other) => isConstantWithin(pairs, sample.read(other)))
  const facts = constants.filter((other) => !restatesKey(sample, column, firsts, other))
  // One coarser category, such as a town's region, makes no group of the town. One measure of it does.
  const isMeasure = (fact: number): boolean =>
    !holdsWords(sample.table.columns[fact]) && sample.keysOf(fact).sizes.length >= FEWEST_GROUPS
  if (facts.length > 1 || facts.some(isMeasure)) return { column, groups: firsts.length, constants, facts }
  // A patient measured again gives nearly the same figures. So does an age, in all that follows from it.
  const { columns } = sample.table
  if (!holdsWords(columns[column]) && !hasKeyHeader(columns[column])) return null
  const steady = others.filter((other) => columns[other].type === 'number' && isSteadyWithin(pairs, sample.read(other)))
  return steady.length >= STEADY.fewest ? { column, groups: firsts.length, constants: steady, facts: steady } : null
}

export function findKey(sample: RowSample): RowSplit | null {
  const candidates = sample
    .labelColumns(FEWEST_GROUPS, MOST_KEYS)
    .flatMap((column) => candidateOf(sample, column) ?? [])
  const rank = ({ column }: Candidate): number =>
    Number(holdsWords(sample.table.columns[column])) + Number(readsAsKey(sample, column))
  const best = candidates
    .sort((a, b) => b.constants.length - a.constants.length || rank(b) - rank(a) || b.groups - a.groups)
    .at(0)
  if (!best) return null
  const namesOf = (columns: number[]): string[] => columns.map((column) => sample.nameOf(column))
  if (readsAsKey(sample, best.column))
    return { kind: 'group', column: sample.nameOf(best.column), facts: namesOf(best.constants) }
  // A measure that happens to differ between all groups stays a feature. Facts with blanks would split a group.
  const whole = best.constants.filter((column) => !sample.table.columns[column].missing)
  return best.facts.length > 1 ? { kind: 'group', column: null, facts: namesOf([best.column, ...whole]) } : null
}
