appId: app.lariat.desktop
copyright: Copyright © The Lariat maintainers
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: packaging
  output: dist
icon: packaging/icon.png
publish: null

files:
  - out/{main,preload,renderer}/**
  - '!out/main/.cached'
  - '!node_modules/better-sqlite3/{deps,src,binding.gyp}'
  - '!node_modules/node-addon-api'
extraResources:
  - LICENSE
  - { from: out/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }
# better-sqlite3 ships N-API binaries.
npmRebuild: false

# docs/privacy.md says why two of these stay on.
electronFuses:
  runAsNode: true
  enableNodeCliInspectArguments: true
  enableNodeOptionsEnvironmentVariable: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - { ext: lariat, name: Lariat project, description: Lariat project, role: Editor, rank: Owner }

win:
  target: nsis
nsis:
  oneClick: false
  # electron-builder registers file types only for all users.
  perMachine: true

mac:
  target: { target: dmg, arch: [arm64, x64] }
  category: public.app-category.productivity
  fileAssociations:
    - { ext: [csv, tsv, xlsx, xls, ods, parquet], name: Table, role: Viewer, rank: Alternate }

# scripts/package/linux.js makes the .deb and the .tar.gz from this folder.
linux:
  target: dir
  executableName: lariat
  extraFiles:
    - { from: packaging/linux/lariat.sh, to: bin/lariat }
