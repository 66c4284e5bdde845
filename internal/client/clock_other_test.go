//go:build !linux

package client

import "time"

// workDone is only here so that the tests build. Those that open a window need Linux.
func workDone() time.Duration { return 0 }

func allWorkDone() time.Duration { return workDone() }
