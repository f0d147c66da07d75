<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { Comparison, ModelName } from '@shared/comparison'
import { factsOf } from '@shared/responses'
import { scoreCells, scoreTableOf, type ScoreRow } from '@shared/score-table'
import { t } from '@shared/wording'
import CopyTable from '../../components/CopyTable.vue'
import ExplainedTerm from '../../components/ExplainedTerm.vue'

/** A `brief` table has no bars, and its models cannot be picked. */
const props = defineProps<{ comparison: Comparison; unit: string | null; brief?: boolean; shown?: ModelName }>()
const emit = defineEmits<{ show: [model: ModelName] }>()

const table = computed(() => scoreTableOf(props.comparison, props.unit, { brief: props.brief, compact: true }))
const sections = computed(() => ({ tbody: table.value.rows.slice(0, -1), tfoot: table.value.rows.slice(-1) }))
const isPending = computed(() => props.comparison.models.some(({ skipped }) => skipped === 'pending'))
const BARS = { rmse: 'bar', logLoss: 'bar.yesNo', deviance: 'bar.deviance' } as const
const bar = computed(() => BARS[factsOf(props.comparison.response).deciding])
const percent = (share: number): string => `${100 * share}%`

const scroller = useTemplateRef('scroller')
const { height } = useElementSize(scroller)
// The model whose charts are shown stays in sight when the table gives up rows.
watch(
  [height, () => props.shown],
  () => scroller.value?.querySelector('.shown')?.scrollIntoView({ block: 'nearest' }),
  {
    flush: 'post',
  },
)

function pick(name: ScoreRow['name']): void {
  if (name !== 'baseline') emit('show', name)
}
</script>

<template>
  <div ref="scroller" :class="{ scrolls: !brief }">
    <table :class="{ brief }" :aria-label="t('score.table')">
      <thead>
        <tr>
          <th scope="col">{{ t('score.model') }}</th>
          <th v-if="!brief" scope="col" class="bars clipped">
            <ExplainedTerm :explanation="t(`term.${bar}`)">{{
              t(comparison.nested ? `score.${bar}` : 'score.bar.notNested')
            }}</ExplainedTerm>
          </th>
          <th v-for="{ heading, explanation } in table.columns" :key="heading" scope="col" class="number">
            <ExplainedTerm :explanation="explanation">{{ heading }}</ExplainedTerm>
          </th>
          <td v-if="!brief" class="copy"><CopyTable :rows="() => scoreCells(comparison)" /></td>
        </tr>
      </thead>
      <component :is="section" v-for="(own, section) in sections" :key="section">
        <tr
          v-for="row in own"
          :key="row.name"
          :class="{
            shown: row.name === shown,
            baseline: row.name === 'baseline',
            pickable: !brief && row.name !== 'baseline',
          }"
          @click="pick(row.name)"
        >
          <th scope="row">
            <span class="row">
              <button
                v-if="!brief && row.name !== 'baseline'"
                type="button"
                :aria-pressed="row.name === shown"
                :title="t(`term.model.${row.name}`)"
              >
                {{ row.label }}
              </button>
              <template v-else>{{ row.label }}</template>
              <span v-if="!brief && row.isRecommended" class="badge good">{{
                t(isPending ? 'score.leading' : 'score.recommended')
              }}</span>
            </span>
          </th>
          <td v-if="!brief">
            <div class="track" aria-hidden="true">
              <div class="bar" :style="{ width: percent(row.bar.length) }" />
              <div class="spread" :style="{ left: percent(row.bar.low), right: percent(1 - row.bar.high) }" />
            </div>
          </td>
          <td
            v-for="(cell, at) in row.cells"
            :key="at"
            class="number"
            :class="{ muted: table.columns[at].isStandardError }"
          >
            {{ cell }}
          </td>
          <td v-if="!brief" />
        </tr>
        <tr v-for="note in section === 'tfoot' ? table.notes : []" :key="note" class="muted small">
          <td :colspan="table.columns.length + (brief ? 1 : 3)">{{ note }}</td>
        </tr>
      </component>
    </table>
  </div>
</template>

<style scoped>
/* However many models there are, the charts keep their room, and the headings and the baseline stay in sight. */
.scrolls {
  max-height: max(196px, 100vh - 520px);
  overflow-y: auto;
  scroll-padding-block: 28px;
  scrollbar-width: thin;
}
.scrolls :is(thead, tfoot) {
  position: sticky;
  z-index: 1;
  inset-block: 0;
  background: var(--table-surface, var(--surface));
}
.scrolls thead {
  box-shadow: 0 1px var(--line-soft);
}
tfoot {
  box-shadow: 0 -1px var(--line);
}
th,
td {
  padding: 5px 10px;
}
th {
  white-space: nowrap;
}
.brief :is(th, td) {
  padding: 4px;
}
.brief .baseline th {
  white-space: normal;
}
.bars {
  width: 38%;
  min-width: 110px;
  max-width: 0;
}
.copy {
  width: 30px;
  padding: 0;
}
.pickable {
  cursor: pointer;
}
.pickable:hover {
  background: var(--hover);
}
.pickable.shown {
  background: var(--accent-soft);
}
.baseline th {
  color: var(--muted);
}
.track {
  position: relative;
}
.bar {
  min-width: 2px;
  height: 12px;
  border-radius: 3px;
  background: var(--accent-pale);
}
.shown .bar {
  background: var(--accent);
}
.baseline .bar {
  background: var(--neutral);
}
.spread {
  position: absolute;
  top: 5px;
  height: 2px;
  background: var(--text);
}
@media (width < 1150px), (height < 740px) {
  th,
  td {
    padding: 3px 7px;
  }
}
</style>
