import { z } from 'zod'
import { takes } from './define'

export const REPORT_FORMATS = ['pdf', 'docx', 'html'] as const
export type ReportFormat = (typeof REPORT_FORMATS)[number]

export const reportCalls = {
  /** Gives the name of the file that was written, or null when the user backs out. */
  'report.save': takes(z.enum(REPORT_FORMATS)).gives<string | null>(),
}
