// Two columns at a time: the pair that matters most together, and a feature's picture split by another column.
import type { FeatureChoice, TargetChoice } from '@shared/comparison'
import type { ColouredGroup, StrongestPair } from '@shared/correlation'
import { isDependent } from '@shared/split'
import { range, sum } from '../../compute/arrays'
import type { Executor } from '../../compute/executor'
import { samplePositions } from '../../compute/random'
import { findColumn, holdsWords } from '../../compute/table'
import { families } from '../../families'
import { chooseColumns } from '../../matrix/columns'
import { designFor } from '../../matrix/design'
import { gather } from '../../matrix/layout'
import { sampleLayout } from '../../matrix/sample'
import { strongestFeatures } from '../../matrix/scaling'
import { survey } from '../../matrix/survey'
import { judgingFrame } from '../../selection/curve-order'
import { fitCurves } from '../../solvers/curves/fit'
import { foldedRows } from '../../validation/folds'
import { splitFor } from '../../validation/split'
import { binsOf } from './curves'
import { MOST_POINTS } from './feature-view'
import { FEWEST_ROWS_TO_RANK } from './rank'

const SEARCH = { rows: 3000, values: 150_000, columns: 100 }
/** A pair is worth pointing to from this share of the variance of all effects. */
const SMALLEST_SHARE = 0.03
const MOST_GROUPS = 5
const MOST_RATED_ROWS = 100_000

/** The pair with the largest effect in Curves, on a sample. A number comes first, if either is one. */
export async function strongestPair(executor: Executor, choice: FeatureChoice): Promise<StrongestPair | null> {
  const { table } = executor
  // Series that drift, and facts about a few groups, pair up by chance.
  if (isDependent(splitFor(executor, choice))) return null
  const chosen = chooseColumns(table, choice, FEWEST_ROWS_TO_RANK)
  const layout = sampleLayout(foldedRows(executor, chosen.target).layout, SEARCH.rows)
  const { found, sources } = await survey({ ...executor, cache: new Map() }, layout, chosen, {
    stage: 'ranking',
    share: 0.2,
  })
  const design = designFor(table, found, sources)
  const setting = { problem: { design, sums: null, top: null }, seed: 1, isOrdered: false }
  const features = strongestFeatures(design, [0], SEARCH.columns).filter(
    (feature) => design.features[feature].termCount,
  )
  const { effects } = fitCurves(
    judgingFrame(table, setting, features, [0], Math.ceil(SEARCH.values / features.length)),
    families[design.family],
  )
  const pair = effects.find(({ axes }) => axes.length === 2)
  const share = pair ? pair.importance ** 2 / sum(effects.map(({ importance }) => importance ** 2)) : 0
  if (!pair || share < SMALLEST_SHARE) return null
  // The column with more values makes the better axis.
  const axes = pair.axes.toSorted(
    (a, b) => Number(a.isCategory) - Number(b.isCategory) || b.points.length - a.points.length,
  )
  const [feature, by] = axes.map(({ column }) => table.columns[design.features[features[column]].column].name)
  return { feature, by, share, canBeDrawn: !axes[0].isCategory }
}

interface Grouping {
  label: ColouredGroup['label']
  has(value: number): boolean
}

/** The commonest levels; each value of a number that has few; or else its thirds. */
function groupingsOf(values: Float64Array, levels: readonly string[] | null): Grouping[] {
  const present = values.filter((value) => !Number.isNaN(value)).sort()
  const counts = [...Map.groupBy(present, (value) => value)].sort((a, b) => b[1].length - a[1].length)
  if (levels || counts.length <= MOST_GROUPS) {
    const shown = counts.slice(0, MOST_GROUPS).map(([value]) => value)
    return (levels ? shown : shown.sort((a, b) => a - b)).map((own) => ({
      label: levels ? levels[own] : [own, own],
      has: (value) => value === own,
    }))
  }
  const cuts = [...new Set([1, 2, 3].map((third) => present[Math.ceil((third * present.length) / 3) - 1]))]
  return cuts.map((to, i) => {
    const from = i ? (present.find((value) => value > cuts[i - 1]) ?? to) : present[0]
    return { label: [from, to], has: (value) => value >= from && value <= to }
  })
}

/** A number column against the target, apart for the groups of another column. */
export function colourFeature(
  executor: Executor,
  { feature, by, ...target }: TargetChoice & { feature: string; by: string },
): ColouredGroup[] {
  const { table } = executor
  const chosen = chooseColumns(table, { ...target, features: [feature], exclude: [] }, FEWEST_ROWS_TO_RANK)
  const layout = sampleLayout(foldedRows(executor, chosen.target).layout, MOST_RATED_ROWS)
  const other = findColumn(table)(by)
  const [x, values] = [gather(table, layout, chosen.features[0]), gather(table, layout, other)]
  // Rows of a yes/no target lie on two lines, and only their shares tell anything.
  const drawn = new Set(families[chosen.target.response.kind].isBinary ? [] : samplePositions(x.length, MOST_POINTS))
  return groupingsOf(values, holdsWords(table.columns[other]) ? table.levels(other) : null).flatMap(
    ({ label, has }) => {
      const places = range(0, x.length).filter((place) => has(values[place]) && !Number.isNaN(x[place]))
      if (!places.length) return []
      const at = (all: Float64Array, own = places): Float64Array => Float64Array.from(own, (place) => all[place])
      const bins = binsOf({ x: at(x), y: at(layout.targets), weights: layout.weights && at(layout.weights) })
      const points = places.filter((place) => drawn.has(place))
      return {
        label,
        rows: places.length,
        x: [...at(x, points)],
        y: [...at(layout.targets, points)],
        means: bins.map(({ meanX, meanY }): [number, number] => [meanX, meanY]),
      }
    },
  )
}
