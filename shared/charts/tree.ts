import { formatAmount } from '../format'
import { conditionsOf, rulesOf, type Turn } from '../rules'
import type { TreeNode } from '../tree'
import { t } from '../wording'
import { frame, shortened, type Chart, type Palette } from './parts'

/** Eight ends are as many as a small window can label. */
export const DRAWN_DEPTH = 3
const LONGEST_NAME = 24

/** The top of a tree, from left to right. Each branch bears its condition, and each end its prediction. */
export function treeChart(root: TreeNode, unit: string | null): Chart {
  function drawn(palette: Palette, node: TreeNode, depth: number, turn?: Turn): object {
    const { split, rows } = node
    const condition = turn ? conditionsOf([turn], shortened(turn.split.column, LONGEST_NAME))[0] : t('tree.root')
    const values = { prediction: formatAmount(node.prediction, unit), rows, count: rulesOf(node).length }
    const end = {
      lineStyle: { type: 'dotted' },
      label: {
        formatter: () => t(split ? 'tree.branch' : 'tree.leaf', values),
        ...{ backgroundColor: palette.surface, align: 'left', offset: [-50, 0], padding: [2, 4], fontWeight: 550 },
      },
    }
    return {
      label: {
        formatter: () => shortened(condition, 2 * LONGEST_NAME),
        backgroundColor: palette.surface,
        borderColor: split && depth < DRAWN_DEPTH ? palette.neutral : palette.accent,
        borderWidth: 1,
        borderRadius: 5,
        padding: [3, 6],
      },
      children:
        split && depth < DRAWN_DEPTH
          ? (['yes', 'no'] as const).map((side) => drawn(palette, split[side], depth + 1, { split, side }))
          : [end],
    }
  }
  return (palette) => ({
    ...frame(palette),
    series: [
      {
        type: 'tree',
        data: [drawn(palette, root, 0)],
        ...{ left: 34, right: 130, top: 4, bottom: 4 },
        silent: true,
        expandAndCollapse: false,
        symbol: 'circle',
        symbolSize: 0.1,
        edgeShape: 'curve',
        lineStyle: { color: palette.neutral, width: 1.5 },
        label: { position: 'inside', color: palette.text, fontSize: 11 },
      },
    ],
  })
}
