const forbid = (name, from, to) => ({ name, severity: 'error', from, to })
const ENGINE_LAYERS = 'compute families terms matrix solvers models selection validation analyses'.split(' ')
// What the engine and the screens must agree on, and so is written once.
const SHARED_RULES =
  'answers clock drivers/effect-tables drivers/wishes fault finish level misses part-of-year range responses scales split target weighted words'.split(
    ' ',
  )

export default {
  forbidden: [
    forbid('renderer-stays-out-of-electron', { path: '^renderer' }, { path: '^electron' }),
    forbid('electron-stays-out-of-renderer', { path: '^electron' }, { path: '^renderer' }),
    forbid('shared-stands-alone', { path: '^shared' }, { path: '^(electron|renderer)' }),
    forbid(
      'no-node-in-the-page-or-engine',
      { path: '^(renderer|shared|electron/engine)' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'engine-is-pure-numerics',
      { path: '^electron/engine' },
      { pathNot: '^(electron/engine|shared/|node_modules/(ml-[a-z-]+|pure-rand|@stdlib)/)' },
    ),
    forbid(
      'engine-takes-only-types-and-rules-from-shared',
      { path: '^electron/engine' },
      {
        path: '^shared/',
        pathNot: `^shared/(expression/|(${SHARED_RULES.join('|')})\\.ts$)`,
        dependencyTypesNot: ['type-only'],
      },
    ),
    // Each layer imports only those before it, types included, so no circle can form between them.
    ...ENGINE_LAYERS.map((layer, index) =>
      forbid(
        `engine-layer-${layer}`,
        { path: `^electron/engine/${layer}/` },
        { path: '^electron/engine/', pathNot: `^electron/engine/(${ENGINE_LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    forbid(
      'engine-files-belong-to-a-layer',
      { path: '^electron/engine/', pathNot: `^electron/engine/(${ENGINE_LAYERS.join('|')})/` },
      {},
    ),
    forbid(
      'only-the-shell-knows-electron',
      { pathNot: '^electron/(main|preload)' },
      { path: '^node_modules/electron/', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'services-know-neither-window-nor-terminal',
      { path: '^electron', pathNot: '^electron/(main|cli)' },
      { path: '^electron/(main|cli)' },
    ),
    forbid(
      'stored-formats-take-nothing-live',
      { path: '^electron/storage/format/' },
      { pathNot: '^(electron/storage/format/|node_modules/(zod|(@types/)?better-sqlite3)/|(node:)?(zlib|crypto)$)' },
    ),
    forbid(
      'format-1-is-frozen',
      { path: '^electron/storage/format/1/' },
      { path: '^electron/storage/format/', pathNot: '^electron/storage/format/(1/|format\\.ts)' },
    ),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '/assembly/' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
}
