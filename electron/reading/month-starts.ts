const [DAY_MS, DAYS_IN_YEAR] = [86_400_000, 366]

/** Tells 01/02/2020, 01/03/2020… from the first twelve days of each January. */
export class MonthStarts {
  /** For the day first, and for the month first: every date so far is the first of a month. */
  private readonly holds = [true, true]
  private first = Infinity
  private last = -Infinity

  add(dayFirst: number, monthFirst: number): void {
    if (!this.holds[0] && !this.holds[1]) return
    ;[dayFirst, monthFirst].forEach((day, order) => (this.holds[order] &&= new Date(day * DAY_MS).getUTCDate() === 1))
    this.first = Math.min(this.first, dayFirst)
    this.last = Math.max(this.last, dayFirst)
  }

  /** The order that gives months, over more than a year; undefined if neither does, or both. */
  get order(): 'first' | 'second' | undefined {
    const [dayFirst, monthFirst] = this.holds
    if (dayFirst === monthFirst || !(this.last - this.first > DAYS_IN_YEAR)) return undefined
    return dayFirst ? 'first' : 'second'
  }
}
