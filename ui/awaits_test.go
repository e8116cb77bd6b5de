package ui

import (
	"strings"
	"time"
)

// awaits is sees for what a bot's own goroutines bring.
func (p *player) awaits(text string) *player {
	p.Helper()
	for start := time.Now(); !strings.Contains(p.text(), text) && time.Since(start) < hung; {
		time.Sleep(time.Millisecond)
	}
	return p.sees(text)
}
