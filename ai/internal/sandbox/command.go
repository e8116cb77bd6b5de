package sandbox

import (
	"bufio"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"

	"bergerie/ai/internal/group"
	"bergerie/ai/internal/usage"
)

// Command is a program in a process group of its own, confined or not. The caller
// gives it its input and outputs, and uses the Start and Wait of this type.
type Command struct {
	*exec.Cmd
	sandbox *Sandbox
	job     Job
	// status has what the sandbox's shell says, and isSetUp whether it has said anything.
	status     *bufio.Reader
	statusFile *os.File
	isSetUp    bool
	// isKilled is 1 after Kill.
	isKilled int32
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
	c.status, c.statusFile = bufio.NewReader(status), status
	if err := c.Cmd.Start(); err != nil {
		_ = status.Close()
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

// Wait waits for the command to end, and removes its working directory.
func (c *Command) Wait() error {
	err := c.Cmd.Wait()
	if c.IsConfined() && c.job.Role != Bot {
		c.awaitSetUp()
		c.Close()
	}
	if c.scratch != "" {
		_ = os.RemoveAll(c.scratch) // What is left goes with the folder above it.
	}
	return err
}

// Close is to be called for a confined Bot, once it has ended and AwaitRun has returned.
func (c *Command) Close() {
	if c.statusFile != nil {
		_ = c.statusFile.Close() // It was only read.
	}
}

func (c *Command) awaitSetUp() {
	if !c.isSetUp {
		_, err := c.status.ReadString('\n')
		c.isSetUp = err == nil
	}
}

// RunRequest returns the line of input that has a confined Bot start, with a variable NAME=VALUE.
// Setting a sandbox up takes longer than a quick game, so one serves for many.
func RunRequest(variable string) string { return "\n" + runWord + " " + variable + "\n" }

// AwaitRun waits until a confined Bot has ended, and words how. It returns false if its sandbox has ended too.
func (c *Command) AwaitRun() (ending string, ok bool) {
	c.awaitSetUp()
	line, _ := c.status.ReadString('\n') // At the end of the sandbox, there is no number.
	status, err := strconv.Atoi(strings.TrimSpace(line))
	// A shell adds this to the number of a signal.
	const signalBase, lastSignal = 128, 31
	if status > signalBase && status <= signalBase+lastSignal {
		return "signal: " + syscall.Signal(status-signalBase).String(), true
	}
	return "exit status " + strconv.Itoa(status), err == nil
}

// FailedToSetUp reports whether a command that has ended never got as far as its job.
// The job cannot make it seem so, whatever it prints and however it exits.
func (c *Command) FailedToSetUp() bool { return c.IsConfined() && !c.isSetUp }

// IsAsNew reports whether a confined Bot's last run has left no process and no file, given a sample since.
func (c *Command) IsAsNew(sample usage.Sample) bool {
	if len(sample) != c.parents() || atomic.LoadInt32(&c.isKilled) == 1 {
		return false
	}
	_, files := c.scratchUse(sample)
	return files == 1 // The folder itself counts.
}

// Kill ends the command and its group.
func (c *Command) Kill() {
	atomic.StoreInt32(&c.isKilled, 1)
	if c.IsConfined() {
		// A sandbox ends with its shell. Bubblewrap is left to wait for that, since in a container nobody else may.
		if sample := usage.Read(c.Process.Pid); len(sample) >= c.parents() {
			group.KillOne(sample[c.parents()-1].ID)
			group.Continue(c.Process, nil)
			return
		}
	}
	group.Kill(c.Process)
}

// Interrupt passes Ctrl-C on to a confined job. Any other gets it from the terminal.
func (c *Command) Interrupt() {
	if own := c.ownProcesses(usage.Read(c.Process.Pid)); len(own) > 0 {
		group.Interrupt(own[0].ID)
	}
}
