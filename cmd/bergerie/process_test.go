//go:build linux && !gccgo

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is how long a test waits for what must happen, on however busy a machine.
const patience = 30 * time.Second

// process is the real program, in a folder of its own that is also its store.
type process struct {
	*testing.T
	*exec.Cmd
	ended chan struct{}
}

func buildProgram(t *testing.T) string {
	need(t, "go")
	program := filepath.Join(t.TempDir(), "bergerie")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

// newProcess has an input that never comes, and writes to the files out and err.
func newProcess(t *testing.T, program, line string, more ...string) *process {
	p := &process{T: t, Cmd: exec.Command(program, append(strings.Fields(line), more...)...), ended: make(chan struct{})}
	p.Dir = t.TempDir()
	p.Env = []string{"PATH=" + os.Getenv("PATH"), "BERGERIE_HOME=" + p.Dir}
	p.Stdin, p.Stdout, p.Stderr = p.fifo("in"), p.open("out"), p.open("err")
	return p
}

func (p *process) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *process) open(name string) *os.File {
	file, err := os.OpenFile(filepath.Join(p.Dir, name), os.O_RDWR|os.O_CREATE, 0o644)
	p.must(err)
	p.Cleanup(func() { _ = file.Close() })
	return file
}

func (p *process) makeFIFO(name string) {
	path := filepath.Join(p.Dir, name)
	p.must(os.MkdirAll(filepath.Dir(path), 0o755))
	p.must(syscall.Mkfifo(path, 0o644))
}

func (p *process) fifo(name string) *os.File {
	p.makeFIFO(name)
	return p.open(name)
}

// fullPipe returns an output on which any write blocks.
func (p *process) fullPipe() *os.File {
	pipe := p.fifo("full")
	// This other end does not block, so it tells when the pipe is full.
	filler, err := syscall.Open(pipe.Name(), syscall.O_WRONLY|syscall.O_NONBLOCK|syscall.O_CLOEXEC, 0)
	p.must(err)
	for err == nil {
		_, err = syscall.Write(filler, make([]byte, 4096))
	}
	if !errors.Is(err, syscall.EAGAIN) {
		p.Fatal(err)
	}
	p.must(syscall.Close(filler))
	return pipe
}

func (p *process) read(name string) string {
	content, _ := os.ReadFile(filepath.Join(p.Dir, name))
	return string(content)
}

func (p *process) await(what string, done func() bool) {
	p.Helper()
	for start := time.Now(); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > patience {
			p.Fatalf("waited in vain for %s; standard error has %q", what, p.read("err"))
		}
	}
}

func (p *process) start() {
	p.must(p.Start())
	go func() {
		_ = p.Wait()
		close(p.ended)
	}()
	p.Cleanup(func() {
		_ = p.Process.Kill()
		<-p.ended
	})
}

// settle waits until the program is well into main: it has worked for a while, or has long had nothing to do.
func (p *process) settle() {
	const busyTicks, idlePolls = 30, 60
	idle := 0
	p.await("the program to start", func() bool {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", p.Process.Pid))
		idle++
		ticks := 0
		for _, thread := range threads {
			stat, _ := os.ReadFile(thread)
			fields := strings.Fields(string(stat))
			if len(fields) < 14 {
				continue
			}
			if fields[2] != "S" {
				idle = 0
			}
			used, _ := strconv.Atoi(fields[13])
			ticks += used
		}
		return ticks >= busyTicks || idle >= idlePolls
	})
}

// stop sends a signal, and expects the program to fail. It logs how long that took.
func (p *process) stop(signal syscall.Signal) {
	p.Helper()
	start := time.Now()
	p.must(p.Process.Signal(signal))
	select {
	case <-p.ended:
	case <-time.After(patience):
		p.Fatalf("still running after %v", signal)
	}
	p.Logf("ended %v after %v", time.Since(start).Round(time.Millisecond), signal)
	if p.ProcessState.ExitCode() != exitFailed {
		p.Errorf("%v; standard error has %q", p.ProcessState, p.read("err"))
	}
}

func (p *process) saidInterrupted() {
	p.Helper()
	if said := p.read("err"); strings.Count(said, "bergerie: interrupted\n") != 1 {
		p.Errorf("standard error has %q", said)
	}
}
