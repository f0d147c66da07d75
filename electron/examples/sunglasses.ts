import { drawsFor, namesIn, type Example } from './draws'

const SEED = 3
const DAYS = 365

/** Sunshine raises both the sunburns and the sales of sunglasses, which have nothing else in common. */
export function sunglassesAndSunburns(): Example {
  const { uniform, around } = drawsFor(SEED)
  function day(): number[] {
    const sunshine = Number((1 + 12 * uniform()).toFixed(1))
    return [around(8 + 3 * sunshine, 6), around(30 + 9 * sunshine, 22), sunshine, around(18, 6), around(240, 35)]
  }
  const headers = namesIn('example.sunglasses.columns')
  return { target: headers[0], rows: [headers, ...Array.from({ length: DAYS }, day)] }
}
