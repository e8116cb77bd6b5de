//go:build !gccgo && (amd64 || arm64)

package sandbox

import (
	"encoding/binary"
	"os"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
)

const hasFilter = true

// deniedCalls reach what namespaces do not separate, or hold memory that no sample would show.
var deniedCalls = []string{
	"socket", "socketpair", "add_key", "keyctl", "request_key", "io_uring_setup", "bpf", "perf_event_open", "userfaultfd",
	"memfd_create", "shmget", "msgget", "semget", "mq_open", "inotify_init1",
}

// tracingCalls would let a job take over bubblewrap's own process.
var tracingCalls = []string{"ptrace", "process_vm_writev", "pidfd_getfd"}

// openFilter returns a file with the seccomp filter of a role, in the form that bubblewrap reads.
func openFilter(role Role) (*os.File, error) {
	filter, err := assembleFilter(role)
	if err != nil {
		return nil, err
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = writer.Close() }()
	return reader, binary.Write(writer, binary.LittleEndian, filter)
}

func assembleFilter(role Role) ([]bpf.RawInstruction, error) {
	denied := seccomp.SyscallGroup{Action: seccomp.ActionErrno, Names: append([]string(nil), deniedCalls...)}
	if role != Debugger {
		denied.Names = append(denied.Names, tracingCalls...)
	}
	policy := seccomp.Policy{DefaultAction: seccomp.ActionAllow, Syscalls: []seccomp.SyscallGroup{denied}}
	rules, err := policy.Assemble()
	if err != nil {
		return nil, err
	}
	native, err := arch.GetInfo("")
	if err != nil {
		return nil, err
	}
	// The policy would allow any call made in the processor's 32-bit mode, where the numbers differ.
	const architectureOffset = 4
	nativeOnly := []bpf.Instruction{
		bpf.LoadAbsolute{Off: architectureOffset, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: uint32(native.ID), SkipTrue: 1},
		bpf.RetConstant{Val: uint32(seccomp.ActionKillProcess)},
	}
	return bpf.Assemble(append(nativeOnly, rules...))
}
