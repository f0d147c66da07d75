import { useProject } from './project'

let sought: number | undefined

/** Goes to a row of the Data step's grid, by its place among the rows that the grid shows. */
export function showRow(row: number): void {
  sought = row
  useProject().show({ step: 'data' })
}

/** Hands the grid the row that it was opened for, if any, once. */
export function takeSoughtRow(go: (row: number) => void): void {
  if (sought !== undefined) go(sought)
  sought = undefined
}
