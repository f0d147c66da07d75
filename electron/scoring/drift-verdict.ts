const FEWEST = { rows: 10, inGroup: 5 }
/** A loss counts as worse from this ratio to the expected one, which is a fifth more error. */
const WORSE = 1.44
/** A lean counts from this share of the errors' spread. */
const LEANING = 0.5
/** In standard errors. Many groups are tried, so one must stand out further. */
const SURE = { loss: 2, lean: 3, group: 4 }

/** By row. An error is the actual value less the prediction. */
export interface Tested {
  errors: number[]
  losses: number[]
  weights: number[]
  columns: number[][]
}

interface Group {
  column: number
  test: 'is' | 'above' | 'upTo'
  value: number
}

interface Drift {
  verdict: 'few' | 'holds' | 'unsure' | 'drifted'
  loss: number
  /** How far the rows lie from their predictions: those of one group, or all of them. */
  shift?: { by: number; group?: Group }
}

class Moments {
  rows = 0
  private weight = 0
  private weightSquares = 0
  private sum = 0
  private squares = 0

  add(value: number, weight: number, sign = 1): this {
    this.rows += sign
    this.weight += sign * weight
    this.weightSquares += sign * weight ** 2
    this.sum += sign * weight * value
    this.squares += sign * weight * value ** 2
    return this
  }

  get mean(): number {
    return this.sum / this.weight
  }

  get variance(): number {
    return Math.max(0, this.squares / this.weight - this.mean ** 2) * (this.rows / (this.rows - 1))
  }

  /** The number of rows of equal weight that would tell as much. */
  get worth(): number {
    return this.weight ** 2 / this.weightSquares
  }

  get standardError(): number {
    return Math.sqrt(this.variance / this.worth)
  }

  copy(): Moments {
    return Object.assign(new Moments(), this)
  }
}

const momentsOf = (values: number[], weights: number[]): Moments =>
  values.reduce((all, value, row) => all.add(value, weights[row]), new Moments())

/** Each level of a category; of a number, its highest and its lowest quarter and half. */
function groupsOf(cells: number[], column: number, isLevels: boolean): [Group, number[]][] {
  const rows = [...cells.keys()].filter((row) => !Number.isNaN(cells[row]))
  if (isLevels)
    return [...Map.groupBy(rows, (row) => cells[row])].map(([value, own]) => [{ column, test: 'is', value }, own])
  const sorted = Float64Array.from(rows, (row) => cells[row]).sort()
  return [0.25, 0.5, 0.75].flatMap((share): [Group, number[]][] => {
    const value = sorted[Math.floor(share * sorted.length)]
    return [
      [{ column, test: 'above', value }, rows.filter((row) => cells[row] > value)],
      [{ column, test: 'upTo', value }, rows.filter((row) => cells[row] <= value)],
    ]
  })
}

/** The group whose errors differ most surely from the other rows', and lie further from 0. */
function oddGroup({ errors, weights, columns }: Tested, all: Moments, areLevels: boolean[]): Drift['shift'] {
  let best: { z: number; shift?: Drift['shift'] } = { z: SURE.group }
  for (const [column, cells] of columns.entries())
    for (const [group, rows] of groupsOf(cells, column, areLevels[column])) {
      if (Math.min(rows.length, all.rows - rows.length) < FEWEST.inGroup) continue
      const [inside, outside] = [new Moments(), all.copy()]
      for (const row of rows) {
        inside.add(errors[row], weights[row])
        outside.add(errors[row], weights[row], -1)
      }
      // A group with wider errors is judged by its own spread, and a few rows that happen to agree are not.
      const spread = Math.max(inside.variance, outside.variance)
      const z = Math.abs(inside.mean - outside.mean) / Math.sqrt(spread / inside.worth + outside.standardError ** 2)
      const matters = Math.abs(inside.mean) > Math.max(2 * Math.abs(outside.mean), Math.sqrt(outside.variance))
      if (matters && z > best.z) best = { z, shift: { by: inside.mean, group } }
    }
  return best.shift
}

/** Whether new rows bear out the `expected` mean loss. A change must be both large enough to matter and beyond chance. */
export function judgeDrift(tested: Tested, expected: number, areLevels: boolean[]): Drift {
  const [errors, losses] = [tested.errors, tested.losses].map((values) => momentsOf(values, tested.weights))
  const loss = losses.mean
  if (errors.rows < FEWEST.rows) return { verdict: 'few', loss }
  const leans = Math.abs(errors.mean) > Math.max(SURE.lean * errors.standardError, LEANING * Math.sqrt(errors.variance))
  const shift = oddGroup(tested, errors, areLevels) ?? (leans ? { by: errors.mean } : undefined)
  const isWorse = loss > WORSE * expected
  if ((shift && loss > expected) || (isWorse && loss - expected > SURE.loss * losses.standardError))
    return { verdict: 'drifted', loss, shift }
  return { verdict: isWorse ? 'unsure' : 'holds', loss }
}
