<script setup lang="ts">
import { X } from 'lucide-vue-next'
import { computed, shallowRef } from 'vue'
import { abridged } from '@shared/long-names'
import { broughtBy } from '@shared/steps/brought'
import { REPEATS, type Join } from '@shared/steps/join'
import { t } from '@shared/wording'
import { call } from '../../../call'
import AppBanner from '../../../components/AppBanner.vue'
import AppButton from '../../../components/AppButton.vue'
import AppSelect from '../../../components/AppSelect.vue'
import IconButton from '../../../components/IconButton.vue'
import NoticeBanner from '../../../components/NoticeBanner.vue'
import { useAnswer } from '../../../stores/answer'
import { useWork } from '../../../stores/work'
import StepDialog from './StepDialog.vue'

const { step, place } = defineProps<{ step: Join; place: number }>()
const join = shallowRef(step)
const {
  current,
  latest: preview,
  stopped,
} = useAnswer('join.preview', () => ({ step: join.value, place }), { overtake: true })
const result = computed(() => (current.value?.matched ? join.value : null))

const optionsOf = (names: string[]): { value: string; label: string }[] =>
  abridged(names, 34).map((label, at) => ({ value: names[at], label }))
const offeredBy = (one: Join): Join['brings'] => broughtBy(one, preview.value?.left ?? [], preview.value?.right ?? [])
const isBrought = (from: string): boolean => join.value.brings.some((one) => one.from === from)

/** What the user unticked stays so. */
function change(part: Partial<Join>, leftOut = offeredBy(join.value).filter(({ from }) => !isBrought(from))): void {
  const next = { ...join.value, ...part }
  join.value = { ...next, brings: offeredBy(next).filter((one) => !leftOut.some(({ from }) => from === one.from)) }
}

function tick(toggled: string): void {
  change(
    {},
    offeredBy(join.value).filter(({ from }) => isBrought(from) === (from === toggled)),
  )
}

function setKey(at: number, side: Partial<Join['on'][number]>): void {
  change({ on: join.value.on.with(at, { ...join.value.on[at], ...side }) })
}

function addKey(): void {
  const { left = [], right = [] } = preview.value ?? {}
  const free = right.filter((name) => join.value.on.every((key) => key.right !== name))
  const shared = free.find((name) => left.includes(name))
  change({ on: [...join.value.on, { left: shared ?? left[0], right: shared ?? free[0] ?? right[0] }] })
}

async function useSheet(sheet: string): Promise<void> {
  const asked = { step: join.value, place, sheet }
  join.value = (await useWork().perform((watch) => call('join.sheet', asked, watch), { blocking: true })) ?? join.value
}
</script>

<template>
  <StepDialog :title="t('join.title', { file: join.file })" :detail="t('join.detail')" :place="place" :result="result">
    <template v-if="preview">
      <AppSelect
        v-if="preview.sheets.length > 1"
        :model-value="preview.sheet ?? ''"
        :label="t('join.sheet')"
        :options="optionsOf(preview.sheets)"
        @update:model-value="useSheet"
      />
      <div v-for="(key, at) in join.on" :key="at" class="key">
        <AppSelect
          v-for="side in ['left', 'right'] as const"
          :key="side"
          :model-value="key[side]"
          :label="t(`join.${side}`)"
          :options="optionsOf(preview[side])"
          @update:model-value="setKey(at, { [side]: $event })"
        />
        <IconButton
          v-if="join.on.length > 1"
          :icon="X"
          :label="t('join.removeKey')"
          @click="change({ on: join.on.toSpliced(at, 1) })"
        />
      </div>
      <div>
        <AppButton small @click="addKey">{{ t('join.addKey') }}</AppButton>
      </div>
      <AppBanner v-if="preview.fault" tone="warning" role="alert" :text="t(preview.fault.key, preview.fault.values)" />
      <p v-else role="status" :class="{ waiting: !current }">
        <strong>{{ t('join.matched', { matched: preview.matched, rows: preview.rows }) }}</strong>
      </p>
      <NoticeBanner v-for="(notice, at) in preview.notices" :key="at" :notice="notice" />
      <AppSelect
        v-if="preview.isRepeated"
        :model-value="join.repeats"
        :label="t('join.repeats')"
        :options="REPEATS.map((value) => ({ value, label: t(`join.repeats.${value}`) }))"
        @update:model-value="change({ repeats: $event })"
      />
      <div class="field" role="group" :aria-label="t('join.brings')">
        <span class="heading">{{ t('join.brings') }}</span>
        <div class="brought" :class="{ long: preview.right.some(({ length }) => length > 24) }">
          <label v-for="{ from, name } in offeredBy(join)" :key="from" class="row">
            <input type="checkbox" :checked="isBrought(from)" @change="tick(from)" />
            {{ name }}
          </label>
        </div>
      </div>
    </template>
    <p v-else class="muted">{{ t(stopped ? 'work.stopped' : 'work.pending') }}</p>
  </StepDialog>
</template>

<style scoped>
.key {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  grid-auto-flow: column;
  gap: 12px;
  align-items: end;
}
.brought {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 4px 12px;
}
.brought.long {
  grid-template-columns: minmax(0, 1fr);
}
</style>
