import { drawsFor, namesIn, type Example } from './draws'

const SEED = 4
const WEEKS = 156
const FIRST_MONDAY = Date.UTC(2023, 0, 2)
const WEEK_MS = 7 * 86_400_000
/** Each store's usual week. */
const SIZES = [26_000, 21_000, 17_000, 13_000]
/** An advert's effect halves every two weeks. */
const CARRY_OVER = 0.5 ** (1 / 2)
/** What one euro of adverts brings in its own week, and what a promotion does. */
const EFFECTS = { advert: 1.2, promotion: 2400 }
const GROWTH_A_WEEK = 0.0007

/** A share of the usual week: up in summer, and up again before Christmas. */
function seasonOf(week: number): number {
  const angle = (2 * Math.PI * week * 7) / 365.25
  return -0.09 * Math.cos(angle) + 0.07 * Math.cos(2 * angle + 0.5)
}

/** Four stores over three years. Adverts and promotions matter; the followers only wander, as the level does. */
export function weeklySales(): Example {
  const { uniform, normal, around } = drawsFor(SEED)
  const [headers, stores, answers] = (['columns', 'stores', 'answers'] as const).map((list) =>
    namesIn(`example.weekly-sales.${list}`),
  )

  function weeksOf(size: number, store: number): (string | number)[][] {
    let [level, carried, followers] = [1, 0, size / 5]
    return Array.from({ length: WEEKS }, (_, week) => {
      const adverts = uniform() < 0.25 ? 50 * around(36, 14) : 0
      const isPromoted = uniform() < 0.15
      level += GROWTH_A_WEEK + 0.008 * normal()
      carried = adverts + CARRY_OVER * carried
      followers += 9 + 45 * normal()
      const sales =
        size * (level + seasonOf(week) + 0.02 * normal()) +
        EFFECTS.advert * carried +
        EFFECTS.promotion * Number(isPromoted)
      const date = new Date(FIRST_MONDAY + week * WEEK_MS).toISOString().slice(0, 10)
      const [promotion, rain] = [answers[isPromoted ? 0 : 1], around(14, 9)]
      return [date, stores[store], `€${Math.round(sales)}`, `€${adverts}`, promotion, Math.round(followers), rain]
    })
  }

  const byStore = SIZES.map(weeksOf)
  const rows = byStore[0].flatMap((_, week) => byStore.map((weeks) => weeks[week]))
  return { target: headers[2], rows: [headers, ...rows] }
}
