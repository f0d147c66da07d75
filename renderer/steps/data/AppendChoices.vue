<script setup lang="ts">
import { computed } from 'vue'
import type { AppendPreview } from '@shared/calls/combine'
import { pickedCount } from '@shared/steps/drop-picked'
import { t } from '@shared/wording'
import AppBanner from '../../components/AppBanner.vue'
import NoticeBanner from '../../components/NoticeBanner.vue'
import RenameList from './RenameList.vue'

/** What an append would do, and what the user may say about it. */
const { preview } = defineProps<{ preview: AppendPreview }>()
const skipsKnown = defineModel<boolean>('skipsKnown', { required: true })
const pairs = defineModel<ReadonlyMap<string, string>>('pairs', { required: true })

const known = computed(() => {
  const ranges = preview.step.known
  const written = ranges.map((ends) => [...new Set(ends)].map((row) => row + 1).join('–'))
  return { count: pickedCount(ranges), ranges: written }
})
</script>

<template>
  <AppBanner v-if="preview.fault" tone="danger" role="alert" :text="t(preview.fault.key, preview.fault.values)" />
  <label v-else-if="known.count" class="row">
    <input v-model="skipsKnown" type="checkbox" />{{ t('append.known', known) }}
  </label>
  <p v-else>{{ t('append.allNew') }}</p>
  <NoticeBanner v-for="(notice, at) in preview.notices" :key="at" :notice="notice" />
  <RenameList
    v-if="preview.names.came.length && preview.names.went.length"
    v-model="pairs"
    :label="t('rename.columns')"
    :names="preview.names"
  />
</template>
