<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { AppendPreview } from '@shared/calls/combine'
import { describeNotice, type Notice } from '@shared/notice'
import { toneOf } from '@shared/notice-tone'
import { pickedCount } from '@shared/steps/drop-picked'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppBanner from '../../components/AppBanner.vue'
import AppButton from '../../components/AppButton.vue'
import AppDialog from '../../components/AppDialog.vue'
import AppPopover from '../../components/AppPopover.vue'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'
import { addStep } from './actions'
import RenameList from './RenameList.vue'

/** `test` says how the run in use does on the new rows. */
const emit = defineEmits<{ appended: [test: Notice | null] }>()
const project = useProject()
const work = useWork()
const preview = shallowRef<AppendPreview | null>()
const pairs = shallowRef<ReadonlyMap<string, string>>(new Map())
const skipsKnown = shallowRef(false)
// The menu's Undo still works behind the question, and the preview would then be of something else.
watch(() => project.settings, dismiss)
watch(preview, (now) => (skipsKnown.value = !!now?.step.skipsKnown))

const known = computed(() => {
  const ranges = preview.value?.step.known ?? []
  const written = ranges.map((ends) => [...new Set(ends)].map((row) => row + 1).join('–'))
  return { count: pickedCount(ranges), ranges: written }
})
const rows = computed(() => (preview.value?.step.rows ?? 0) - (skipsKnown.value ? known.value.count : 0))

async function offer(from: 'file' | 'clipboard', close: () => void): Promise<void> {
  close()
  pairs.value = new Map()
  preview.value = await work.perform((watch) => call('append.offer', from, watch), { blocking: true })
}

async function pair(chosen: ReadonlyMap<string, string>): Promise<void> {
  pairs.value = chosen
  const asked = [...chosen].map(([name, from]) => ({ name, from }))
  const next = await work.perform((watch) => call('append.pair', asked, watch), { blocking: true })
  if (pairs.value === chosen) preview.value &&= next
}

async function accept(): Promise<void> {
  const step = preview.value && { ...preview.value.step, skipsKnown: skipsKnown.value }
  dismiss()
  if (!step || !(await addStep(step))) return
  emit('appended', (await work.perform((watch) => call('append.test', undefined, watch), { blocking: true })) ?? null)
}

function dismiss(): void {
  if (preview.value) void call('data.dropReplacement', undefined)
  preview.value = null
}
</script>

<template>
  <AppPopover v-slot="{ close }" :label="t('append.button')">
    <div class="stack">
      <AppButton @click="offer('file', close)">{{ t('append.file') }}</AppButton>
      <AppButton @click="offer('clipboard', close)">{{ t('append.clipboard') }}</AppButton>
      <p class="muted small">{{ t('append.hint') }}</p>
    </div>
  </AppPopover>
  <AppDialog
    v-if="preview"
    :title="t('append.question', { file: preview.step.file })"
    :detail="t('append.rows', { rows, before: project.dataset.rows })"
    @dismiss="dismiss"
  >
    <AppBanner v-if="preview.fault" tone="danger" role="alert" :text="t(preview.fault.key, preview.fault.values)" />
    <label v-else-if="known.count" class="row">
      <input v-model="skipsKnown" type="checkbox" />{{ t('append.known', known) }}
    </label>
    <p v-else>{{ t('append.allNew') }}</p>
    <AppBanner
      v-for="(notice, at) in preview.notices"
      :key="at"
      role="note"
      :tone="toneOf(notice)"
      :text="describeNotice(notice)"
    />
    <RenameList
      v-if="preview.names.came.length && preview.names.went.length"
      :label="t('rename.columns')"
      :names="preview.names"
      :model-value="pairs"
      @update:model-value="pair"
    />
    <template #buttons>
      <p class="fill muted small">{{ t('append.steps') }}</p>
      <AppButton @click="dismiss">{{ t('dialog.cancel') }}</AppButton>
      <AppButton kind="main" :disabled="work.blocked || !!preview.fault || !rows" @click="accept">
        {{ t('append.accept') }}
      </AppButton>
    </template>
  </AppDialog>
</template>
