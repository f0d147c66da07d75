<script setup lang="ts">
import type { Notice } from '@shared/notice'
import type { Scoring } from '@shared/prediction'
import { t } from '@shared/wording'
import NoticeList from '../../components/NoticeList.vue'
import type { NoticeAction } from '../../components/notices'
import { useScoring } from '../../stores/scoring'

const props = defineProps<{ result: Scoring }>()
const scoring = useScoring()

function actionsFor({ code, kind, values }: Notice): NoticeAction[] {
  const { reread, file } = scoring
  const lines = props.result.reading.asideRows.filter(({ reason }) => !['title', 'header'].includes(reason))
  const keepRows = [...(file?.options.keepRows ?? []), ...lines.map(({ line }) => line)]
  if (code === 'usual-value') return [{ label: t('lacking.again'), run: scoring.offerAgain }]
  if (code === 'hidden-rows')
    return [{ label: t(kind ? 'read.takeHidden' : 'read.skipHidden'), run: () => reread({ skipHidden: !kind }) }]
  if (code === 'ambiguous-number')
    return [{ label: t('score.otherDecimal'), run: () => reread({ decimal: values?.decimal === '.' ? ',' : '.' }) }]
  if (code === 'ambiguous-date') {
    const dateOrder = values?.first === 'day' ? 'month-first' : 'day-first'
    return [{ label: t('score.otherOrder'), run: () => reread({ dateOrder }) }]
  }
  return code === 'rows-set-aside' && values?.lines && lines.length
    ? [{ label: t('score.keepRows'), run: () => reread({ keepRows }) }]
    : []
}
</script>

<template>
  <NoticeList :notices="result.notices" :actions="actionsFor" />
</template>
