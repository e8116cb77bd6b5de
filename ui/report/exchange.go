package report

import (
	"fmt"
	"strings"

	"bergerie/ai/arena"
)

// GameLog writes the exchanges of a game's bots, and why any forfeits. For each
// side, retries has the command that puts its last position to it again, or "".
func GameLog(t *arena.Tournament, r arena.Result, retries [2]string) string {
	var log strings.Builder
	fmt.Fprintf(&log, "Game %d. > request, < answer, | other output, ! standard error\n", r.Number)
	for side, fault := range r.Faults() {
		name := t.Entrants[r.Entrants[side]].Name
		if r.Logs[side] != "" {
			fmt.Fprintf(&log, "\n== %s (%s)\n%s", asLine(name), r.Game.Sides()[side], harmlessLines(r.Logs[side]))
		}
		if fault != nil {
			fmt.Fprintf(&log, "\n%s\n", ForfeitComment(name, len(r.Moves), fault).Text)
		}
		if retries[side] != "" {
			fmt.Fprintln(&log, retries[side])
		}
	}
	return log.String()
}

func asLine(s string) string { return harmlessLines(strings.ReplaceAll(s, "\n", "?")) }

// Line writes a line of a bot's exchange, safe to print on a terminal.
func (p *Printer) Line(line arena.Line) string { return asLine(line.String()) + "\n" }

// Verdict writes how a retry of the position after ply moves ended.
func (p *Printer) Verdict(verdict arena.Verdict, ply int) string {
	all := []string{""}
	if verdict.Differs {
		all = append(all, p.words.T("Some earlier answers differ from the record: the bot has changed, or plays by chance."))
	}
	switch {
	case verdict.Fault == nil:
		all = append(all, p.words.T("The bot plays %s, which is legal.", verdict.Move))
	case verdict.Ply < ply:
		all = append(all, p.words.T("The bot forfeits earlier, at ply %d: %v", verdict.Ply, verdict.Fault))
	default:
		all = append(all, p.words.T("The bot forfeits: %v", verdict.Fault))
	}
	return harmlessLines(lines(all))
}
