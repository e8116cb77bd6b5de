package arena

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"bergerie/ai/internal/group"
	"bergerie/ai/internal/pipe"
	"bergerie/ai/internal/sandbox"
)

var processCount int32

// process is a running program with its pipes. The pipes are its own, not exec's,
// so that waiting for it never waits for children that still hold them.
type process struct {
	command        *sandbox.Command
	input          *os.File
	output, errors *pipe.Reader
	// mark is a variable of its environment, and so of its children's. A confined program needs none.
	mark string
	// exited is closed when the program has ended, and ended when its children have been ended too.
	exited, ended chan struct{}
	errorTail     *tail
}

func startProcess(command *sandbox.Command, onLine lineHandler) (*process, error) {
	p := &process{command: command, exited: make(chan struct{}), ended: make(chan struct{})}
	if !command.IsConfined() {
		p.mark = fmt.Sprint(markPrefix, atomic.AddInt32(&processCount, 1))
		command.Env = append(command.Env, p.mark)
	}
	var ends [3][2]*os.File
	var err error
	for i := 0; i < len(ends) && err == nil; i++ {
		ends[i][0], ends[i][1], err = os.Pipe()
	}
	p.command.Stdin, p.command.Stdout, p.command.Stderr = ends[0][0], ends[1][1], ends[2][1]
	p.input, p.output, p.errors = ends[0][1], pipe.NewReader(ends[1][0]), pipe.NewReader(ends[2][0])
	if err == nil {
		err = p.start()
	}
	closeAll(ends[0][0], ends[1][1], ends[2][1])
	if err != nil {
		closeAll(p.input, p.output, p.errors)
		return nil, err
	}
	p.errorTail = &tail{drained: make(chan struct{}), flooded: make(chan struct{})}
	go p.errorTail.drain(p.errors, onLine)
	go func() {
		_ = p.command.Wait() // The outcome is in ProcessState.
		close(p.exited)
		// Its children go with it, which also ends its output.
		group.Kill(p.command.Process)
		running.Delete(p)
		if p.mark != "" {
			killMarked(p.mark + "\x00")
		}
		close(p.ended)
	}()
	return p, nil
}

func closeAll(files ...io.Closer) {
	for _, file := range files {
		_ = file.Close()
	}
}

// await reports whether the program ends within some time.
func (p *process) await(timeout time.Duration) bool {
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	select {
	case <-p.exited:
		return true
	case <-timer.C:
		return false
	}
}

// kill ends the program and its children. What they wrote can still be read from its output.
func (p *process) kill() {
	_ = p.command.Process.Kill() // It may have ended already.
	p.readLastErrors()
	p.output.End()
}

// readLastErrors waits for the program to end, and for what it left in its standard error.
func (p *process) readLastErrors() {
	<-p.ended
	p.errors.End()
	<-p.errorTail.drained
}

// whyEnded says how a program that has closed its output ended, with the last line of its standard error.
func (p *process) whyEnded() error {
	if !p.await(5 * grace) {
		return ErrExited.With("EOF")
	}
	p.readLastErrors()
	ending, last := p.command.Ending(), p.errorTail.lastLine()
	if p.command.FailedToSetUp() {
		return ErrMachine.With(sandbox.ErrSetUp.With(last))
	}
	if limit := p.command.LimitIn(ending + last); limit != nil {
		return limit
	}
	if last != "" {
		ending += " (" + last + ")"
	}
	return ErrExited.With(ending)
}

// markPrefix starts the mark of every process that this program starts, and of no other.
var markPrefix = fmt.Sprintf("BERGERIE_BOT=%d-%d-", os.Getpid(), time.Now().UnixNano())

var (
	// running has a key for each *process that has not ended.
	running sync.Map
	// starting is read-locked from before a process starts until it is in running.
	starting sync.RWMutex
)

func (p *process) start() error {
	starting.RLock()
	defer starting.RUnlock()
	if err := p.command.Start(); err != nil {
		return err
	}
	running.Store(p, true)
	return nil
}

// KillAll ends every bot with its children, and lets no other start. A tournament
// ends its own bots, so this is for a program that must exit before it can.
func KillAll() {
	killRunning() // This comes before the lock, since a start may be stuck.
	starting.Lock()
	killRunning()
	killMarked(markPrefix)
}

func killRunning() {
	running.Range(func(p, _ any) bool {
		group.Kill(p.(*process).command.Process)
		return true
	})
}

// tail keeps the end of a program's standard error. Its text may be read once drained is closed.
type tail struct {
	// written counts the bytes since the last request. It comes first, to be aligned for package atomic.
	written int64
	text    []byte
	drained chan struct{}
	// flooded is closed once more than maxErrorOutput has been written for one request.
	flooded chan struct{}
}

func (t *tail) drain(from io.Reader, onLine lineHandler) {
	const kept = 200
	defer close(t.drained)
	lines := errorLines{onLine: onLine}
	defer lines.end()
	buffer := make([]byte, 32<<10)
	var flood sync.Once
	for {
		n, err := from.Read(buffer)
		if atomic.AddInt64(&t.written, int64(n)) > maxErrorOutput {
			flood.Do(func() { close(t.flooded) })
		}
		lines.add(buffer[:n])
		t.text = append(t.text, buffer[:n]...)
		if len(t.text) > kept {
			t.text = append(t.text[:0], t.text[len(t.text)-kept:]...)
		}
		if err != nil {
			return
		}
	}
}

func (t *tail) lastLine() string {
	text := strings.TrimSpace(strings.ToValidUTF8(string(t.text), ""))
	return text[strings.LastIndexByte(text, '\n')+1:]
}
