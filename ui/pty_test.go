//go:build linux && !gccgo

package ui

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"bergerie/save"
)

const (
	enterScreen = "\x1b[?1049h"
	leaveScreen = "\x1b[?1049l"
)

// pseudoTerminal is a real program on a pseudo-terminal of 80×24.
type pseudoTerminal struct {
	*testing.T
	command       *exec.Cmd
	keyboard, tty *os.File
	store         save.Store
	mutex         sync.Mutex
	output        []byte
	ended         chan struct{}
}

func launch(t *testing.T, environment string, words ...string) *pseudoTerminal {
	keyboard, tty, err := pty.Open()
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	// Only a file that does not block can be closed under a read.
	fd, err := unix.FcntlInt(keyboard.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil || syscall.SetNonblock(fd, true) != nil || keyboard.Close() != nil {
		t.Fatal("cannot set up the terminal:", err)
	}
	r := &pseudoTerminal{T: t, keyboard: os.NewFile(uintptr(fd), "pty"), tty: tty, ended: make(chan struct{})}
	r.command = exec.Command(words[0], words[1:]...)
	r.store.Dir = t.TempDir()
	r.command.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH"), "BERGERIE_HOME=" + r.store.Dir}
	r.command.Env = append(r.command.Env, strings.Fields(environment)...)
	r.command.Stdin, r.command.Stdout, r.command.Stderr = tty, tty, tty
	r.command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	r.resize(80, 24)
	if r.command.Start() != nil {
		t.Fatal("cannot start", words)
	}
	go r.listen()
	go func() { _ = r.command.Wait(); close(r.ended) }()
	t.Cleanup(func() { _, _, _ = r.command.Process.Kill(), r.keyboard.Close(), tty.Close(); <-r.ended })
	return r
}

func (r *pseudoTerminal) listen() {
	for buffer := make([]byte, 4096); ; {
		n, err := r.keyboard.Read(buffer)
		if err != nil {
			return
		}
		r.mutex.Lock()
		r.output = append(r.output, buffer[:n]...)
		r.mutex.Unlock()
	}
}

func (r *pseudoTerminal) resize(columns, rows uint16) {
	if err := pty.Setsize(r.tty, &pty.Winsize{Cols: columns, Rows: rows}); err != nil {
		r.Fatal(err)
	}
}

func (r *pseudoTerminal) types(keys string) *pseudoTerminal {
	if _, err := r.keyboard.WriteString(keys); err != nil {
		r.Fatal(err)
	}
	return r
}

// eventually polls a condition, and reports whether it came to hold before the program must be taken for hung.
func eventually(holds func() bool) bool {
	for start := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(start) > hung/8 {
			return false
		}
	}
	return true
}

// awaits returns the output up to a text, and forgets that much of it.
func (r *pseudoTerminal) awaits(text string) string {
	r.Helper()
	var got string
	hasCome := func() bool {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		before, after, found := strings.Cut(string(r.output), text)
		got = before
		if found {
			r.output = []byte(after)
		}
		return found
	}
	if !eventually(hasCome) {
		r.Fatalf("%q never came; got %q", text, got)
	}
	return got + text
}

func (r *pseudoTerminal) exits(status int) {
	r.Helper()
	select {
	case <-r.ended:
	case <-time.After(hung / 8):
		r.Fatal("the program is still running")
	}
	if got := r.command.ProcessState.ExitCode(); got != status {
		r.Errorf("exit status %d, want %d", got, status)
	}
}

func (r *pseudoTerminal) isRestored() {
	r.Helper()
	r.awaits(leaveScreen)
	isCooked := func() bool {
		control, _ := r.keyboard.SyscallConn()
		var modes *unix.Termios
		_ = control.Control(func(fd uintptr) { modes, _ = unix.IoctlGetTermios(int(fd), unix.TCGETS) })
		return modes != nil && modes.Lflag&unix.ECHO != 0 && modes.Lflag&unix.ICANON != 0
	}
	if !eventually(isCooked) {
		r.Fatal("the terminal is left raw")
	}
}

func (r *pseudoTerminal) hasKept(plies int) {
	r.Helper()
	if kept := r.store.Unfinished(); len(kept) != 1 || kept[0].Err != nil || kept[0].Plies < plies {
		r.Errorf("kept %+v, want %d plies", kept, plies)
	}
}

// endsWithItsTerminal closes the terminal, and expects the program to end with its one move kept.
func (r *pseudoTerminal) endsWithItsTerminal() {
	r.Helper()
	if err := r.keyboard.Close(); err != nil {
		r.Fatal(err)
	}
	select {
	case <-r.ended:
		r.hasKept(1)
	case <-time.After(hung / 4):
		r.Error("the program outlives its terminal")
	}
}

func build(t *testing.T, flags ...string) string {
	program := filepath.Join(t.TempDir(), "bergerie")
	args := append(append([]string{"build", "-o", program}, flags...), "bergerie/cmd/bergerie")
	if out, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}
