import { drawsFor, namesIn, type Example } from './draws'

const SEED = 12
const SITES = 500
const REGION_EFFECTS = [0, 18_000, -22_000, 42_000, 0]
const FORMAT_EFFECTS = [0, 26_000, -14_000]
/** The one format whose customers come by car. */
const RETAIL_PARK = 2
/** The mean, the spread and the decimals of each column that has no bearing on revenue, in the catalogue's order. */
const BYSTANDERS = `62 8 0, 11 3 1, 6 2 0, 780 160 0, 35 12 0, 3.6 0.5 1, 14 4 0, 9 3 0, 5 1.6 0, 4 1.3 0, 7 2 0, 3 1 0,
  22 7 0, 7.5 1.8 1, 31 7 1, 54 9 1, 2.3 0.25 2, 1.2 0.2 2, 12 3 1, 1850 240 0, 12 1.6 1, 140 45 0, 48 14 0, 58 7 0,
  41 11 0, 9 2.5 0, 5 1.5 1, 4 1.2 0, 85 24 0, 18 6 1, 26 8 1, 6 2 1, 72 12 0, 4 1.3 0, 16 5 0, 3 0.9 0, 320 90 0`
  .split(',')
  .map((column) => column.trim().split(' ').map(Number))

/** 500 shops and 50 facts about each. A few matter; there are twins, a curve, a pair, categories and blanks. */
export function newSites(): Example {
  const { uniform, normal, around } = drawsFor(SEED)
  const sometimesBlank = (value: number): number | string => (uniform() < 0.04 ? '' : value)
  const list = (key: 'columns' | 'bystanders' | 'regions' | 'formats'): string[] => namesIn(`example.new-sites.${key}`)
  const [regions, formats] = [list('regions'), list('formats')]

  function site(): (string | number)[] {
    const density = normal()
    const population = around(48_000, 14_000, 0, density)
    const households = around(population / 2.3, 1300)
    const footfall = around(5200, 1500, 0, 0.4 * density + 0.92 * normal())
    const floorArea = around(420, 110)
    const salesArea = around(floorArea * 0.72, 22)
    const competitor = around(2.6, 0.9, 1)
    const rent = around(310, 70)
    const parking = around(45, 16)
    const station = around(1.8, 0.6, 1)
    const age = around(40, 5.5, 1)
    const income = around(36_000, 6000)
    const region = Math.floor(uniform() * regions.length)
    const format = Math.floor(uniform() ** 1.4 * formats.length)
    const revenue =
      98_000 +
      4.1 * population +
      21 * footfall +
      290 * floorArea +
      27_000 * competitor -
      270 * rent +
      (format === RETAIL_PARK ? 3400 : 250) * (parking - 45) -
      21_000 * station -
      900 * (age - 40) ** 2 +
      REGION_EFFECTS[region] +
      FORMAT_EFFECTS[format] +
      26_000 * normal()
    return [
      `€${Math.round(revenue / 100) * 100}`,
      ...[regions[region], formats[format], population, households, footfall, floorArea, salesArea, competitor],
      ...[sometimesBlank(rent), sometimesBlank(parking), station, age, sometimesBlank(income)],
      ...BYSTANDERS.map(([mean, spread, decimals]) => around(mean, spread, decimals)),
    ]
  }

  const headers = [...list('columns'), ...list('bystanders')]
  return { target: headers[0], rows: [headers, ...Array.from({ length: SITES }, site)] }
}
