<script setup lang="ts">
import { ChevronDown } from 'lucide-vue-next'
import type { Notice } from '@shared/notice'
import AppButton from './AppButton.vue'
import AppPopover from './AppPopover.vue'
import NoticeBanner from './NoticeBanner.vue'
import type { NoticeAction } from './notices'

/** Notices behind a button, which the slot labels. */
defineProps<{ notices: readonly Notice[]; actions?: (notice: Notice) => NoticeAction[] }>()
</script>

<template>
  <AppPopover v-if="notices.length">
    <template #trigger>
      <AppButton kind="quiet" small><slot /><ChevronDown /></AppButton>
    </template>
    <div class="stack notices">
      <NoticeBanner v-for="(notice, index) in notices" :key="index" :notice="notice" :actions="actions?.(notice)" />
    </div>
  </AppPopover>
</template>

<style scoped>
.notices {
  width: min(680px, 70vw);
}
</style>
