<script setup lang="ts">
import { computed } from 'vue'
import { withUnit } from '@shared/charts/parts'
import type { Comparison, ModelName } from '@shared/comparison'
import { formatAuc, formatFixed, formatMerit, formatNumber } from '@shared/format'
import { lossOf } from '@shared/verdict'
import { t } from '@shared/wording'
import CopyTable from '../../components/CopyTable.vue'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import { figuresFor, headingOf, scoreCells, scoreRows, type Figure, type ScoreRow } from './scores'

const MOST_DECIMALS = 6

/** A `brief` table has no bars, and its models cannot be picked. */
const props = defineProps<{ comparison: Comparison; unit: string | null; brief?: boolean; shown?: ModelName }>()
const emit = defineEmits<{ show: [model: ModelName] }>()

const rows = computed(() => scoreRows(props.comparison))
const sections = computed(() => ({ tbody: rows.value.slice(0, -1), tfoot: rows.value.slice(-1) }))
const skipped = computed(() =>
  Map.groupBy(
    props.comparison.models.filter((model) => model.skipped !== null),
    (model) => model.skipped,
  ),
)
const isYesNo = computed(() => props.comparison.response.kind === 'yes-no')
const figures = computed(() => figuresFor(props.comparison, props.brief))
const losses = computed(() => rows.value.map(lossOf))

/** A model that is far worse than guessing would squash every other bar, so its own is cut off. */
const longest = computed(() =>
  Math.min(3 * lossOf(props.comparison.baseline).loss, Math.max(...losses.value.map(({ loss, se }) => loss + se))),
)
function along(row: ScoreRow, standardErrors: number): string {
  const { loss, se } = lossOf(row)
  return `${100 * Math.max(0, Math.min(1, (loss + standardErrors * se) / longest.value))}%`
}

/** The same decimals down the table: enough for three digits of each error, and one of its standard error. */
const decimals = computed(() => {
  const toFirstDigit = (value: number): number => -Math.floor(Math.log10(value))
  return Math.max(0, ...losses.value.flatMap(({ loss, se }) => [toFirstDigit(loss) + 2, toFirstDigit(se)]))
})
function written(figure: Figure, value: number | null): string {
  if (value === null) return ''
  if (figure === 'featureCount') return formatFixed(value, 0)
  if (figure === 'auc') return formatAuc(value)
  if (figure === 'r2') return formatMerit(value, 2)
  return decimals.value > MOST_DECIMALS ? formatNumber(value) : formatFixed(value, decimals.value)
}

function pick(name: ScoreRow['name']): void {
  if (name !== 'baseline') emit('show', name)
}
</script>

<template>
  <div :class="{ scrolls: !brief }">
    <table :class="{ brief }" :aria-label="t('score.table')">
      <thead>
        <tr>
          <th scope="col">{{ t('score.model') }}</th>
          <th v-if="!brief" scope="col" class="bars">
            <ExplainedTerm :explanation="t(isYesNo ? 'term.bar.yesNo' : 'term.bar')">{{
              t(!comparison.nested ? 'score.bar.notNested' : isYesNo ? 'score.bar.yesNo' : 'score.bar')
            }}</ExplainedTerm>
          </th>
          <th v-for="figure in figures" :key="figure" scope="col" class="number">
            <ExplainedTerm :explanation="headingOf(figure).explanation">{{
              withUnit(headingOf(figure).name, figure === 'rmse' || figure === 'mae' ? unit : null)
            }}</ExplainedTerm>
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
              <span v-if="!brief && row.name === comparison.recommended" class="badge good">{{
                t(skipped.has('pending') ? 'score.leading' : 'score.recommended')
              }}</span>
            </span>
          </th>
          <td v-if="!brief">
            <div class="track" aria-hidden="true">
              <div class="bar" :style="{ width: along(row, 0) }" />
              <div class="spread" :style="{ left: along(row, -1), right: `calc(100% - ${along(row, 1)})` }" />
            </div>
          </td>
          <td v-for="figure in figures" :key="figure" class="number" :class="{ muted: figure.endsWith('Se') }">
            {{ written(figure, row[figure]) }}
          </td>
          <td v-if="!brief" />
        </tr>
        <tr v-for="[reason, models] in section === 'tfoot' ? skipped : []" :key="reason" class="muted small">
          <td :colspan="figures.length + (brief ? 1 : 3)">
            {{ t(`score.skipped.${reason}`, { models: models.map(({ name }) => name), count: models.length }) }}
          </td>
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
  scroll-padding-block: 32px 60px;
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
  padding: 6px 4px;
}
.bars {
  width: 38%;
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
