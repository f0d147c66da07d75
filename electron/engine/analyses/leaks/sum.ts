// Columns that add up to the target, as the parts of a total do.
import { range } from '../../compute/arrays'
import { addProducts, addScaled, dot, mirror } from '../../compute/kernels'
import type { Table } from '../../compute/table'
import { copyOf, floats, matrix, part, rowOf, scoped, zeros } from '../../compute/workspace'
import type { Design } from '../../matrix/design'
import type { Layout } from '../../matrix/layout'
import { wholePanel } from '../../matrix/panels'
import { gramProducts, type Products } from '../../matrix/products'
import { CHECKED_ROWS } from '../../matrix/sample'
import { scalingFor, widthOf, type Scaling } from '../../matrix/scaling'
import { asLeastSquares, leastSquaresOn, type Problem } from '../../matrix/training'
import { nestedFits, positionsByFeature } from '../../selection/subsets'
import { gramAmong } from '../../solvers/factor'
import { unexplainedBy } from '../partial'
import { FORMULA_LEFT, type Search } from './search'

/** Filled-in blanks spoil an exact formula. One that leaves up to this much is tried again on complete rows. */
const LEFT_WITH_BLANKS = 0.3
/** Every pair and triple is tried among this many of the largest coefficients, and as many of the largest r. */
const SHORTLIST = 40
/** The multiplications that the products of a sample may take. */
const SAMPLE_WORK = 2e9
const MOST_SEARCHED_LEVELS = 500

/** The pair, and the triple, of `positions` that explain most. */
function bestFew(products: Products, positions: number[]): number[][] {
  const { data, stride } = gramAmong(products, positions)
  const c = positions.map((position) => products.correlations[position])
  const best = [2, 3].map(() => ({ explained: 0, members: [] as number[] }))
  for (let i = 0; i < c.length; i++)
    for (let j = 0; j < i; j++) {
      const ij = data[i * stride + j]
      const [leftJ, gainJ] = [1 - ij ** 2, c[j] - ij * c[i]]
      if (leftJ < 1e-9) continue
      const pair = c[i] ** 2 + gainJ ** 2 / leftJ
      if (pair > best[0].explained) best[0] = { explained: pair, members: [i, j] }
      for (let k = 0; k < j; k++) {
        const ik = data[i * stride + k]
        const jk = data[j * stride + k] - ij * ik
        const leftK = 1 - ik ** 2 - jk ** 2 / leftJ
        const triple = pair + (c[k] - ik * c[i] - (jk * gainJ) / leftJ) ** 2 / leftK
        if (leftK > 1e-9 && triple > best[1].explained) best[1] = { explained: triple, members: [i, j, k] }
      }
    }
  return best.map(({ members }) => members.map((member) => positions[member]))
}

/** The fewest of the `leading` features that leave next to nothing. */
function longFormula(products: Products, groups: Map<number, number[]>, leading: number[]): number[] {
  const terms = leading.map((feature) => groups.get(feature) ?? [])
  const fits = nestedFits(products, terms.flat())
  let count = 0
  return leading.slice(0, 1 + terms.findIndex(({ length }) => fits.unexplained((count += length)) <= FORMULA_LEFT))
}

/** Sets of features that may reproduce the target. None, at little cost, unless all of them together do. */
function suspectsAmong(products: Products, groups: Map<number, number[]>, mostLeft: number): number[][] {
  const positions = [...groups.values()].flat()
  const fits = nestedFits(products, positions)
  if (!(fits.unexplained(positions.length) <= mostLeft)) return []
  const coefficients = zeros(products.size)
  fits.writeTo(coefficients, positions.length)
  const largest = (values: Float64Array): number[] =>
    positions.toSorted((a, b) => Math.abs(values[b]) - Math.abs(values[a])).slice(0, SHORTLIST)
  const featureAt = new Map([...groups].flatMap(([feature, own]) => own.map((position) => [position, feature])))
  const featuresOf = (own: number[]): number[] => [...new Set(own.flatMap((position) => featureAt.get(position) ?? []))]
  const few = bestFew(products, [...new Set([...largest(coefficients), ...largest(products.correlations)])])
  // A category counts once, with all its levels.
  const leading = featuresOf(largest(coefficients))
  return [...few.map(featuresOf), leading.slice(0, 2), leading.slice(0, 3), longFormula(products, groups, leading)]
    .filter((features) => features.length > 1)
    .filter((features) => {
      const own = features.flatMap((feature) => groups.get(feature) ?? [])
      return nestedFits(products, own).unexplained(own.length) <= mostLeft
    })
    .sort((a, b) => a.length - b.length)
}

/** The products of a sample's rows, standardised on the sample itself. */
function sampledProducts(table: Table, { design }: Problem, scaling: Scaling, layout: Layout): Products {
  const { panel } = wholePanel(table, { ...design, layout }, scaling, [0])
  const ones = floats(panel.columns).fill(1)
  for (const row of range(0, panel.rows).map((j) => rowOf(panel, j))) addScaled(row, ones, -dot(row, ones) / row.length)
  const size = panel.rows - 1
  const gram = matrix(panel.rows, panel.rows, zeros)
  addProducts(gram, panel, panel)
  const { data, stride } = gram
  const scales = range(0, gram.rows).map((j) =>
    data[j * stride + j] > 1e-20 ? 1 / Math.sqrt(data[j * stride + j]) : 0,
  )
  for (let a = 0; a <= size; a++) for (let b = 0; b <= a; b++) data[a * stride + b] *= scales[a] * scales[b]
  mirror(gram)
  return gramProducts(part(gram, 0, size, 0, size), copyOf(rowOf(gram, size).subarray(0, size)))
}

/** The features without their largest categories, if those have too many levels to search among. */
function withFewLevels({ features }: Design, offered: number[]): number[] {
  const categories = offered
    .filter((feature) => features[feature].levels !== null)
    .sort((a, b) => features[a].termCount - features[b].termCount)
  let levels = 0
  const crowded = new Set(
    categories.filter((feature) => (levels += features[feature].termCount) > MOST_SEARCHED_LEVELS),
  )
  return offered.filter((feature) => !crowded.has(feature))
}

/** Looks among some features, unless they have more terms than there are rows. */
export function sumAmong(search: Search, given: Problem, offered: number[]): number[] | undefined {
  const { table, layout, blocks } = search
  const searched = withFewLevels(given.design, offered)
  if (searched.length < 2) return undefined
  const design = { ...asLeastSquares(given).design, shortlists: new Map([[blocks.join(), Int32Array.from(searched)]]) }
  if (widthOf(design, searched) >= layout.targets.length) return undefined
  const problem = { ...given, design, top: null }
  const scaling = scalingFor(design, blocks, null)
  const columnsOf = (own: number[]): number[] => own.map((feature) => design.features[feature].column)
  const groups = positionsByFeature(design, scaling)
  if (groups.size < 2) return undefined

  const hasBlanks = columnsOf(offered).some((column) => table.columns[column].missing)
  const among = (products: Products, rows: () => Layout): number[] | undefined =>
    suspectsAmong(products, groups, hasBlanks ? LEFT_WITH_BLANKS : 2 * FORMULA_LEFT)
      .map(columnsOf)
      .find((columns) => {
        const { share, freedom } = unexplainedBy(table, rows(), columns)
        return share <= FORMULA_LEFT && freedom >= Math.min(10, scaling.rows / 3)
      })
  const fromSums = problem.sums && scoped(() => among(leastSquaresOn(table, problem, blocks).products, () => layout))
  if (fromSums || (problem.sums && !search.isTransformed)) return fromSums ?? undefined
  const sample = search.rows(Math.max(2 * scaling.width, Math.min(CHECKED_ROWS, SAMPLE_WORK / scaling.width ** 2)))
  return scoped(() => among(sampledProducts(table, problem, scaling, sample), () => search.asWritten(layout)))
}
