import { conditionsOf, rulesOf, type Turn } from '../rules'
import type { TreeNode } from '../tree'
import { t } from '../wording'
import { frame, shortened, type Chart, type Palette } from './parts'

/** Eight ends are as many as a small window can label. */
export const DRAWN_DEPTH = 3
const LONGEST_NAME = 22
const BOX_WIDTH = 118
const LETTER_WIDTH = 5.9

/** The top of a tree, from left to right. Each branch bears its condition, and each end its prediction. */
export function treeChart(root: TreeNode, write: (prediction: number) => string): Chart {
  const deepest = rulesOf(root).reduce((most, { turns }) => Math.max(most, turns.length), 1)
  const last = Math.min(DRAWN_DEPTH, deepest)

  return (palette: Palette) => {
    let longestEnd = 0
    const box = { backgroundColor: palette.surface, borderWidth: 1, borderRadius: 5, padding: [3, 6] }

    /** A branch that stops early is led on to the last level, so that all predictions stand in one column. */
    function drawn(node: TreeNode, depth: number, turn?: Turn): object {
      const { split, rows } = node
      const condition =
        turn && shortened(conditionsOf([turn], shortened(turn.split.column, LONGEST_NAME))[0], 2 * LONGEST_NAME)
      if (depth === last) {
        const end = t(split ? 'tree.branch' : 'tree.leaf', { prediction: write(node.prediction), rows })
        const text = condition ? t('tree.end', { condition, end }) : end
        longestEnd = Math.max(longestEnd, text.length)
        return { label: { ...box, borderColor: palette.accent, position: 'right', distance: 0, formatter: () => text } }
      }
      return {
        label: {
          ...box,
          ...(turn && { width: BOX_WIDTH, overflow: 'break' }),
          show: !!turn || !depth,
          borderColor: palette.neutral,
          formatter: () => condition ?? t('tree.root'),
        },
        children: split
          ? (['yes', 'no'] as const).map((side) => drawn(split[side], depth + 1, { split, side }))
          : [drawn(node, depth + 1)],
      }
    }

    const data = [drawn(root, 0)]
    return {
      ...frame(palette),
      series: [
        {
          type: 'tree',
          data,
          ...{
            left: 12 + (LETTER_WIDTH * t('tree.root').length) / 2,
            right: Math.min(340, 16 + LETTER_WIDTH * longestEnd),
            top: 4,
            bottom: 4,
          },
          silent: true,
          expandAndCollapse: false,
          symbol: 'circle',
          symbolSize: 0.1,
          itemStyle: { color: palette.neutral, opacity: 1 },
          lineStyle: { color: palette.neutral, width: 1.5 },
          label: { position: 'inside', color: palette.text, fontSize: 11, lineHeight: 13, opacity: 1 },
        },
      ],
    }
  }
}
