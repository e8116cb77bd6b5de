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

const verdictWidth = 80

type tournamentJSON struct {
	Played      int              `json:"played"`
	Planned     int              `json:"planned"`
	Seed        uint64           `json:"seed"`
	Standings   []standingJSON   `json:"standings"`
	Comparisons []comparisonJSON `json:"comparisons,omitempty"`
}

type standingJSON struct {
	scoreJSON
	Rank     int         `json:"rank"`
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

type comparisonJSON struct {
	scoreJSON
	Opponent    string             `json:"opponent"`
	Verdict     tournament.Finding `json:"verdict"`
	Pairs       [5]int             `json:"pairs"`
	Forfeits    int                `json:"decided_by_forfeit"`
	GamesNeeded int                `json:"games_needed,omitempty"`
}

type scoreJSON struct {
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Losses int    `json:"losses"`
	Draws  int    `json:"draws"`
}

// Tournament writes the standings, the cross table and the remarks.
func (p *Printer) Tournament(t *tournament.Tournament) string {
	standings := t.Standings()
	ranked := standings.Ranked()
	switch p.Format {
	case CSV:
		return toCSV(standingsSheet(ranked, asText))
	case Excel:
		return toExcel(p.excelSheet(ranked))
	case Markdown:
		return p.standingsMarkdown(ranked)
	case JSON:
		comparisons := comparisonsJSON(standings.Comparisons(t.Gauntlet))
		return toJSON(tournamentJSON{standings.Played(), t.Total(), t.Seed, standingsJSON(ranked, t.Gauntlet != ""), comparisons})
	}
	all := append(text.Columns(wording.StandingRows(&p.words, ranked), 2), "", p.words.T("Won-lost-drawn against each player:"))
	all = append(append(all, p.crossTable(ranked, t.Gauntlet)...), "")
	all = append(all, p.remarks(t, standings, ranked)...)
	if note := wording.UnknownMarginNote(&p.words, ranked); note != "" {
		all = append(all, note)
	}
	summary := p.words.T("Games: %d of %d. Seed: %d. Elo comes with its 95%% interval.", standings.Played(), t.Total(), t.Seed)
	return lines(append(all, summary))
}

// Remarks returns what the standings do not show: a line for each entrant and
// cause of forfeits, one if the sides could not be shared evenly, and the verdict of each comparison.
func (p *Printer) Remarks(t *tournament.Tournament) []string {
	standings := t.Standings()
	return p.remarks(t, standings, standings.Ranked())
}

func (p *Printer) remarks(t *tournament.Tournament, standings *tournament.Standings, ranked []tournament.Standing) (all []string) {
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
	for _, comparison := range standings.Comparisons(t.Gauntlet) {
		for _, sentence := range wording.Comparison(&p.words, comparison) {
			all = append(all, text.Wrap(sentence, verdictWidth)...)
		}
	}
	return all
}

// standingsSheet returns the cells for a spreadsheet. Users' text goes through protect.
func standingsSheet(ranked []tournament.Standing, protect func(string) string) [][]string {
	rows := [][]string{{"name", "wins", "losses", "draws", "forfeits", "elo", "elo_margin", "forfeit_reason", "rank"}}
	for _, s := range standingsJSON(ranked, false) {
		row := []string{protect(s.Name)}
		for _, number := range []int{s.Wins, s.Losses, s.Draws, s.Forfeits, s.Elo, s.Margin} {
			row = append(row, strconv.Itoa(number))
		}
		rows = append(rows, append(row, protect(s.Reason), strconv.Itoa(s.Rank)))
	}
	return rows
}

// excelSheet is read by a person, so it has the causes in their language, and no figure for an unknown margin.
func (p *Printer) excelSheet(ranked []tournament.Standing) [][]string {
	const marginColumn, reasonColumn = 6, 7
	rows := standingsSheet(ranked, asExcelText)
	for i, s := range ranked {
		if s.Margin == tournament.UnknownMargin {
			rows[1+i][marginColumn] = ""
		}
		if s.Fault != nil {
			rows[1+i][reasonColumn] = asExcelText(p.words.Explain(s.Fault))
		}
	}
	return rows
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

func standingsJSON(ranked []tournament.Standing, isGauntlet bool) (out []standingJSON) {
	for i, s := range ranked {
		row := standingJSON{scoreJSON: toScoreJSON(s.Name, s.Score), Rank: s.Rank, Forfeits: s.Forfeits, Elo: s.Elo, Margin: s.Margin}
		if s.Fault != nil {
			row.Reason = s.Fault.Error()
		}
		for _, cause := range s.Causes {
			row.Causes = append(row.Causes, causeJSON{cause.Count, cause.First, cause.Fault.Error()})
		}
		for j, score := range s.Against {
			if j != i && (score.Games() > 0 || !isGauntlet) {
				row.Against = append(row.Against, toScoreJSON(ranked[j].Name, score))
			}
		}
		out = append(out, row)
	}
	return out
}

func toScoreJSON(name string, score tournament.Score) scoreJSON {
	return scoreJSON{name, score.Wins, score.Losses, score.Draws}
}

func comparisonsJSON(comparisons []tournament.Comparison) (out []comparisonJSON) {
	for _, c := range comparisons {
		out = append(out, comparisonJSON{toScoreJSON(c.Name, c.Score), c.Opponent, c.Finding, c.Pairs, c.Forfeits, c.GamesNeeded})
	}
	return out
}

// rowLabel returns a row's rank, and tells apart those that share one: 1, 2.1, 2.2, 4.
func rowLabel(ranked []tournament.Standing, row int) string {
	rank := ranked[row].Rank
	if rank < len(ranked) && ranked[rank].Rank == rank {
		return fmt.Sprintf("%d.%d", rank, row+2-rank)
	}
	return strconv.Itoa(rank)
}

// crossTable has its columns in the order of its rows. A gauntlet has one column, since only its entrant is met by the others.
func (p *Printer) crossTable(ranked []tournament.Standing, gauntlet string) []string {
	rows := [][]string{{"", ""}}
	for i, s := range ranked {
		rows = append(rows, []string{rowLabel(ranked, i), wording.MachineName(&p.words, s.Name)})
	}
	for j, opponent := range ranked {
		switch gauntlet {
		case "":
			rows[0] = append(rows[0], rowLabel(ranked, j))
		case opponent.Name:
			rows[0] = append(rows[0], wording.MachineName(&p.words, opponent.Name))
		default:
			continue
		}
		for i, s := range ranked {
			cell := wording.WonLostDrawn(s.Against[j])
			if i == j {
				cell = "."
			} else if s.Against[j].Games() == 0 {
				cell = "-"
			}
			rows[1+i] = append(rows[1+i], cell)
		}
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
