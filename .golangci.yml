version: "2"

run:
  timeout: 10m

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam

  settings:
    exhaustive:
      default-signifies-exhaustive: true

    # Every package and exported name has a doc comment, in internal too.
    revive:
      enable-default-rules: true
      rules:
        - name: exported
          arguments: [check-public-interface]

    nolintlint:
      require-explanation: true
      require-specific: true

    # Imports run one way, in the order of the table in docs/contributors/design.md.
    # Each group is denied the whole module, and then allowed what it may use. Tests may import anything.
    depguard:
      rules:
        # This is maps, and any new folder until it is given a rule of its own.
        bottom:
          list-mode: lax
          files:
            - $all
            - "!$test"
            - "!${config-path}/cmd/**"
            - "!${config-path}/content/**"
            - "!${config-path}/components/**"
            - "!${config-path}/ecs/**"
            - "!${config-path}/systems/**"
            - "!${config-path}/internal/author/**"
            - "!${config-path}/internal/cli/**"
            - "!${config-path}/internal/client/**"
            - "!${config-path}/internal/dev/**"
            - "!${config-path}/internal/format/**"
            - "!${config-path}/internal/lab/**"
            - "!${config-path}/internal/play/**"
            - "!${config-path}/internal/tavern/**"
          deny: &upward
            - {pkg: crawler/, desc: "imports run one way; see docs/contributors/design.md"}
          allow: [crawler/maps]
        format:
          list-mode: lax
          files: ["${config-path}/internal/format/**", "!${config-path}/internal/format/tiled/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/internal/format]
        content:
          list-mode: lax
          files: ["${config-path}/content/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/internal/format, crawler/content]
        components:
          list-mode: lax
          files: ["${config-path}/components/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/content, crawler/components]
        ecs:
          list-mode: lax
          files: ["${config-path}/ecs/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/content, crawler/components]
        systems:
          list-mode: lax
          files: ["${config-path}/systems/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/content, crawler/components, crawler/ecs, crawler/systems]
        tiled:
          list-mode: lax
          files: ["${config-path}/internal/format/tiled/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/internal/format, crawler/content]
        tavern:
          list-mode: lax
          files: ["${config-path}/internal/tavern/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/internal/format, crawler/content, crawler/internal/tavern]
        author:
          list-mode: lax
          files: ["${config-path}/internal/author/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/internal/format, crawler/content, crawler/internal/author]
        play:
          list-mode: lax
          files: ["${config-path}/internal/play/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/content, crawler/components, crawler/ecs, crawler/systems, crawler/internal/format, crawler/internal/tavern, crawler/internal/play]
        lab:
          list-mode: lax
          files: ["${config-path}/internal/lab/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/content, crawler/components, crawler/ecs, crawler/systems, crawler/internal/format, crawler/internal/author, crawler/internal/play, crawler/internal/lab]
        # The front ends may use all of the above, so they list what they may not.
        front-ends:
          list-mode: lax
          files: ["${config-path}/cmd/**", "${config-path}/internal/cli/**", "${config-path}/internal/client/**", "!$test"]
          deny:
            - {pkg: crawler/internal/dev, desc: nothing under dev is linked into the game}
        client:
          list-mode: lax
          files: ["${config-path}/internal/client/**", "!$test"]
          deny:
            - {pkg: crawler/internal/cli$, desc: cmd joins the command line to the window}
        windowless:
          list-mode: lax
          files: ["${config-path}/internal/cli/**", "${config-path}/internal/client/launch/**", "${config-path}/internal/client/scenery/**", "${config-path}/internal/client/words/**", "!$test"]
          deny:
            - {pkg: crawler/internal/client, desc: the command line must build and run without the window}
            - {pkg: github.com/hajimehoshi/ebiten, desc: the command line must build and run without the window}
          allow: [crawler/internal/client/launch, crawler/internal/client/scenery, crawler/internal/client/words]

        ebitengine:
          list-mode: lax
          files: ["$all", "!${config-path}/internal/client/**", "!${config-path}/internal/dev/record/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: Ebitengine stays inside internal/client and the recorder that drives it}
        donburi:
          list-mode: lax
          files: ["$all", "!${config-path}/ecs/**"]
          deny:
            - {pkg: github.com/yohamta/donburi, desc: donburi stays inside ecs}
        json:
          list-mode: lax
          files: ["$all"]
          deny:
            - {pkg: encoding/json, desc: use github.com/goccy/go-json}
        determinism:
          list-mode: lax
          files:
            - "${config-path}/maps/**"
            - "${config-path}/content/**"
            - "${config-path}/components/**"
            - "${config-path}/ecs/**"
            - "${config-path}/systems/**"
            - "${config-path}/internal/play/match/**"
            - "${config-path}/internal/play/descent/**"
            - "${config-path}/internal/play/dungeon/**"
            - "${config-path}/internal/lab/bot/**"
            - "${config-path}/internal/lab/delver/**"
            - "${config-path}/internal/lab/proof/**"
            - "!$test"
          deny:
            - {pkg: time, desc: "the rules count ticks, and never read a clock"}
            - {pkg: math/rand, desc: "roll content.Dice, which are saved with the game"}
            - {pkg: crypto/rand, desc: "roll content.Dice, which are saved with the game"}

formatters:
  enable:
    - gofmt
