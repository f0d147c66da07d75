/** A question about a row. `yes` holds the rows below the threshold, or those that have the level. */
export type Split = { term: number; column: string; yes: TreeNode; no: TreeNode } & (
  { level: null; threshold: number } | { level: string; threshold: null }
)

export interface TreeNode {
  /** How many training rows came here. */
  rows: number
  /** In the target's own units. */
  prediction: number
  /** Null for a leaf. */
  split: Split | null
}
