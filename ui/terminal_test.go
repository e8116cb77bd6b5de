//go:build linux && !gccgo

package ui

import (
	"errors"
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
	"bergerie/ui/internal/locale"
	"bergerie/ui/internal/task"
)

const (
	enterScreen = "\x1b[?1049h"
	leaveScreen = "\x1b[?1049l"
)

// terminal is a real program on a pseudo-terminal of 80×24.
type terminal struct {
	*testing.T
	command       *exec.Cmd
	keyboard, tty *os.File
	store         save.Store
	mutex         sync.Mutex
	output        []byte
	ended         chan struct{}
}

func launch(t *testing.T, environment string, words ...string) *terminal {
	keyboard, tty, err := pty.Open()
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	// Only a file that does not block can be closed under a read.
	fd, err := unix.FcntlInt(keyboard.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil || syscall.SetNonblock(fd, true) != nil || keyboard.Close() != nil {
		t.Fatal("cannot set up the terminal:", err)
	}
	r := &terminal{T: t, command: exec.Command(words[0], words[1:]...), keyboard: os.NewFile(uintptr(fd), "pty"), tty: tty, ended: make(chan struct{})}
	r.store.Dir = t.TempDir()
	r.command.Env = append([]string{"TERM=xterm-256color", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH"), "BERGERIE_HOME=" + r.store.Dir}, strings.Fields(environment)...)
	r.command.Stdin, r.command.Stdout, r.command.Stderr = tty, tty, tty
	r.command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if r.resize(80, 24); r.command.Start() != nil {
		t.Fatal("cannot start", words)
	}
	go r.listen()
	go func() { _ = r.command.Wait(); close(r.ended) }()
	t.Cleanup(func() { _, _, _ = r.command.Process.Kill(), r.keyboard.Close(), tty.Close(); <-r.ended })
	return r
}

func (r *terminal) listen() {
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

func (r *terminal) resize(columns, rows uint16) {
	if err := pty.Setsize(r.tty, &pty.Winsize{Cols: columns, Rows: rows}); err != nil {
		r.Fatal(err)
	}
}

func (r *terminal) types(keys string) *terminal {
	if _, err := r.keyboard.WriteString(keys); err != nil {
		r.Fatal(err)
	}
	return r
}

// awaits returns the output up to a text, and forgets that much of it.
func (r *terminal) awaits(text string) string {
	r.Helper()
	for start := time.Now(); ; time.Sleep(time.Millisecond) {
		r.mutex.Lock()
		before, after, found := strings.Cut(string(r.output), text)
		if found {
			r.output = []byte(after)
		}
		if r.mutex.Unlock(); found {
			return before + text
		} else if time.Since(start) > hung/4 {
			r.Fatalf("%q never came; got %q", text, before)
		}
	}
}

func (r *terminal) exits(status int) {
	r.Helper()
	select {
	case <-r.ended:
	case <-time.After(hung / 4):
		r.Fatal("the program is still running")
	}
	if got := r.command.ProcessState.ExitCode(); got != status {
		r.Errorf("exit status %d, want %d", got, status)
	}
}

func (r *terminal) isRestored() {
	r.Helper()
	r.awaits(leaveScreen)
	for start := time.Now(); ; time.Sleep(time.Millisecond) {
		control, _ := r.keyboard.SyscallConn()
		var modes *unix.Termios
		_ = control.Control(func(fd uintptr) { modes, _ = unix.IoctlGetTermios(int(fd), unix.TCGETS) })
		if modes != nil && modes.Lflag&unix.ECHO != 0 && modes.Lflag&unix.ICANON != 0 {
			return
		} else if time.Since(start) > hung/4 {
			r.Fatal("the terminal is left raw")
		}
	}
}

func (r *terminal) hasKept(plies int) {
	r.Helper()
	if kept := r.store.Unfinished(); len(kept) != 1 || kept[0].Err != nil || kept[0].Plies < plies {
		r.Errorf("kept %+v, want %d plies", kept, plies)
	}
}

// TestOnARealTerminal builds the program once for all its cases.
func TestOnARealTerminal(t *testing.T) {
	skipIfShort(t)
	program := filepath.Join(t.TempDir(), "bergerie")
	if out, err := exec.Command("go", "build", "-o", program, "bergerie/cmd/bergerie").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for name, test := range map[string]func(*testing.T, string){
		"signals": testSignals, "kill": testKill, "closing": testClosing, "suspend": testSuspend,
		"bytes": testBytesSent, "terminals": testOldTerminals, "refusals": testRefusals,
	} {
		test := test
		t.Run(name, func(t *testing.T) { test(t, program) })
	}
}

func afterOneMove(t *testing.T, program string) *terminal {
	r := launch(t, "", program, "--play", "both")
	r.awaits("quit")
	r.types("9").awaits("e1-f2")
	return r
}

func testSignals(t *testing.T, program string) {
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		r := afterOneMove(t, program)
		if err := r.command.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		r.exits(0)
		r.isRestored()
		r.hasKept(1)
	}
}

func testKill(t *testing.T, program string) {
	r := afterOneMove(t, program)
	r.types("1919").awaits("g3-h4")
	if err := r.command.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	r.exits(-1)
	r.hasKept(4)
}

func testClosing(t *testing.T, program string) {
	r := afterOneMove(t, program)
	if err := r.keyboard.Close(); err != nil {
		t.Fatal(err)
	}
	select {
	case <-r.ended:
		r.hasKept(1)
	case <-time.After(hung / 4):
		t.Error("the program outlives its terminal")
	}
}

func testSuspend(t *testing.T, program string) {
	r := launch(t, "", "bash", "-mc", program+" --play both; echo shell is back; read line; fg; echo status $?")
	r.awaits("quit")
	r.types("9").awaits("e1-f2")
	r.types("\x1a").isRestored()
	r.awaits("shell is back")
	r.resize(120, 40)
	r.types("\n").awaits(enterScreen)
	r.awaits("e1-f2")
	r.awaits("@o.o@") // the lamb, at its larger size
	r.types("q").awaits("status 0")
}

// takes returns all that arrives within some time. A slow machine can only make it less.
func (r *terminal) takes(wait time.Duration) string {
	time.Sleep(wait)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	output := string(r.output)
	r.output = nil
	return output
}

func testBytesSent(t *testing.T, program string) {
	r := launch(t, "", program, "--play", "both")
	r.awaits("or 7 9 1 3.")
	for i, move := range strings.Fields("e1-f2 b8-a7 f2-e3 h8-g7 e3-d4") {
		r.types(":" + move).takes(100 * time.Millisecond)
		sent := r.types("\r").awaits(move) + r.takes(100*time.Millisecond)
		if t.Logf("move %d: %d bytes", i+1, len(sent)); len(sent) >= 2000 {
			t.Errorf("%d bytes for %s: %q", len(sent), move, sent)
		}
	}
	r.takes(time.Second)
	if sent := r.takes(time.Second); sent != "" {
		t.Errorf("an idle screen sent %q", sent)
	}
}

func testOldTerminals(t *testing.T, program string) {
	for environment, word := range map[string]string{
		"TERM=vt100 LANG=C": "Enter", "TERM=sun-color LANG=fr": "Entree", "TERM=linux LANG=fr_FR.UTF-8": "Entrée",
		"LANG=fr_FR.ISO8859-1": "Entr\xe9e", "LANG=fr_FR.ISO-8859-15@euro": "Entr\xe9e", "LANG=fr_FR.KOI8-R": "Entree",
	} {
		r := launch(t, environment, program)
		r.awaits(word)
		r.types("q").exits(0)
	}
	r := launch(t, "NO_COLOR=1", program)
	if sent := r.awaits("play the machine"); strings.Contains(sent, "8;5;") {
		t.Errorf("NO_COLOR is not honoured: %q", sent)
	}
}

func testRefusals(t *testing.T, program string) {
	for _, name := range []string{"", "dumb", "no-such-terminal"} {
		r := launch(t, "TERM="+name, program)
		if r.exits(1); strings.Count(r.awaits("export TERM=xterm\r\n"), "\n") != 1 {
			t.Errorf("TERM=%s: more than one line", name)
		}
	}
	command := exec.Command(program)
	command.Env = []string{"TERM=xterm", "BERGERIE_HOME=" + t.TempDir()}
	if out, err := command.CombinedOutput(); !errors.As(err, new(*exec.ExitError)) || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "needs a terminal") {
		t.Errorf("with no terminal: %v, %q", err, out)
	}
}

// The real program has no way to make a worker panic, so this one runs the real screen in the test's own binary.
func TestAPanicInAWorkerRestoresTheTerminal(t *testing.T) {
	if os.Getenv("PANIC") == "" {
		r := launch(t, "PANIC=yes", os.Args[0], "-test.run="+t.Name())
		r.awaits("quit")
		r.types("9").exits(1)
		r.isRestored()
		r.awaits("internal error: on purpose")
		r.hasKept(1)
		return
	}
	screen, err := openTerminal()
	if err != nil {
		t.Fatal(err)
	}
	s, err := newShell(screen, locale.Locale{}, Options{Store: save.UserStore(), Game: lambGame(t, 8)})
	if err != nil {
		t.Fatal(err)
	}
	s.Runner.Start(func(*task.Job) func() {
		for len(s.Store.Unfinished()) == 0 {
			time.Sleep(time.Millisecond)
		}
		panic("on purpose")
	})
	t.Error(s.Run())
}
