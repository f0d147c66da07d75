import { drawsFor, namesIn, type Example } from './draws'

const SEED = 3
const CUSTOMERS = 1500
/** In log-odds: monthly, yearly, two-year. */
const CONTRACT_EFFECTS = [0, -1.1, -2.1]

/** About a fifth leave, so that a threshold of one half misses many of them. Five columns matter, and six do not. */
export function customersWhoLeft(): Example {
  const { uniform, around } = drawsFor(SEED)
  const [headers, contracts, regions, answers] = (['columns', 'contracts', 'regions', 'answers'] as const).map((list) =>
    namesIn(`example.customers.${list}`),
  )
  const yesOrNo = (isYes: boolean): string => answers[isYes ? 0 : 1]
  const count = (mean: number): number => Math.floor(-(mean + 0.5) * Math.log(1 - uniform()))

  function customer(): (string | number)[] {
    const contract = Math.floor(uniform() ** 1.6 * contracts.length)
    const months = 1 + Math.floor(72 * uniform() ** 1.3)
    const bill = around(58, 17, 2)
    const calls = count(1)
    const paysAutomatically = uniform() < 0.55
    const logOdds =
      -1.9 + CONTRACT_EFFECTS[contract] - 0.04 * months + 0.028 * bill + 0.5 * calls - 0.7 * Number(paysAutomatically)
    return [
      yesOrNo(uniform() < 1 / (1 + Math.exp(-logOdds))),
      ...[contracts[contract], months, `€${bill.toFixed(2)}`, calls, yesOrNo(paysAutomatically)],
      ...[18 + around(27, 13), regions[Math.floor(uniform() * regions.length)], 1 + count(1), around(14, 6, 1)],
      ...[uniform() < 0.05 ? '' : count(5), yesOrNo(uniform() < 0.4)],
    ]
  }

  return { target: headers[0], rows: [headers, ...Array.from({ length: CUSTOMERS }, customer)] }
}
