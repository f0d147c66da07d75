import { flagOf, foldWord } from '@shared/dataset'
import { BLANK_LEVEL } from '@shared/level'

/** One key for the ways that programs write a code: a spreadsheet turns 01200 into 1200, and a blank turns 4 into 4.0. */
export function levelKey(word: string): string {
  return foldWord(word)
    .replace(/^(-?)0*(\d+)(?:[.,]0)?$/, '$1$2')
    .replace(/^(-?\d+),(\d\d?)$/, '$1.$2')
}

/** Finds a word, or a blank, among a feature's levels; −1 if it was never seen, or could be several of them. */
export function levelFinder({ levels }: { levels: { level: string | null }[] }): (word: string | null) => number {
  const words = levels.map(({ level }) => level ?? BLANK_LEVEL)
  const places = new Map(words.map((word, place) => [foldWord(word), place]))
  const alike = Map.groupBy(words.keys(), (place) => levelKey(words[place]))
  const byFlag = Map.groupBy(words.keys(), (place) => flagOf(words[place]))
  // TRUE is 1 and VRAI only where the levels are a yes and a no: not among M and F, nor among 0, 1 and 2.
  const others = byFlag.get(undefined) ?? []
  const isYesNo =
    [true, false].every((flag) => byFlag.get(flag)?.length === 1) &&
    !others.some((place) => /^[-\d]|^.$/.test(words[place]))
  return (given) => {
    const word = given ?? BLANK_LEVEL
    const flag = isYesNo ? flagOf(word) : undefined
    const like = flag === undefined ? alike.get(levelKey(word)) : byFlag.get(flag)
    return places.get(foldWord(word)) ?? (like?.length === 1 ? like[0] : -1)
  }
}
