/** First and last positions of runs of rows, rising and apart. */
export type Ranges = [number, number][]

export function isPicked(ranges: Ranges, position: number | undefined): boolean {
  return position !== undefined && ranges.some(([first, last]) => position >= first && position <= last)
}

/** The ranges with the rows from one position to another picked, or unpicked. */
export function withRows(ranges: Ranges, from: number, to: number, picked: boolean): Ranges {
  const [low, high] = [Math.min(from, to), Math.max(from, to)]
  const outside = ranges.flatMap(([first, last]): Ranges => [
    [first, Math.min(last, low - 1)],
    [Math.max(first, high + 1), last],
  ])
  if (picked) outside.push([low, high])
  return outside.filter(([first, last]) => first <= last).sort((a, b) => a[0] - b[0])
}
