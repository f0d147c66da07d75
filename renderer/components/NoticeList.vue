<script setup lang="ts">
import { ChevronDown } from 'lucide-vue-next'
import { computed } from 'vue'
import type { Notice } from '@shared/notice'
import { t } from '@shared/wording'
import AppButton from './AppButton.vue'
import AppPopover from './AppPopover.vue'
import NoticeBanner from './NoticeBanner.vue'
import { inOrder, type NoticeAction } from './notices'

/** Shows the worst notice, with the others one click away. */
const props = defineProps<{ notices: readonly Notice[]; actions?: (notice: Notice) => NoticeAction[] }>()
const ordered = computed(() => inOrder(props.notices))
</script>

<template>
  <NoticeBanner v-if="ordered.length" :notice="ordered[0]" :actions="actions?.(ordered[0])">
    <AppPopover v-if="ordered.length > 1">
      <template #trigger>
        <AppButton kind="quiet" small>{{ t('notices.more', { count: ordered.length - 1 }) }}<ChevronDown /></AppButton>
      </template>
      <div class="stack others">
        <NoticeBanner
          v-for="(notice, index) in ordered.slice(1)"
          :key="index"
          :notice="notice"
          :actions="actions?.(notice)"
        />
      </div>
    </AppPopover>
  </NoticeBanner>
</template>

<style scoped>
.others {
  width: min(680px, 70vw);
}
</style>
