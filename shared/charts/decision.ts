import { worthOf, type Decision, type Payoff } from '../decision'
import { formatWorth } from '../decision-words'
import { formatRate } from '../format'
import { t } from '../wording'
import { axis, frame, straightLine, type Chart, type Palette } from './parts'
import { diagonal, shareAxis } from './yes-no'

/** A curve along the share of rows, and a dot at the cut. Its label goes below, on the side that has room. */
function curveWithCut(palette: Palette, points: number[][], cut: number[], text: string, isLow: boolean): object[] {
  const isLate = cut[0] > 0.7
  return [
    { ...straightLine(palette, points), lineStyle: { color: palette.accent, width: 2.2 } },
    {
      type: 'scatter',
      data: [cut],
      silent: true,
      z: 4,
      symbolSize: 11,
      itemStyle: { color: palette.surface, opacity: 1, borderColor: palette.accent, borderWidth: 2.5 },
      label: {
        show: true,
        position: [isLate ? -4 : 15, isLow ? -16 : 16],
        align: isLate ? 'right' : 'left',
        color: palette.text,
        fontWeight: 600,
        backgroundColor: palette.surface,
        padding: [1, 2],
        formatter: () => text,
      },
    },
  ]
}

/** The share of the yeses that is reached, against the share of rows acted on. The diagonal is picking at random. */
export function gainsChart({ curve, share, reached }: Decision): Chart {
  const points = curve.map((cut) => [cut.share, cut.reached])
  return (palette, { width, height }) => ({
    ...frame(palette),
    xAxis: shareAxis(palette, t('decision.axis.share'), width),
    yAxis: shareAxis(palette, t('decision.axis.reached'), height),
    series: [
      diagonal(palette),
      ...curveWithCut(palette, points, [share, reached], formatRate(reached), reached < 0.15),
    ],
  })
}

export function worthChart(decision: Decision, payoff: Payoff): Chart {
  const points = decision.curve.map((cut) => [cut.share, worthOf(cut, payoff)])
  const [own, worths] = [worthOf(decision, payoff), points.map(([, worth]) => worth)]
  const isLow = own < 0.8 * Math.min(...worths) + 0.2 * Math.max(...worths)
  const zero = [0, 1].map((share) => [share, 0])
  return (palette, { width }) => ({
    ...frame(palette),
    xAxis: shareAxis(palette, t('decision.axis.share'), width),
    yAxis: { ...axis(palette, t('decision.axis.worth')), splitNumber: 3 },
    series: [
      { ...straightLine(palette, zero), lineStyle: { color: palette.neutral, width: 1.2 } },
      ...curveWithCut(palette, points, [decision.share, own], payoff.isCapped ? '' : formatWorth(own), isLow),
    ],
  })
}

/** Of both charts. */
export function decisionFigures({ curve, payoff }: Decision): (string | number)[][] {
  const headings = [t('confusion.threshold'), t('decision.axis.share'), t('decision.axis.reached')]
  return [
    payoff ? [...headings, t('decision.axis.worth')] : headings,
    ...curve.map((cut) => [cut.threshold, cut.share, cut.reached, ...(payoff ? [worthOf(cut, payoff)] : [])]),
  ]
}
