package arena

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"bergerie/ai/internal/group"
	"bergerie/ai/internal/sandbox"
	"bergerie/ai/internal/usage"
)

var hostCount int32

// host is a running command with its pipes: a bot itself, or else the sandbox in which a submission starts for each game.
// The pipes are its own, not exec's, so that waiting for it never waits for children that still hold them.
type host struct {
	command                      *sandbox.Command
	input, outputFile, errorFile *os.File
	// mark is a variable of its environment, and so of its children's. A sandbox needs none.
	mark string
	// stopped is closed when the command has ended, and gone when its children have been ended too.
	stopped, gone chan struct{}
	// usedBefore is a sample of a sandbox, taken after its last game.
	usedBefore usage.Sample
}

func startHost(command *sandbox.Command) (*host, error) {
	h := &host{command: command, stopped: make(chan struct{}), gone: make(chan struct{})}
	if !command.IsConfined() {
		h.mark = fmt.Sprint(markPrefix, atomic.AddInt32(&hostCount, 1))
		command.Env = append(command.Env, h.mark)
	}
	var ends [3][2]*os.File
	var err error
	for i := 0; i < len(ends) && err == nil; i++ {
		ends[i][0], ends[i][1], err = os.Pipe()
	}
	command.Stdin, command.Stdout, command.Stderr = ends[0][0], ends[1][1], ends[2][1]
	h.input, h.outputFile, h.errorFile = ends[0][1], ends[1][0], ends[2][0]
	if err == nil {
		err = h.start()
	}
	closeAll(ends[0][0], ends[1][1], ends[2][1])
	if err != nil {
		closeAll(h.input, h.outputFile, h.errorFile)
		return nil, err
	}
	go func() {
		_ = command.Wait() // The outcome is in ProcessState.
		close(h.stopped)
		// Its children go with it, which also ends its output.
		group.Kill(command.Process)
		running.Delete(h)
		if h.mark != "" {
			killMarked(h.mark + "\x00")
		}
		close(h.gone)
	}()
	return h, nil
}

func (h *host) hasStopped() bool {
	select {
	case <-h.stopped:
		return true
	default:
		return false
	}
}

// stop ends the command and its children. What they wrote can still be read.
func (h *host) stop() {
	if !h.hasStopped() {
		h.command.Kill()
	}
	<-h.gone
}

func (h *host) close() {
	h.stop()
	h.command.Close()
	closeAll(h.input, h.outputFile, h.errorFile)
}

func closeAll(files ...io.Closer) {
	for _, file := range files {
		_ = file.Close()
	}
}

// markPrefix starts the mark of every process that this program starts, and of no other.
var markPrefix = fmt.Sprintf("BERGERIE_BOT=%d-%d-", os.Getpid(), time.Now().UnixNano())

var (
	// running has a key for each *host that has not ended.
	running sync.Map
	// starting is read-locked from before a process starts until it is in running.
	starting sync.RWMutex
)

func (h *host) start() error {
	starting.RLock()
	defer starting.RUnlock()
	if err := h.command.Start(); err != nil {
		return err
	}
	running.Store(h, true)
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
	running.Range(func(h, _ any) bool {
		group.Kill(h.(*host).command.Process)
		return true
	})
}

// maxIdleHosts keeps the pipes of a large class within the usual limit on open files.
const maxIdleHosts = 128

// idleHosts has an element for each host that a submission keeps.
var idleHosts = make(chan struct{}, maxIdleHosts)

// submission is a student's program, with the sandboxes that its earlier games have left as new.
type submission struct {
	sandbox.Program
	mutex sync.Mutex
	idle  []*host
}

// host returns an idle sandbox, or else a new command. One that is not confined starts at once, with the variable.
func (s *submission) host(variable string) (*host, error) {
	for h := s.takeIdle(); h != nil; h = s.takeIdle() {
		if !h.hasStopped() {
			return h, nil
		}
		h.close()
	}
	job := sandbox.Job{Role: sandbox.Bot, Words: []string{s.Path()}, Folder: s.Folder, Variables: []string{variable}}
	return startHost(s.Sandbox.Command(job))
}

func (s *submission) takeIdle() *host {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.idle) == 0 {
		return nil
	}
	<-idleHosts
	h := s.idle[0]
	s.idle = s.idle[1:]
	return h
}

// keep holds a sandbox for another game, or closes it if there is no room.
func (s *submission) keep(h *host) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	select {
	case idleHosts <- struct{}{}:
		s.idle = append(s.idle, h)
	default:
		h.close()
	}
}

func (s *submission) close() {
	for h := s.takeIdle(); h != nil; h = s.takeIdle() {
		h.close()
	}
}
