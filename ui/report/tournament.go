package report

import (
	"fmt"
	"strconv"
	"strings"

	"bergerie/ai/arena"
	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

const noteUnevenSides board.Message = "The sides cannot be even: each player has one side once more than the other. An even --games avoids this."

type tournamentJSON struct {
	Played    int            `json:"played"`
	Planned   int            `json:"planned"`
	Seed      uint64         `json:"seed"`
	Standings []standingJSON `json:"standings"`
}

type standingJSON struct {
	scoreJSON
	Forfeits int         `json:"forfeits"`
	Reason   string      `json:"forfeit_reason,omitempty"`
	Causes   []causeJSON `json:"forfeit_causes,omitempty"`
	Elo      int         `json:"elo"`
	Margin   int         `json:"elo_margin"`
	Against  []scoreJSON `json:"against"`
}

type causeJSON struct {
	Count  int    `json:"count"`
	First  int    `json:"first_game"`
	Reason string `json:"reason"`
}

type scoreJSON struct {
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Losses int    `json:"losses"`
	Draws  int    `json:"draws"`
}

// Tournament writes the standings, the cross table and the reasons for forfeits.
func (p *Printer) Tournament(t *tournament.Tournament) string {
	standings := t.Standings()
	ranked := standings.Ranked()
	switch p.Format {
	case CSV:
		return standingsCSV(ranked)
	case Markdown:
		return p.standingsMarkdown(ranked)
	case JSON:
		return toJSON(tournamentJSON{standings.Played(), t.Total(), t.Seed, standingsJSON(ranked)})
	}
	all := append(text.Columns(wording.StandingRows(&p.words, ranked), 2), "", p.words.T("Won-lost-drawn against each player:"))
	all = append(append(all, p.crossTable(ranked)...), "")
	all = append(all, p.remarks(t, ranked)...)
	summary := p.words.T("Games: %d of %d. Seed: %d. Elo comes with its 95%% interval.", standings.Played(), t.Total(), t.Seed)
	return lines(append(all, summary))
}

// Remarks returns what the standings do not show: a line for each entrant and
// cause of forfeits, and one if the sides could not be shared evenly.
func (p *Printer) Remarks(t *tournament.Tournament) []string {
	return p.remarks(t, t.Standings().Ranked())
}

func (p *Printer) remarks(t *tournament.Tournament, ranked []tournament.Standing) (all []string) {
	for _, s := range ranked {
		for _, cause := range s.Causes {
			name := wording.MachineName(&p.words, s.Name)
			line := p.words.T("First forfeit of %s: %v [game %d; %d of this kind]", name, cause.Fault, cause.First, cause.Count)
			all = append(all, text.Harmless(line))
		}
	}
	if !t.EvenSides() {
		all = append(all, p.words.T(noteUnevenSides))
	}
	return all
}

func standingsCSV(ranked []tournament.Standing) string {
	rows := [][]string{{"name", "wins", "losses", "draws", "forfeits", "elo", "elo_margin", "forfeit_reason"}}
	for _, s := range standingsJSON(ranked) {
		row := []string{asText(s.Name)}
		for _, number := range []int{s.Wins, s.Losses, s.Draws, s.Forfeits, s.Elo, s.Margin} {
			row = append(row, strconv.Itoa(number))
		}
		rows = append(rows, append(row, asText(s.Reason)))
	}
	return toCSV(rows)
}

// markdownText keeps a name from being read as markup, or from ending its cell.
var markdownText = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "$", `\$`,
	"&", "&amp;", "<", "&lt;", ">", "&gt;",
)

func (p *Printer) standingsMarkdown(ranked []tournament.Standing) string {
	all := []string{p.words.T("| Group | Wins | Losses | Draws |"), "|---|--:|--:|--:|"}
	for _, s := range ranked {
		name := markdownText.Replace(text.Harmless(wording.MachineName(&p.words, s.Name)))
		all = append(all, fmt.Sprintf("| %s | %d | %d | %d |", name, s.Wins, s.Losses, s.Draws))
	}
	return lines(all)
}

func standingsJSON(ranked []tournament.Standing) (out []standingJSON) {
	for i, s := range ranked {
		row := standingJSON{scoreJSON: scoreJSON{s.Name, s.Wins, s.Losses, s.Draws}, Forfeits: s.Forfeits, Elo: s.Elo, Margin: s.Margin}
		if s.Fault != nil {
			row.Reason = s.Fault.Error()
		}
		for _, cause := range s.Causes {
			row.Causes = append(row.Causes, causeJSON{cause.Count, cause.First, cause.Fault.Error()})
		}
		for j, score := range s.Against {
			if j != i {
				row.Against = append(row.Against, scoreJSON{ranked[j].Name, score.Wins, score.Losses, score.Draws})
			}
		}
		out = append(out, row)
	}
	return out
}

func (p *Printer) crossTable(ranked []tournament.Standing) []string {
	rows := [][]string{{"", ""}}
	for i, s := range ranked {
		rows[0] = append(rows[0], strconv.Itoa(i+1))
		row := []string{strconv.Itoa(i + 1), wording.MachineName(&p.words, s.Name)}
		for _, score := range s.Against {
			row = append(row, fmt.Sprintf("%d-%d-%d", score.Wins, score.Losses, score.Draws))
		}
		row[2+i] = "."
		rows = append(rows, row)
	}
	return text.Columns(rows, 2)
}

// Line writes a line of a bot's exchange, safe to print on a terminal.
func (p *Printer) Line(line arena.Line) string { return harmlessLines(line.String()) + "\n" }

// Verdict writes how a retry of the position after ply moves ended.
func (p *Printer) Verdict(verdict tournament.Verdict, ply int) string {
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
