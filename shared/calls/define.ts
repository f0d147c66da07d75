import type { z } from 'zod'

/** One thing that the window can ask for: a schema for its input, and the type of its answer. */
export interface Call<Input = unknown, Output = unknown> {
  input: z.ZodType<Input>
  /** Never set: it only carries the type. */
  output?: Output
}

export type InputOf<C> = C extends Call<infer Input> ? Input : never
export type OutputOf<C> = C extends Call<unknown, infer Output> ? Output : never

export function takes<Input>(input: z.ZodType<Input>): { gives: <Output = undefined>() => Call<Input, Output> } {
  return { gives: () => ({ input }) }
}
