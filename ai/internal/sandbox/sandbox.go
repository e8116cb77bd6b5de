// Package sandbox runs a student's code, and the compiler that reads it, away from the user's files, the network and
// other processes.
//
// Bubblewrap does the confining, and prlimit sets the kernel's limits. This package says what a job may see
// (toolchain.go), writes their command line (sandbox.go), and starts it (command.go). Since the kernel only makes a call
// fail, the limits are also checked on samples, which tell the cause of a forfeit (limits.go).
package sandbox

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strconv"

	"bergerie/ai/internal/usage"
	"bergerie/board"
)

// Reasons why nothing can be confined.
const (
	errNotLinux  board.Message = "submissions can be confined only on Linux: run them there, or pass --trust to run them with your own rights"
	errNoProgram board.Message = "%s is needed to confine submissions: install the package %s, or pass --trust to run them with your own rights"
	errNoSamples board.Message = "this kernel does not list a process's children, so submissions cannot be held to their limits: use another machine, or pass --trust to run them with your own rights"
	// ErrSetUp is the machine's fault, and never a submission's.
	ErrSetUp board.Message = "bubblewrap cannot confine submissions here: %s\nIt takes version 0.8 or later, and user namespaces that are allowed. --trust runs them with your own rights instead."
)

// These are where a confined job finds its own folder, and an empty one that it may write in.
const (
	ownFolder     = "/submission"
	scratchFolder = "/tmp"
)

// Sandbox confines jobs. A nil one runs them with the user's rights.
type Sandbox struct {
	bwrap, prlimit string
	// setpriv is set for root alone.
	setpriv   string
	toolchain toolchain
}

// Find returns the sandbox of this machine. Whether bubblewrap is allowed to work shows only when a job is run.
func Find() (*Sandbox, error) {
	if runtime.GOOS != "linux" {
		return nil, errNotLinux
	}
	s := &Sandbox{toolchain: systemToolchain()}
	var err error
	s.bwrap, err = s.findProgram("bwrap", "bubblewrap")
	if err != nil {
		return nil, err
	}
	s.prlimit, err = s.findProgram("prlimit", "util-linux")
	if err != nil {
		return nil, err
	}
	if !usage.IsAvailable() {
		return nil, errNoSamples
	}
	if os.Geteuid() == 0 {
		s.setpriv, err = s.findProgram("setpriv", "util-linux")
	}
	return s, err
}

func (s *Sandbox) findProgram(name, systemPackage string) (string, error) {
	program, err := exec.LookPath(name)
	if err != nil {
		return "", errNoProgram.With(name, systemPackage)
	}
	program, err = filepath.Abs(program)
	s.toolchain = s.toolchain.with(program)
	return program, err
}

// With returns a sandbox that also shows a program, given by its absolute path, and the toolchain that it is a part of.
func (s *Sandbox) With(program string) *Sandbox {
	if s == nil {
		return nil
	}
	wider := *s
	wider.toolchain = s.toolchain.with(program)
	return &wider
}

// Path returns the path by which a job reaches a file of its folder.
func (s *Sandbox) Path(folder, name string) string {
	if s == nil {
		return filepath.Join(folder, name)
	}
	return path.Join(ownFolder, name)
}

// Role is what a job does, which decides what it sees and what it may use.
type Role int

// The roles.
const (
	// Bot reads its folder, and works in an empty one. If it is confined, it starts at each RunRequest.
	Bot Role = iota
	// Compiler writes in its folder.
	Compiler
	// Debugger is a Bot that may trace its children.
	Debugger
)

// Job is a program to run.
type Job struct {
	Role  Role
	Words []string
	// Folder is the absolute path of the one folder of the user's that the job sees.
	Folder string
	// Dir is the part of Folder in which a Compiler works.
	Dir string
	// Variables, each NAME=VALUE, are added to the environment.
	Variables []string
}

// Program is a submission that has been compiled, with the sandbox that it runs in.
type Program struct {
	Sandbox *Sandbox
	// Folder is an absolute path, and Name the program's file in it.
	Folder, Name string
}

// Path returns the path by which a job starts the program.
func (p Program) Path() string { return p.Sandbox.Path(p.Folder, p.Name) }

// filterFile is the number of the file from which bubblewrap reads the seccomp filter.
const filterFile = "4"

// A shell is the first process of a sandbox, where no signal from inside can end it. On file 3, which no job
// inherits, it says that the sandbox is set up, and then the exit status of each run. Its own messages are dropped.
const (
	scriptStart = `exec 4>&2 2>/dev/null; echo >&3; run() { (exec "$@" 2>&4 3>&- 4>&-); }; `
	runOnce     = scriptStart + `run "$@"`
	// runOnDemand passes over any line that the last run has left unread.
	runOnDemand = scriptStart + `while read -r word variable; do
		if [ "$word" = ` + runWord + ` ]; then export "$variable"; run "$@"; echo $? >&3; fi
	done`
	runWord = "run"
)

// commandLine returns the words that run a job confined.
func (s *Sandbox) commandLine(job Job, hasFilter bool) []string {
	limits := limitsOf(job.Role)
	words := []string{s.bwrap, "--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent", "--as-pid-1"}
	words = append(words, "--hostname", "bergerie")
	if hasFilter {
		words = append(words, "--seccomp", filterFile)
	}
	// The folder is larger than its limit, so that a job is seen to pass that.
	words = append(words, "--size", strconv.FormatInt(2*limits.files, 10), "--tmpfs", scratchFolder)
	words = append(words, s.toolchain.mounts(job.Role)...)
	for _, device := range []string{"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"} {
		words = append(words, "--dev-bind", device, device)
	}
	switch job.Role {
	case Bot:
		words = append(words, "--ro-bind", job.Folder, ownFolder, "--chdir", scratchFolder)
	case Compiler:
		words = append(words, "--bind", job.Folder, ownFolder, "--chdir", s.Path(job.Folder, job.Dir))
	case Debugger:
		words = append(words, "--ro-bind", job.Folder, ownFolder, "--chdir", scratchFolder, "--proc", "/proc")
	}
	words = append(words, "--remount-ro", "/", "--", s.prlimit)
	words = append(words, limits.prlimitOptions()...)
	script := runOnce
	if job.Role == Bot {
		script = runOnDemand
	}
	words = append(words, "/bin/sh", "-c", script, "sh")
	words = append(words, job.Words...)
	if s.setpriv != "" {
		return append(s.asNobody(job), words...)
	}
	return words
}

// nobody is the user and the group that root's jobs run as.
const nobody = 65534

// asNobody returns the words that give up root, whose processes the kernel does not count.
// They first mount what the job needs, since the folders above it may be closed to others.
func (s *Sandbox) asNobody(job Job) []string {
	words := []string{s.bwrap, "--die-with-parent", "--dir", scratchFolder, "--dev-bind", "/dev", "/dev", "--bind", "/proc", "/proc"}
	for _, place := range append(s.toolchain.places(job.Role), job.Folder) {
		words = append(words, "--dir", filepath.Dir(place))
	}
	words = append(words, s.toolchain.mounts(job.Role)...)
	words = append(words, "--bind", job.Folder, job.Folder)
	id := strconv.Itoa(nobody)
	return append(words, "--", s.setpriv, "--reuid", id, "--regid", id, "--clear-groups")
}

// environment returns the variables of a confined job. None of them is the user's.
func (s *Sandbox) environment(job Job) []string {
	// The C library would set addresses aside for each core, and a limit would then depend on the machine.
	const fewArenas = "MALLOC_ARENA_MAX=2"
	bare := []string{"PATH=" + s.toolchain.searchPath(), "HOME=" + scratchFolder, "TMPDIR=" + scratchFolder, fewArenas}
	return append(bare, job.Variables...)
}
