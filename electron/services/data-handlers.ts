import type { dataCalls } from '@shared/calls/data'
import { t } from '@shared/wording'
import { hasSourceCopy, readDocument } from '../storage/documents'
import { histogramsOf, pageOf } from './data-pages'
import { acceptReplacement, offerReplacement, previewReplacement } from './data-replacement'
import { sourceAgain, withPasted } from './data-sources'
import { runTask } from './data-tasks'
import type { Handlers } from './handlers'
import { importFile } from './import'

export const dataHandlers: Handlers<typeof dataCalls> = {
  'data.page': ({ rows, columns }, { session }) => pageOf(session.project.ref, rows, columns),
  'data.histograms': (columns, { session }) => histogramsOf(session.project.ref, columns),
  'data.findCode': async (value, { session, watch }) =>
    runTask('findCode', { ref: (await session.settled()).ref, value }, 'summing', watch),
  'data.reading'(_, { session }) {
    const { database } = session.project
    return { ...readDocument(database, 'reading'), sourceKept: hasSourceCopy(database) }
  },
  async 'data.reread'(options, context) {
    const { session, watch } = context
    const fill = await sourceAgain((await session.settled()).file, options, context)
    return fill && session.replaceData(fill, watch)
  },
  'data.restore': ({ version, choices }, { session, watch }) =>
    session.useData(session.earlier.fileOf(version), watch, (settings) => ({ ...settings, ...choices })),
  'data.offerReplacement': offerReplacement,
  'data.previewReplacement': previewReplacement,
  'data.acceptReplacement': acceptReplacement,
  'data.dropReplacement': (_, { session }) => session.waiting.clear().then(() => undefined),
  'data.paste': (_, context) =>
    context.session.start(
      { name: t('data.pastedName'), path: null, changed: true },
      (into) => withPasted(context, (pasted) => importFile({ ...pasted, options: {}, into }, context.watch)),
      context.watch,
    ),
}
