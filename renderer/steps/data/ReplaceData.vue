<script setup lang="ts">
import { listOf, t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppPopover from '../../components/AppPopover.vue'
import { useProject } from '../../stores/project'
import { replaceData } from './actions'

/** Tells what changed, in a few sentences. */
const emit = defineEmits<{ replaced: [news: string] }>()
const project = useProject()

async function replace(from: 'file' | 'clipboard', close: () => void): Promise<void> {
  close()
  const changes = await replaceData(from)
  if (!changes) return
  const retyped = changes.retyped.map(({ name, from, to }) =>
    t('data.replaced.change', { name, from: t(`data.type.${from}`), to: t(`data.type.${to}`) }),
  )
  const lists = { ...changes, retyped }
  const news = (['came', 'went', 'retyped'] as const)
    .filter((kind) => lists[kind].length)
    .map((kind) => t(`data.replaced.${kind}`, { columns: listOf(lists[kind]) }))
  emit(
    'replaced',
    [t('data.replaced', { runs: project.runs.length }), ...(news.length ? news : [t('data.replaced.same')])].join(' '),
  )
}
</script>

<template>
  <AppPopover v-slot="{ close }" :label="t('data.replace')">
    <div class="stack">
      <AppButton @click="replace('file', close)">{{ t('data.replace.file') }}</AppButton>
      <AppButton @click="replace('clipboard', close)">{{ t('data.replace.clipboard') }}</AppButton>
      <p class="muted small">{{ t('data.replace.hint') }}</p>
    </div>
  </AppPopover>
</template>
