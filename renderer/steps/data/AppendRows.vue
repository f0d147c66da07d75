<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { AppendPreview } from '@shared/calls/combine'
import type { Notice } from '@shared/notice'
import { addedRows } from '@shared/steps/append'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppButton from '../../components/AppButton.vue'
import AppDialog from '../../components/AppDialog.vue'
import AppPopover from '../../components/AppPopover.vue'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'
import { addStep } from './actions'
import AppendChoices from './AppendChoices.vue'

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

const rows = computed(() => (preview.value ? addedRows({ ...preview.value.step, skipsKnown: skipsKnown.value }) : 0))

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
    <AppendChoices v-model:skips-known="skipsKnown" :preview="preview" :pairs="pairs" @update:pairs="pair" />
    <template #buttons>
      <p class="fill muted small">{{ t('append.steps') }}</p>
      <AppButton @click="dismiss">{{ t('dialog.cancel') }}</AppButton>
      <AppButton kind="main" :disabled="work.blocked || !!preview.fault || !rows" @click="accept">
        {{ t('append.accept') }}
      </AppButton>
    </template>
  </AppDialog>
</template>
