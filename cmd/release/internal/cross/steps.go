package cross

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// While a tool is built, its folder has these two beside what is installed. They are removed at the end.
const (
	sourceFolder = "source"
	buildFolder  = "build"
)

// ErrInterrupted is the error of a build whose context has ended.
var ErrInterrupted = errors.New("interrupted")

// installStep is the name of the last step.
const installStep = "install"

// progressPeriod is how often a long step says how far it has got.
const progressPeriod = 30 * time.Second

// step is a part of a tool's build. It is repeated until it has succeeded once.
type step struct {
	name string
	// It has an action, or else a command.
	action  func() error
	command []string
	// freshFolder, if not empty, is emptied first, and the command runs there. Otherwise it goes on in buildFolder.
	freshFolder string
}

func unpackStep(tarball string) step {
	command := []string{"tar", "-xf", tarball, "--strip-components=1", "--no-same-owner"}
	return step{name: "unpack", command: command, freshFolder: sourceFolder}
}

func configureStep(options []string) step {
	command := append([]string{"bash", "../" + sourceFolder + "/configure"}, options...)
	return step{name: "configure", command: command, freshFolder: buildFolder}
}

// builder runs steps.
type builder struct {
	ctx      context.Context
	progress io.Writer
	// lock is inherited by each command, which may outlive this program.
	lock *os.File
	// path, if not empty, is a folder to put first in PATH.
	path string
}

func stampOf(dir, stepName string) string {
	return filepath.Join(dir, "done-"+strings.ReplaceAll(stepName, " ", "-"))
}

func isDone(dir, stepName string) bool { return exists(stampOf(dir, stepName)) }

// run takes a tool through the steps that it has not been through.
func (b builder) run(tool, dir string, steps []step) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for i, s := range steps {
		if isDone(dir, s.name) {
			continue
		}
		title := fmt.Sprintf("%s, step %d of %d: %s", tool, i+1, len(steps), s.name)
		_, _ = fmt.Fprintln(b.progress, title)
		if err := b.do(title, dir, s); err != nil {
			return fmt.Errorf("%s: %w\nThe same command goes on from this step", title, err)
		}
		if err := os.WriteFile(stampOf(dir, s.name), nil, 0o644); err != nil {
			return err
		}
	}
	if err := os.RemoveAll(filepath.Join(dir, sourceFolder)); err != nil {
		return err
	}
	return os.RemoveAll(filepath.Join(dir, buildFolder))
}

func (b builder) do(title, dir string, s step) error {
	if s.action != nil {
		return s.action()
	}
	command := exec.Command(s.command[0], s.command[1:]...)
	command.Dir, command.Env = filepath.Join(dir, buildFolder), b.environment()
	if s.freshFolder != "" {
		command.Dir = filepath.Join(dir, s.freshFolder)
		if err := os.RemoveAll(command.Dir); err != nil {
			return err
		}
		if err := os.Mkdir(command.Dir, 0o755); err != nil {
			return err
		}
	}
	log, err := os.Create(filepath.Join(dir, "log"))
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	command.Stdout, command.Stderr, command.ExtraFiles = log, log, []*os.File{b.lock}
	isolate(command)
	err = b.await(title, command)
	if err != nil && b.ctx.Err() == nil {
		return fmt.Errorf("%w\n%s\nThe whole log is %s", err, firstErrors(log.Name()), log.Name())
	}
	return err
}

// environment has none of the user's settings for compilers, which are meant for this machine's programs.
func (b builder) environment() []string {
	path := os.Getenv("PATH")
	if b.path != "" {
		path = b.path + ":" + path
	}
	bash, _ := exec.LookPath("bash") // checkHost has found it, since libgo's scripts need it.
	// The tools themselves are little optimised, since building them takes longer than all that they will compile.
	return []string{
		"PATH=" + path, "TMPDIR=" + os.TempDir(), "LC_ALL=C", "CONFIG_SHELL=" + bash, "CFLAGS=-O1", "CXXFLAGS=-O1",
		"CFLAGS_FOR_TARGET=-O2 -g", "CXXFLAGS_FOR_TARGET=-O2 -g",
	}
}

// await runs a command, and shows that it is getting on. An interruption goes to make, which then removes what is half written.
func (b builder) await(title string, command *exec.Cmd) error {
	if err := command.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	started, ticker := time.Now(), time.NewTicker(progressPeriod)
	defer ticker.Stop()
	for {
		select {
		case err := <-ended:
			return err
		case <-b.ctx.Done():
			terminate(command.Process)
			<-ended //nolint:errcheck // it only says that the command was ended
			return ErrInterrupted
		case <-ticker.C:
			elapsed := time.Since(started).Round(time.Second)
			_, _ = fmt.Fprintf(b.progress, "  %s: %v, %d objects so far\n", title, elapsed, countObjects(command.Dir))
		}
	}
}

func countObjects(dir string) (count int) {
	_ = filepath.WalkDir(dir, func(name string, _ fs.DirEntry, _ error) error {
		if filepath.Ext(name) == ".o" {
			count++
		}
		return nil // Files come and go during a build.
	})
	return count
}

// firstErrors returns the first lines of a log that tell of an error, or else its last ones.
func firstErrors(logPath string) string {
	const count = 10
	content, _ := os.ReadFile(logPath) // Its path is shown in any case.
	lines := strings.Split(strings.TrimSpace(string(content)), "\n")
	var found []string
	for _, line := range lines {
		if (strings.Contains(line, "error: ") || strings.Contains(line, "*** [")) && len(found) < count {
			found = append(found, line)
		}
	}
	if len(found) > 0 {
		return strings.Join(found, "\n")
	}
	if len(lines) > count {
		lines = lines[len(lines)-count:]
	}
	return strings.Join(lines, "\n")
}
