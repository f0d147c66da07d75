import { z } from 'zod'
import { foldWord } from './words'

/** A column's answers from low to high. One that is not listed, such as "Don't know", has no score. */
export const scaleSchema = z.array(z.object({ level: z.string(), score: z.number() }))
export type Scale = z.infer<typeof scaleSchema>

const NEUTRAL = 'neutral|neutre|undecided|indecis|mitige|neither .+ nor .+|ni .+ ni .+'

/**
 * Each from low to high, as patterns of plain words. In those that are `balanced`, each answer has its opposite. One that
 * `opens` needs one of so many first steps.
 */
const KNOWN = [
  {
    balanced: true,
    steps: [
      '(strongly|completely|totally) disagree|disagree (strongly|completely)|pas du tout d accord|(tout a fait|fortement|totalement|completement|tres) en desaccord',
      'disagree|pas d accord|en desaccord',
      '(mostly|moderately) disagree|disagree moderately',
      '(somewhat|tend to) disagree|disagree somewhat|plutot (pas d accord|en desaccord)',
      'slightly disagree|disagree slightly',
      NEUTRAL,
      'slightly agree|agree slightly',
      '(somewhat|tend to) agree|agree somewhat|plutot (d|en) accord',
      '(mostly|moderately) agree|agree moderately',
      'agree|(d|en) accord',
      '(strongly|completely|totally) agree|agree (strongly|completely)|(tout a fait|fortement|totalement|completement|tres) (d|en) accord',
    ],
  },
  {
    balanced: false,
    opens: 2,
    steps: [
      'not at all satisfied|not satisfied at all|pas du tout satisfait',
      '(slightly|a little|not very|not so) satisfied|(un )?peu satisfait',
      'somewhat satisfied|moyennement satisfait',
      '(moderately|fairly) satisfied|(plutot|assez) satisfait',
      '(quite )?satisfied|satisfait',
      'very satisfied|tres satisfait',
      '(extremely|completely) satisfied|(extremement|totalement|tout a fait) satisfait',
    ],
  },
  {
    balanced: true,
    steps: [
      '(extremely|completely) (dis|un)satisfied|(extremement|totalement) insatisfait',
      'very (dis|un)satisfied|not at all satisfied|not satisfied at all|tres (insatisfait|mecontent)|pas du tout satisfait',
      '(dis|un)satisfied|not satisfied|insatisfait|mecontent|pas satisfait',
      '(somewhat|fairly|moderately) (dis|un)satisfied|not (very|so) satisfied|(plutot|assez) (insatisfait|mecontent|pas satisfait)|peu satisfait',
      'slightly (dis|un)satisfied',
      `${NEUTRAL}|moyennement satisfait`,
      'slightly satisfied',
      '(somewhat|fairly|moderately|quite) satisfied|(plutot|assez) satisfait',
      'satisfied|satisfait',
      'very satisfied|(tres|tout a fait) satisfait',
      '(extremely|completely) satisfied|(extremement|totalement) satisfait',
    ],
  },
  {
    balanced: false,
    steps: [
      'never|jamais',
      'almost never|hardly ever|very rarely|presque jamais|tres rarement',
      'rarely|seldom|rarement',
      'occasionally|occasionnellement|de temps en temps',
      'sometimes|parfois|quelquefois',
      'often|frequently|souvent|frequemment',
      'very (often|frequently)|usually|most of the time|tres souvent|la plupart du temps',
      'almost always|presque toujours',
      'always|all the time|toujours|tout le temps',
    ],
  },
  {
    balanced: false,
    steps: [
      'never|jamais',
      'yearly|annually|once a year|une fois par an',
      'less (often|than once a month)|rarely|moins (souvent|d une fois par mois)|rarement',
      'monthly|once a month|une fois par mois|tous les mois',
      '(a few|several) times a month|plusieurs fois par mois',
      'weekly|once a week|une fois par semaine|toutes les semaines',
      '(a few|several) times a week|plusieurs fois par semaine',
      'daily|every day|once a day|tous les jours|une fois par jour',
      '(a few|several) times a day|plusieurs fois par jour',
    ],
  },
]
const NO_ANSWER =
  /^((i )?(don t|do not) know|not sure|unsure|no (opinion|answer)|n ?a|not applicable|prefer not to (say|answer)|(je )?ne sai[st] pas|nsp|sans (opinion|avis|objet|reponse)|ne se prononce pas|non (concerne|applicable)|(je )?prefere ne pas repondre)$/
export const MOST_ANSWERS = 15

/** Without accents, signs, a number that a survey tool put beside it, or the feminine of satisfait(e). */
function plain(answer: string): string {
  const words = answer
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/\P{L}+/gu, ' ')
    .trim()
  return words.replace(/(satisfait|mecontent|indecis|concerne) ?e?\b/g, '$1')
}

/** The scale of agreement, satisfaction or frequency that these answers are on, if any. Scores count from 1. */
export function scaleOf(levels: readonly string[]): Scale | undefined {
  if (levels.length > MOST_ANSWERS) return undefined
  const answers = levels.filter((level) => !NO_ANSWER.test(plain(level)))
  for (const { balanced, opens = Infinity, steps } of KNOWN) {
    const ranks = answers.map((level) => steps.findIndex((step) => new RegExp(`^(${step})$`).test(plain(level))))
    if (ranks.includes(-1) || new Set(ranks).size < 2 || Math.min(...ranks) >= opens) continue
    // Agree is still 4 of 5 where nobody strongly disagreed. Not so where the two sides are worded differently.
    const given = new Set(ranks)
    const opposites = new Set(ranks.map((rank) => steps.length - 1 - rank))
    const lacking = [...opposites.difference(given)]
    const isOneSided = new Set(lacking.map((rank) => 2 * rank < steps.length)).size === 1
    const used = [...given, ...(balanced && isOneSided ? lacking : [])].sort((a, b) => a - b)
    return answers.map((level, at) => ({ level, score: used.indexOf(ranks[at]) + 1 })).sort((a, b) => a.score - b.score)
  }
  return undefined
}

export function scaleFrom(order: readonly string[]): Scale {
  return order.map((level, place) => ({ level, score: place + 1 }))
}

/** NaN for an answer that is not on the scale. */
export function scorerOf(scale: Scale): (level: string) => number {
  const scores = new Map(scale.map(({ level, score }) => [foldWord(level), score]))
  return (level) => scores.get(foldWord(level)) ?? NaN
}

/** From low to high, and then those that are not on the scale, as they came. */
export function inScaleOrder<Item>(items: Item[], scale: Scale | undefined, levelOf: (item: Item) => string): Item[] {
  const scoreOf = scorerOf(scale ?? [])
  const placeOf = (item: Item): number =>
    Number.isNaN(scoreOf(levelOf(item))) ? Number.MAX_VALUE : scoreOf(levelOf(item))
  return items.toSorted((a, b) => placeOf(a) - placeOf(b))
}
