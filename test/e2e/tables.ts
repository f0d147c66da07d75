import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** A CSV file in which Sales = 100 + 30 × the first feature − 20 × the second, plus noise within ± 5. */
export function salesCsv(rows: number, features: string[]) {
  const generator = xoroshiro128plus(7)
  generator.jump()
  const draw = () => Math.round(1000 * uniformFloat64(generator)) / 100
  const lines = Array.from({ length: rows }, () => {
    const x = features.map(draw)
    return [(100 + 30 * x[0] - 20 * x[1] + draw() - 5).toFixed(2), ...x].join()
  })
  return [['Sales', ...features].join(), ...lines].join('\n')
}

export const shopsCsv = salesCsv(120, ['Visitors', 'Rent', 'Rainfall', 'Altitude', 'Noise'])

/** A month's file, in which Sales is an amount of money that follows Visitors and Region. */
export function monthCsv({
  rows = 90,
  currency = '€',
  header = 'Sales,Visitors,Region',
  regions = ['North', 'South', 'West'],
} = {}) {
  const lines = Array.from({ length: rows }, (_, row) => {
    const visitors = 1 + ((row * 7) % 11)
    return [currency + (100 + 30 * visitors + 50 * (row % 3) + ((row * 13) % 17)), visitors, regions[row % 3]]
  })
  return [header, ...lines].join('\n')
}
