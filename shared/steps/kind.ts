/** "`to` is `from`, renamed". */
type Renaming = { from: string; to: string } & ({ kind: 'column' } | { kind: 'level'; column: string })

/** Gives the present names of columns and levels that were renamed. */
export interface Renamer {
  column(name: string): string
  level(column: string, level: string): string
}

/** What is known of a kind of step without its table. What it does is in `electron/preparation/kinds`. */
export interface StepKind<Step> {
  /** One line, for the list of steps and the report. */
  describe(step: Step): string
  /** The same step, about columns and levels under their new names. */
  renamed(step: Step, now: Renamer): Step
  /** The names that the step itself changes. */
  renames?(step: Step): Renaming[]
}
