import {
  BorderStyle,
  LevelFormat,
  type INumberingOptions,
  type IParagraphStyleOptions,
  type IStylesOptions,
} from 'docx'
import { palettes } from '@shared/charts/parts'
import { currentLocale } from '@shared/wording/language'

/** Word measures in twentieths of a point, and type in half points. */
export const TWIPS_PER_PIXEL = 15

const { text, muted, accent } = palettes.light

function style(
  id: string,
  run: IParagraphStyleOptions['run'],
  before: number,
  after: number,
  keepNext = false,
): IParagraphStyleOptions {
  return { id, name: id, run, paragraph: { spacing: { before, after }, keepNext } }
}

/** Named styles, so that a reader can restyle the document, and finds its headings in the navigation pane. */
export function wordStyles(): IStylesOptions {
  const heading = (size: number): IParagraphStyleOptions['run'] => ({ size, bold: true, color: text })
  return {
    default: {
      document: {
        run: { font: 'Arial', size: 19, color: text, language: { value: currentLocale().language } },
        paragraph: { spacing: { before: 120, after: 80, line: 264, lineRule: 'auto' } },
      },
      title: { run: heading(36), paragraph: { spacing: { before: 0, after: 20 } } },
      heading1: {
        run: heading(26),
        paragraph: {
          spacing: { before: 380, after: 120 },
          keepNext: true,
          outlineLevel: 0,
          border: { bottom: { style: BorderStyle.SINGLE, size: 12, color: accent, space: 3 } },
        },
      },
      heading2: {
        run: heading(21),
        paragraph: { spacing: { before: 240, after: 60 }, keepNext: true, outlineLevel: 1 },
      },
      listParagraph: { paragraph: { spacing: { before: 40, after: 40 } } },
    },
    paragraphStyles: [
      style('Lead', { size: 22, bold: true, color: accent }, 90, 60),
      style('Note', { size: 16, color: muted }, 80, 60),
      style('Cell', { size: 17 }, 0, 0),
      style('Label', { size: 16, color: muted }, 0, 0, true),
      style('Figure', { size: 19, bold: true }, 120, 0, true),
      style('Gap', { size: 2 }, 0, 0),
      style('Tile', { size: 27, bold: true }, 0, 0),
    ],
  }
}

export const BULLETS = 'bullets'

export const numbering: INumberingOptions = {
  config: [
    {
      reference: BULLETS,
      levels: [
        {
          level: 0,
          format: LevelFormat.BULLET,
          text: '•',
          style: { paragraph: { indent: { left: 280, hanging: 220 } } },
        },
      ],
    },
  ],
}
