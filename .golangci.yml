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

    # Imports run one way:
    #   maps <- content <- components <- ecs <- systems <- match <- bot, balance, store <- client, cli
    # Each layer is denied the whole module, and then allowed what lies below it.
    depguard:
      rules:
        maps:
          list-mode: lax
          files: ["${config-path}/maps/**", "!$test"]
          deny: &upward
            - {pkg: crawler/, desc: "imports run one way; see .golangci.yml"}
        readers:
          list-mode: lax
          files: ["${config-path}/internal/format/jsonfile/**", "${config-path}/internal/format/audiofile/**", "${config-path}/internal/format/pack/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/internal/format/jsonfile, crawler/internal/format/audiofile]
        content:
          list-mode: lax
          files: ["${config-path}/content/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/internal/format/jsonfile, crawler/internal/format/pack]
        components:
          list-mode: lax
          files: ["${config-path}/components/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/content]
        work:
          list-mode: lax
          files: ["${config-path}/internal/work/**", "!$test"]
          deny: *upward
          allow: [crawler/components]
        ecs:
          list-mode: lax
          files: ["${config-path}/ecs/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/content, crawler/components, crawler/internal/work]
        systems:
          list-mode: lax
          files: ["${config-path}/systems/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/content, crawler/components, crawler/ecs, crawler/internal/work]
        match:
          list-mode: lax
          files: ["${config-path}/internal/play/match/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/content, crawler/components, crawler/ecs, crawler/systems, crawler/internal/format/jsonfile]
        tiled:
          list-mode: lax
          files: ["${config-path}/internal/format/tiled/**", "!$test"]
          deny: *upward
          allow: [crawler/maps, crawler/content, crawler/internal/format/jsonfile, crawler/internal/format/pack, crawler/internal/client/scenery]
        front-ends:
          list-mode: lax
          files: ["$all", "!${config-path}/cmd/**", "!${config-path}/internal/client/**", "!${config-path}/internal/cli/**", "!${config-path}/internal/dev/release/**"]
          deny:
            - {pkg: crawler/internal/cli$, desc: only cmd imports the command line}
            - {pkg: crawler/internal/client, desc: only cmd imports the window}
        cli:
          list-mode: lax
          files: ["${config-path}/internal/cli/**"]
          deny:
            - {pkg: crawler/internal/client, desc: cmd joins the command line to the window}
        client:
          list-mode: lax
          files: ["${config-path}/internal/client/**", "!$test"]
          deny:
            - {pkg: crawler/internal/cli$, desc: cmd joins the command line to the window}

        ebitengine:
          list-mode: lax
          files: ["$all", "!${config-path}/internal/client/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: Ebitengine stays inside internal/client}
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
            - "${config-path}/internal/work/**"
            - "${config-path}/ecs/**"
            - "${config-path}/systems/**"
            - "${config-path}/internal/play/match/**"
            - "${config-path}/internal/lab/bot/**"
            - "!$test"
          deny:
            - {pkg: time, desc: "the rules count ticks, and never read a clock"}
            - {pkg: math/rand, desc: "roll content.Dice, which are saved with the game"}
            - {pkg: crypto/rand, desc: "roll content.Dice, which are saved with the game"}

formatters:
  enable:
    - gofmt
