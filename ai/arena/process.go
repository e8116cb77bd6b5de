package arena

import (
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"bergerie/ai/internal/pipe"
	"bergerie/ai/internal/sandbox"
	"bergerie/ai/internal/usage"
)

// process is one run of a program, for one game.
type process struct {
	*host
	output, errors *pipe.Reader
	errorTail      *tail
	// exited is closed when the program has ended, and ended when its children have been ended too.
	exited, ended chan struct{}
	// Once it has ended, ending says how, and lastSample is not nil if it has left its sandbox as new.
	ending     string
	lastSample usage.Sample
}

// newProcess follows the program that a host runs, or is about to.
func newProcess(h *host, onLine lineHandler) *process {
	p := &process{host: h, output: pipe.NewReader(h.outputFile), errors: pipe.NewReader(h.errorFile)}
	p.exited, p.ended = make(chan struct{}), make(chan struct{})
	p.errorTail = &tail{drained: make(chan struct{}), flooded: make(chan struct{})}
	go p.errorTail.drain(p.errors, onLine)
	go p.follow()
	return p
}

func (p *process) follow() {
	defer close(p.ended)
	hasRun := false
	if p.command.IsConfined() {
		p.ending, hasRun = p.command.AwaitRun()
	}
	if !hasRun {
		<-p.stopped
		p.ending = p.command.ProcessState.String()
		close(p.exited)
		<-p.gone
		return
	}
	close(p.exited)
	if sample := usage.Read(p.command.Process.Pid); p.command.IsAsNew(sample) {
		p.lastSample = sample
	} else {
		p.stop()
	}
	p.output.End() // The sandbox holds the pipe open.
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
	select {
	case <-p.exited:
	default:
		p.stop()
	}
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
	ending, last := p.ending, p.errorTail.lastLine()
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
