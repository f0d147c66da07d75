<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Replacement } from '@shared/calls/data'
import type { Rename } from '@shared/renames'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppButton from '../../components/AppButton.vue'
import AppPopover from '../../components/AppPopover.vue'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'
import ReplaceDialog from './ReplaceDialog.vue'

const emit = defineEmits<{ replaced: [] }>()
const project = useProject()
const work = useWork()
const replacement = shallowRef<Replacement | null>()
// The menu's Undo still works behind the question, and the preview would then be of something else.
watch(() => project.settings, dismiss)

async function offer(from: 'file' | 'clipboard', close: () => void): Promise<void> {
  close()
  replacement.value = await work.perform((watch) => call('data.offerReplacement', from, watch), { blocking: true })
}

let lastPreview: Promise<unknown> = Promise.resolve()
/** Shows the pairing at once. What follows from it comes in turn, since a preview may read the file again. */
function rename(renames: Rename[]): void {
  replacement.value &&= { ...replacement.value, renames }
  const earlier = lastPreview
  lastPreview = work.perform(
    async (watch) => {
      await earlier
      if (!replacement.value) return
      const preview = await call('data.previewReplacement', { version: replacement.value.version, renames }, watch)
      replacement.value &&= { ...preview, renames: replacement.value.renames }
    },
    { blocking: true },
  )
}

async function accept(): Promise<void> {
  if (!replacement.value) return
  const { version, renames } = replacement.value
  replacement.value = null
  if (await project.changeData((watch) => call('data.acceptReplacement', { version, renames }, watch))) emit('replaced')
}

function dismiss(): void {
  if (replacement.value) void call('data.dropReplacement', undefined)
  replacement.value = null
}
</script>

<template>
  <AppPopover v-slot="{ close }" :label="t('data.replace')">
    <div class="stack">
      <AppButton @click="offer('file', close)">{{ t('data.replace.file') }}</AppButton>
      <AppButton @click="offer('clipboard', close)">{{ t('data.replace.clipboard') }}</AppButton>
      <p class="muted small">{{ t('data.replace.hint') }}</p>
    </div>
  </AppPopover>
  <ReplaceDialog v-if="replacement" :replacement="replacement" @rename="rename" @accept="accept" @dismiss="dismiss" />
</template>
