/** With thin spaces, so that it reads well wherever the answer for yes is shown, and is no part of any answer. */
const BETWEEN = '\u2009/\u2009'

/** The answers that mean yes, as the one text that choices and runs keep. */
export function joinAnswers(answers: readonly string[]): string | null {
  return answers.length ? [...new Set(answers)].join(BETWEEN) : null
}

export function answersIn(positive: string | null): string[] {
  return positive?.split(BETWEEN) ?? []
}
