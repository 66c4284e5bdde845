package content

import "embed"

//go:embed base
var embedded embed.FS
