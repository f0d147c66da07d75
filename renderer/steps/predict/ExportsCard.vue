<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { ScoredModel } from '@shared/comparison'
import { dialects, SQL_DIALECTS, type DialectName } from '@shared/expression/sql-dialects'
import { formatRate } from '@shared/format'
import { exportFormatSchema, type ExportFormat } from '@shared/prediction'
import { lossOf, scoredModels } from '@shared/verdict'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import ViewSwitch from '../../components/ViewSwitch.vue'
import { useComparison } from '../../stores/comparison'
import { usePrediction } from '../../stores/prediction'
import { useSaving } from './saving'

const props = defineProps<{ model: ScoredModel }>()
const prediction = usePrediction()
const dialect = shallowRef<DialectName>('sqlite')
const databases = SQL_DIALECTS.map((value) => ({ value, label: dialects[value].title.name }))
const { said, save } = useSaving(() => [props.model, dialect.value])
const comparison = useComparison()

function hasFormula({ name }: ScoredModel): boolean {
  const effects = comparison.result?.effects?.[name]
  return !!effects && !effects.isAveraged && !effects.needsHistory
}
const detail = computed(() => {
  const { name } = props.model
  if (hasFormula(props.model)) return t('export.detail')
  return t(comparison.result?.effects?.[name]?.needsHistory ? 'fault.time.export' : 'export.flexible', { model: name })
})
/** The best model that can be exported, if this one cannot. */
const instead = computed(() => {
  const others = comparison.result && !hasFormula(props.model) ? scoredModels(comparison.result).filter(hasFormula) : []
  const best = others.sort((a, b) => lossOf(a).loss - lossOf(b).loss).at(0)
  if (!best) return undefined
  const gap = lossOf(best).loss / lossOf(props.model).loss - 1
  return { model: best.name, gap: formatRate(Math.abs(gap)), direction: gap < 0 ? 'down' : 'up' }
})

function saveAs(format: ExportFormat): void {
  const { ref, values } = prediction
  if (ref && values)
    void save((watch) => call('predict.export', { ...ref, values, format, dialect: dialect.value }, watch))
}
</script>

<template>
  <AppCard :title="t('export.title')" :detail="detail">
    <template #tools
      ><p class="said muted" role="status">{{ said }}</p></template
    >
    <ul v-if="hasFormula(model)">
      <li v-for="format in exportFormatSchema.options" :key="format" class="row">
        <div class="fill">
          <h3>{{ t(`export.${format}`) }}</h3>
          <p class="muted">{{ t(`export.${format}.detail`) }}</p>
        </div>
        <ViewSwitch v-if="format === 'sql'" v-model="dialect" :label="t('export.sql.database')" :views="databases" />
        <AppButton :disabled="!prediction.values" @click="saveAs(format)">{{ t(`export.${format}.action`) }}</AppButton>
      </li>
    </ul>
    <div v-else-if="instead" class="row">
      <p class="fill">{{ t('export.instead.detail', instead) }}</p>
      <AppButton kind="main" @click="comparison.chooseModel(instead.model)">{{
        t('export.instead', instead)
      }}</AppButton>
    </div>
  </AppCard>
</template>

<style scoped>
li {
  padding: 9px 0;
  border-top: 1px solid var(--line-soft);
}
.said {
  margin-right: 8px;
}
</style>
