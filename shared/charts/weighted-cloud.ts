import { cloud, extent, type Palette } from './parts'

/** In pixels: the heaviest point's width among few and among many, and the least that can still be seen. */
const WIDTH = { few: 18, many: 10, least: 2 }
const MANY = 600

/** Points whose areas follow their weights, if they have any that differ. */
export function weightedCloud(
  palette: Palette,
  { x, y, weights = [] }: { x: readonly number[]; y: readonly number[]; weights?: readonly number[] },
): object {
  const [plain, [lightest, heaviest]] = [cloud(palette, x, y), extent(weights)]
  if (!(lightest < heaviest)) return plain
  const widest = x.length > MANY ? WIDTH.many : WIDTH.few
  return {
    ...plain,
    large: false,
    symbolSize: (_: unknown, { dataIndex }: { dataIndex: number }) =>
      Math.max(WIDTH.least, widest * Math.sqrt(weights[dataIndex] / heaviest)),
  }
}
