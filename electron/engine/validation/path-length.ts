// How far to follow a default path. Each rule sees one tuning curve, and nothing of the rows that it will score.
import { plannedLength, type Series } from '../models/model'

/** A coarse path tries one candidate in this many, down to the path's far end. */
const COARSE_STRIDE = 5
/** Its error this far above its lowest rules that part of the path out. */
const CLEARLY_WORSE = 1.01
/** A path that was cut short must end this far above its own lowest error. */
const RISEN = 1.002
/** How many candidates a path gains each time that it goes on. */
const EXTENSION = 25

export function coarseSeries(series: Series): Series {
  const values = series.values.slice(0, plannedLength(series)).filter((_, index) => (index + 1) % COARSE_STRIDE === 0)
  return { ...series, fixed: {}, values, planned: values.length, coarsePath: undefined }
}

/** Up to the first probe beyond every one that is near the best: the error can rise, and then fall again. */
export function lengthAfterCoarsePath(series: Series, probes: number[]): number {
  const limit = Math.min(...probes) * CLEARLY_WORSE
  return Math.min(plannedLength(series), (probes.findLastIndex((error) => error <= limit) + 2) * COARSE_STRIDE)
}

/** `negligible` is an error that only rounding could tell from none. */
export function nextLength(series: Series, errors: number[], negligible: number): number {
  const planned = plannedLength(series)
  const { length } = errors
  const [last, lowest] = [errors[length - 1], Math.min(...errors)]
  const fall = errors[length - 6] - last
  // Falling fast enough to set a new low, if it keeps that up.
  const falls = last > negligible && fall > 1e-5 * last && last - 10 * fall < lowest * (1 - 1e-3)
  if (length < planned) return falls || last < lowest * RISEN ? Math.min(planned, length + EXTENSION) : length
  return falls ? Math.min(series.values.length, length + EXTENSION) : length
}
