import { SMALLEST_RIDGE } from './lanczos'

/** A penalty that falls by more than this is approached in steps. */
const LONGEST_STRIDE = 0.6

/** Visits each penalty in turn from `top`, and stepping stones, which have no index, where the fall is long. */
export function approach(
  top: number,
  penalties: number[],
  visit: (penalty: number, index: number | null) => boolean,
): boolean {
  let reached = top
  const settled = penalties.map((penalty, index) => {
    while (reached * LONGEST_STRIDE > Math.max(penalty, SMALLEST_RIDGE)) visit((reached *= LONGEST_STRIDE), null)
    reached = Math.min(reached, penalty)
    return visit(penalty, index)
  })
  return settled.every(Boolean)
}
