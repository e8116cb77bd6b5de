package sandbox

import (
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"bergerie/ai/internal/group"
	"bergerie/ai/internal/pipe"
	"bergerie/ai/internal/usage"
)

// Command is a program in a process group of its own, confined or not. The caller
// gives it its input and outputs, and uses the Start and Wait of this type.
type Command struct {
	*exec.Cmd
	sandbox *Sandbox
	job     Job
	// status is where bubblewrap reports on the job, and hasRun whether it has said that the job was started.
	status *pipe.Reader
	hasRun bool
	// scratch is the working directory of a job that is not confined.
	scratch string
}

// UsersOwn returns the command of a program that the user has named. It has their folder and their environment.
func UsersOwn(words []string, variables ...string) *Command {
	c := &Command{Cmd: exec.Command(words[0], words[1:]...)}
	c.Env = append(os.Environ(), variables...)
	group.Isolate(c.Cmd)
	return c
}

// Command returns the command of a job.
func (s *Sandbox) Command(job Job) *Command {
	if s == nil {
		return trusted(job)
	}
	words := s.commandLine(job, hasFilter)
	c := &Command{Cmd: exec.Command(words[0], words[1:]...), sandbox: s, job: job}
	c.Env = s.environment(job)
	c.Dir = "/"
	// With no terminal of its own, the job cannot type on the user's.
	group.Detach(c.Cmd)
	return c
}

func trusted(job Job) *Command {
	c := UsersOwn(job.Words, job.Variables...)
	c.job = job
	switch job.Role {
	case Bot:
		// A program may need these two to find its libraries.
		c.Env = append([]string{"PATH=" + os.Getenv("PATH"), "LD_LIBRARY_PATH=" + os.Getenv("LD_LIBRARY_PATH")}, job.Variables...)
	case Compiler:
		c.Dir = filepath.Join(job.Folder, job.Dir)
		// A compiler that is killed leaves its temporary files behind.
		c.Env = append(c.Env, "TMPDIR="+job.Folder, "PWD="+c.Dir)
	case Debugger:
		c.SysProcAttr = nil // It shares the user's terminal.
	}
	return c
}

// IsConfined reports whether the command runs in a sandbox, with which all its processes end.
func (c *Command) IsConfined() bool { return c.sandbox != nil }

// Start starts the command. After a success, Wait must be called.
func (c *Command) Start() (err error) {
	if c.IsConfined() {
		return c.startConfined()
	}
	if c.job.Folder != "" && c.job.Role != Compiler {
		c.scratch, err = os.MkdirTemp(filepath.Dir(c.job.Folder), "game-")
		if err != nil {
			return err
		}
		c.Dir = c.scratch
	}
	return c.Cmd.Start()
}

func (c *Command) startConfined() error {
	if c.sandbox.setpriv != "" && c.job.Role != Bot {
		if err := giveToNobody(c.job.Folder); err != nil {
			return err
		}
	}
	filter, err := openFilter(c.job.Role)
	if err != nil {
		return err
	}
	defer func() { _ = filter.Close() }()
	status, statusWriter, err := os.Pipe()
	if err != nil {
		return err
	}
	defer func() { _ = statusWriter.Close() }()
	c.ExtraFiles = []*os.File{statusWriter, filter}
	c.status = pipe.NewReader(status)
	if err := c.Cmd.Start(); err != nil {
		_ = c.status.Close()
		return err
	}
	return nil
}

func giveToNobody(folder string) error {
	return filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Lchown(path, nobody, nobody)
	})
}

// Wait waits for the program to end, and removes its working directory.
func (c *Command) Wait() error {
	err := c.Cmd.Wait()
	if c.status != nil {
		c.status.End()
		report, _ := io.ReadAll(c.status) // Without a report, the machine is blamed.
		c.hasRun = strings.Contains(string(report), `"exit-code"`)
		_ = c.status.Close()
	}
	if c.scratch != "" {
		_ = os.RemoveAll(c.scratch) // What is left goes with the folder above it.
	}
	return err
}

// FailedToSetUp reports whether a command that has ended never got as far as its job.
// The job cannot make it seem so, whatever it prints and however it exits.
func (c *Command) FailedToSetUp() bool {
	return c.IsConfined() && !c.hasRun && c.ProcessState.ExitCode() == 1
}

// Ending words how a command has ended, such as "exit status 3" or "signal: aborted".
func (c *Command) Ending() string {
	// Bubblewrap reports a signal as a shell does.
	const firstSignal, lastSignal = 128 + 1, 128 + 31
	if code := c.ProcessState.ExitCode(); c.IsConfined() && code >= firstSignal && code <= lastSignal {
		return "signal: " + syscall.Signal(code-128).String()
	}
	return c.ProcessState.String()
}

// Interrupt passes Ctrl-C on to a confined job. Any other gets it from the terminal.
func (c *Command) Interrupt() {
	if own := c.ownProcesses(usage.Read(c.Process.Pid)); len(own) > 0 {
		group.Interrupt(own[0].ID)
	}
}
