package client

import (
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

// workDone returns the processor time that this goroutine's thread has had, which a busy
// machine does not stretch. From the first call on, the goroutine keeps to that thread.
func workDone() time.Duration {
	const threadClock = 3
	runtime.LockOSThread()
	return readClock(threadClock)
}

// allWorkDone returns the processor time of the whole process.
func allWorkDone() time.Duration {
	const processClock = 2
	return readClock(processClock)
}

func readClock(clock uintptr) time.Duration {
	var now syscall.Timespec
	_, _, _ = syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, clock, uintptr(unsafe.Pointer(&now)), 0)
	return time.Duration(now.Nano())
}
