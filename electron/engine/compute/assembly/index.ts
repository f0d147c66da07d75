// The hot loops, in AssemblyScript with two-lane SIMD. A `usize` is the address of float64s, or of int32s for
// `picks`; a stride is in bytes. Its caller says what each function does.
export { addProducts } from './products'
export { factorise, mirror, removeFromFactor, solveLower, solveLowerRows, solveUpper } from './triangular'
export { addRowDots, addRows, addScaled, addSparseRows, clear, copy, dot, gatherCentred, pickBeyond } from './vectors'
export { adamStep, exponentiate, multiply, rotate, squash, unsquash } from './elementwise'
export { findPartner, moveAndFindHighest } from './pairs'
export { distance, logisticErrors, weighRows } from './logistic'
export {
  activeSetBytes,
  anticipate,
  checkConditions,
  descend,
  forgetEarlier,
  needsNewFactor,
  startActiveSet,
  writeWeights,
} from './active-set'
export { addBlockSums, standardiseSums } from './sums'
export { addLevelEffects, addLevelSums, addLevelTotals, addUntabled, shrinkLevels } from './levels'
export { findNearest } from './nearest'
export { collectStrand, crossStrands, spreadStrand, weighStrand } from './strands'
export { fillHistogram, findSplit, listLeaf, pairUp } from './histograms'
export { addByByte, addTrees, addTreeShares, splitLeaves, sumByByte } from './leaves'
