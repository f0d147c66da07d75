<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import type { Comparison } from '@shared/comparison'
import { shortName } from '@shared/long-names'
import { describeFlag, predictionHeadings, type Scoring } from '@shared/prediction'
import { reasonWriter } from '@shared/reasons'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { usePrediction } from '../../stores/prediction'
import { useScoring } from '../../stores/scoring'
import type { Figures } from './figures'
import ScrollingTable from './ScrollingTable.vue'

const LONG_REASONS = 140

/** The slot holds controls for the card's top. */
const props = defineProps<{ title: string; scoring: Scoring; comparison: Comparison; figures: Figures }>()
const prediction = usePrediction()
const isNarrow = useMediaQuery('(width < 1300px)')
const { reread } = useScoring()

const rows = computed(() => {
  const writeReasons = reasonWriter(props.comparison)
  return props.scoring.firstRows.map((row, place) => {
    const { value, low, high, flags, call, reasons } = props.scoring.predictions[place]
    return {
      ...row,
      value,
      ends: [low, high].filter((end) => end !== null),
      call: call === undefined ? undefined : t(call ? 'scored.call.yes' : 'scored.call.no'),
      reasons: reasons && writeReasons(reasons),
      eachReason: reasons?.map((one) => unbroken(writeReasons([one]))),
      flags: flags.map(describeFlag).join(t('list.separator')),
    }
  })
})
const hasReasons = computed(() => rows.value.some(({ reasons }) => reasons !== undefined))
/** Long reasons get a line each: under the figures, where those would leave them a narrow column. */
const areLong = computed(() => rows.value.some(({ reasons = '' }) => reasons.length > LONG_REASONS))
const isStacked = computed(() => isNarrow.value && areLong.value)

/** A line may otherwise break between a sign and its currency. */
const unbroken = (text = ''): string => text.replace(/(?<=[+−])(?=\p{Sc})/gu, '\u2060')

function cells(): Cell[][] {
  const { comparison, scoring } = props
  const figures = predictionHeadings(comparison.target, comparison.response, prediction.level)
  const words = [scoring.called && t('scored.call.short'), hasReasons.value && t('scored.reasons')]
  return [
    [
      t('scored.line'),
      scoring.columns[0],
      ...figures,
      t('scored.flags'),
      ...words.filter((word) => typeof word === 'string'),
    ],
    ...rows.value.map(({ line, label, value, ends, flags, call, reasons }) =>
      [line, label, value, ...ends, flags, call, reasons].filter((cell) => cell !== undefined),
    ),
  ]
}
</script>

<template>
  <AppCard class="rows" :title="title">
    <template #tools>
      <div class="row controls">
        <select
          v-if="scoring.reading.sheets.length > 1"
          :value="scoring.reading.sheet"
          :aria-label="t('score.sheet')"
          @change="reread({ sheet: ($event.target as HTMLSelectElement).value })"
        >
          <option v-for="sheet in scoring.reading.sheets" :key="sheet" :value="sheet">{{ sheet }}</option>
        </select>
        <slot />
      </div>
      <CopyTable :rows="cells" />
    </template>
    <ScrollingTable :label="title">
      <thead>
        <tr>
          <th class="number">{{ t('scored.line') }}</th>
          <th class="clipped label" :title="scoring.columns[0]">{{ shortName(scoring.columns[0], 24) }}</th>
          <th class="number">{{ t(scoring.called ? 'scored.chance' : 'scored.prediction') }}</th>
          <th v-if="scoring.called">{{ t('scored.call.short') }}</th>
          <th v-else class="number">{{ t('scored.range', { level: prediction.level }) }}</th>
          <th class="words">{{ hasReasons ? (isStacked ? '' : t('scored.reasons')) : t('scored.flags') }}</th>
        </tr>
      </thead>
      <tbody>
        <template v-for="{ line, label, value, ends, call, reasons, eachReason, flags } in rows" :key="line">
          <tr>
            <td class="number muted">{{ line }}</td>
            <td class="clipped label" :title="label">{{ label }}</td>
            <td class="number value">{{ figures.value(value) }}</td>
            <td v-if="call">{{ call }}</td>
            <td v-else class="number muted">
              {{ t('calculator.seen.range', { low: figures.value(ends[0]), high: figures.value(ends[1]) }) }}
            </td>
            <td class="words">
              <template v-if="!areLong">{{ unbroken(reasons) }}</template>
              <p v-for="reason in areLong && !isStacked ? eachReason : []" :key="reason" class="small">{{ reason }}</p>
              <p v-if="flags" class="flags two-lines" :title="flags">{{ flags }}</p>
            </td>
          </tr>
          <tr v-if="isStacked" class="under">
            <td />
            <td colspan="4" class="words small">
              <p v-for="reason in eachReason" :key="reason">{{ reason }}</p>
            </td>
          </tr>
        </template>
      </tbody>
      <tfoot v-if="rows.length < scoring.rows">
        <tr>
          <td colspan="5" class="muted">{{ t('score.preview.first', { shown: rows.length }) }}</td>
        </tr>
      </tfoot>
    </ScrollingTable>
  </AppCard>
</template>

<style scoped>
.rows {
  flex: 1;
}
.controls {
  margin-right: 4px;
}
select {
  max-width: 140px;
  height: 28px;
}
.label {
  max-width: 160px;
}
.value {
  font-weight: 600;
}
.words {
  width: 100%;
  overflow-wrap: anywhere;
}
.under {
  border-top: 0;
}
.under td.words {
  padding-top: 0;
}
.flags {
  color: var(--warning);
}
</style>
