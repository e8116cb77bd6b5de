package arena

import (
	"fmt"
	"os"
	"sync"
	"time"

	"bergerie/ai/internal/group"
)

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
	killRunning() // first, since a start may be stuck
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
