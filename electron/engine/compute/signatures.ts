// What `assembly/index.ts` exports. The wrapper of each kernel says what it does.
declare const isAddress: unique symbol

/** A place in the workspace, in bytes. Only `addressOf` gives one. */
export type Address = number & { readonly [isAddress]: true }
/** A matrix as a kernel takes it: see `layoutOf`. */
export type Strided = [data: Address, strideBytes: number]
/** 0 stands for none. */
type Optional = Address | 0
/** WebAssembly has no booleans: 1 or 0. */
type Flag = number

// prettier-ignore
export interface Kernels {
  clear(address: Address, bytes: number): void
  copy(out: Address, x: Address, bytes: number): void
  dot(a: Address, b: Address, length: number): number
  addScaled(out: Address, x: Address, scale: number, length: number): void
  addRowDots(...args: [out: Address, ...rows: Strided, picks: Optional, count: number, x: Address, length: number, scale: number]): void
  addRows(...args: [out: Address, ...rows: Strided, picks: Optional, count: number, weights: Address, length: number, scale: number]): void
  addSparseRows(...args: [out: Address, ...rows: Strided, count: number, weights: Address, length: number]): void
  addProducts(...args: [...out: Strided, ...a: Strided, aCount: number, ...b: Strided, bCount: number, length: number, scale: number, lowerOnly: Flag]): void
  gatherCentred(out: Address, values: Address, picks: Address, count: number, mean: number, factor: number): void
  pickBeyond(picks: Address, values: Address, length: number, limit: number): number

  factorise(...args: [...matrix: Strided, done: number, size: number, smallestSquare: number, standIn: number]): void
  mirror(...args: [...matrix: Strided, size: number]): void
  removeFromFactor(...args: [...factor: Strided, size: number, gone: number, rotations: Address]): void
  solveLower(...args: [...factor: Strided, size: number, x: Address]): void
  solveLowerRows(...args: [...factor: Strided, size: number, ...rows: Strided, count: number]): void
  solveUpper(...args: [...factor: Strided, size: number, x: Address]): void

  adamStep(weights: Address, slopes: Address, means: Address, squares: Address, length: number, rate: number): void
  exponentiate(values: Address, length: number, shift: number, scale: number): void
  multiply(out: Address, a: Address, b: Address, length: number): void
  rotate(a: Address, b: Address, length: number, cosine: number, sine: number): void
  squash(values: Address, length: number): void
  unsquash(values: Address, errors: Address, length: number, scale: number): void
  distance(a: Address, b: Address, length: number): number
  weighRows(...args: [...out: Strided, ...rows: Strided, count: number, weights: Address, length: number]): void
  logisticErrors(errors: Address, curvatures: Address, scores: Address, target: Address, weights: Optional, length: number, intercept: number, cap: number): number

  activeSetBytes(termCount: number): number
  startActiveSet(set: Address, termCount: number, terms: Address, weights: Address, gradient: Address): void
  anticipate(set: Address, size: number, l1: number, isGradientExact: Flag): void
  checkConditions(set: Address, size: number, l1: number, l2: number, slack: number): number
  descend(...args: [set: Address, size: number, ...factor: Strided, shift: number, l2: number]): number
  forgetEarlier(set: Address): void
  needsNewFactor(set: Address, size: number): Flag
  writeWeights(set: Address, size: number, coefficients: Address): void

  addBlockSums(total: Address, block: Address, rowStarts: Address, count: number, target: number, ones: number, move: number): void
  standardiseSums(...args: [...out: Strided, size: number, factor: number, sums: Address, own: Address, presence: Address, moves: Address, scales: Address, companionRow: Address]): void

  collectStrand(out: Address, cells: Address, weights: Address, values: Address, rows: number): void
  crossStrands(...args: [...out: Strided, aCells: Address, aWeights: Address, bCells: Address, bWeights: Address, rows: number]): void
  spreadStrand(out: Address, cells: Address, weights: Address, values: Address, rows: number): void
  weighStrand(out: Address, weights: Address, factors: Address, rows: number): void
  addLevelEffects(out: Address, slots: Address, width: number, rows: number, effects: Address): void
  addLevelTotals(totals: Address, slots: Address, width: number, rows: number, values: Address): void
  addLevelSums(...args: [sums: Address, rowStarts: Address, ...panel: Strided, count: number, slots: Address, width: number, rows: number, tabled: Address, scratch: Address]): void
  addUntabled(out: Address, effects: Address, slots: Address, width: number, rows: number, weights: Address, own: number, firstOther: number, factor: number): void
  shrinkLevels(effects: Address, pulls: Address, shares: Address, sds: Address, length: number, l1: number, l2: number, shift: number, results: Address): void

  findNearest(rows: Address, best: Address, count: number, nearness: Address, length: number, tie: number): void
  findPartner(errors: Address, shifts: Address, kernel: Address, highest: number, tolerance: number, length: number): number
  moveAndFindHighest(errors: Address, gaining: Address, losing: Address, step: number, shifts: Address, length: number): number

  listLeaf(list: Address, leaves: Address, bag: Address, length: number, leaf: number): number
  pairUp(pairs: Address, residuals: Address, curvatures: Address, length: number, residualScale: number, curvatureScale: number): void
  fillHistogram(out: Address, parent: Optional, groups: Address, groupCount: number, list: Address, count: number, pairs: Address): void
  findSplit(found: Address, leaves: Address, leafCount: number, groups: Address, groupCount: number, ridge: number, least: number, seed: number): number
  splitLeaves(leaves: Address, bins: Address, length: number, rule: number, count: number): number
  sumByByte(sums: Address, bytes: Address, residuals: Address, curvatures: Address, length: number): void
  addByByte(scores: Address, bytes: Address, values: Address, length: number): void
  addTreeShares(out: Address, widthBytes: number, bins: Address, stride: number, length: number, sizes: Address, treeCount: number, splits: Address, table: Address, leaves: Address): void
  addTrees(scores: Address, bins: Address, stride: number, length: number, sizes: Address, treeCount: number, splits: Address, values: Address, leaves: Address): void
}
