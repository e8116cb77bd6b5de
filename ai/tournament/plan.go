package tournament

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sort"
	"strconv"
	"strings"

	"bergerie/board"
)

const (
	errNoTournament board.Message = "%s holds no tournament to resume"
	errSeveral      board.Message = "%s holds %d tournaments: choose one by its --seed (%s), or remove the other .tournament files"
	errDamagedPlan  board.Message = "%s is damaged: %v"
	errSetting      board.Message = "the setting %s was %q, and is now %q"
	errEntrantGone  board.Message = "the player %q is missing"
	errEntrantNew   board.Message = "the player %q is new"
	errEntrantHash  board.Message = "the command or the sources of %q have changed"
	errEntrantOrder board.Message = "the players are in another order: %q was number %d"
)

// A plan's file is planPrefix, the tournament's id, and planSuffix.
const planPrefix, planSuffix = ".tournament-", ".json"

// plan is all that decides a tournament's games. It is stored only to be compared, and holds no command.
type plan struct {
	Seed     uint64         `json:"seed"`
	Settings []plannedValue `json:"settings"`
	// The value of an entrant is its hash.
	Entrants []plannedValue `json:"entrants"`
	// Programs holds the hash of the file that each command runs. A plan of release 3af4afe has none.
	Programs []plannedValue `json:"programs,omitempty"`
}

type plannedValue struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func (t *Tournament) plan() plan {
	game := t.Deal(0)
	p := plan{Seed: t.Seed, Settings: []plannedValue{
		{"game", game.Name()}, {"games", strconv.Itoa(t.Games)}, {"move-time", t.MoveTime.String()}, {"ready-time", t.ReadyTime.String()},
	}}
	for _, tag := range game.Tags() {
		p.Settings = append(p.Settings, plannedValue{strings.ToLower(tag.Name), tag.Value})
	}
	for _, entrant := range t.entries {
		// Through runes, a name that is not UTF-8 becomes what JSON will give back.
		name := string([]rune(entrant.Name))
		p.Entrants = append(p.Entrants, plannedValue{name, entrant.hash})
		if hash := programHash(entrant.Command()); hash != "" {
			p.Programs = append(p.Programs, plannedValue{name, hash})
		}
	}
	return p
}

// programHash returns the hash of the first file that a command names, such as ./bot or
// the script after python3, or "" if it names none.
func programHash(words []string) string {
	for _, word := range words {
		if info, err := os.Stat(word); err != nil || !info.Mode().IsRegular() || isInPath(word, info) {
			continue
		}
		if data, err := os.ReadFile(word); err == nil {
			return hashOf(data)
		}
	}
	return ""
}

func hashOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// isInPath reports whether a file is one of the system's programs, such as an interpreter.
func isInPath(path string, info os.FileInfo) bool {
	found, err := exec.LookPath(filepath.Base(path))
	if err != nil {
		return false
	}
	other, err := os.Stat(found)
	return err == nil && os.SameFile(info, other)
}

// write leaves the whole plan or none, even if the program is killed.
func (p plan) write(dir, id string) error {
	data, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	path := filepath.Join(dir, planPrefix+id+planSuffix)
	if err := os.WriteFile(path+".new", append(data, '\n'), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// readPlans returns the plans of the tournaments in a folder, by their ids.
func readPlans(dir string) (map[string]plan, error) {
	files, err := os.ReadDir(dir)
	if err != nil && !os.IsNotExist(err) {
		return nil, err
	}
	plans := map[string]plan{}
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), planPrefix) || !strings.HasSuffix(file.Name(), planSuffix) {
			continue
		}
		path := filepath.Join(dir, file.Name())
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		var p plan
		if err := json.Unmarshal(data, &p); err != nil {
			return nil, errDamagedPlan.With(path, err)
		}
		plans[strings.TrimSuffix(strings.TrimPrefix(file.Name(), planPrefix), planSuffix)] = p
	}
	return plans, nil
}

// planToResume returns the folder's only plan or, of several, the one with the seed that was given.
func (t *Tournament) planToResume() (p plan, id string, err error) {
	plans, err := readPlans(t.Records)
	if err != nil {
		return plan{}, "", err
	}
	var seeds, chosen []string
	for id, p := range plans {
		seeds = append(seeds, strconv.FormatUint(p.Seed, 10))
		if len(plans) == 1 || t.IsSeedChosen && p.Seed == t.Seed {
			chosen = append(chosen, id)
		}
	}
	sort.Strings(seeds)
	switch {
	case len(plans) == 0:
		return plan{}, "", errNoTournament.With(t.Records)
	case len(chosen) != 1:
		return plan{}, "", errSeveral.With(t.Records, len(plans), strings.Join(seeds, ", "))
	}
	return plans[chosen[0]], chosen[0], nil
}

// difference returns the first way in which another plan differs, or nil.
func (p plan) difference(now plan) error {
	if p.Seed != now.Seed {
		return errSetting.With("seed", strconv.FormatUint(p.Seed, 10), strconv.FormatUint(now.Seed, 10))
	}
	for _, settings := range [][]plannedValue{p.Settings, now.Settings} {
		for _, setting := range settings {
			was, _ := findValue(p.Settings, setting.Name)
			is, _ := findValue(now.Settings, setting.Name)
			if was != is {
				return errSetting.With(setting.Name, was, is)
			}
		}
	}
	for _, entrant := range now.Entrants {
		if _, found := findValue(p.Entrants, entrant.Name); !found {
			return errEntrantNew.With(entrant.Name)
		}
	}
	for _, entrant := range p.Entrants {
		hash, found := findValue(now.Entrants, entrant.Name)
		switch {
		case !found:
			return errEntrantGone.With(entrant.Name)
		case hash != entrant.Value:
			return errEntrantHash.With(entrant.Name)
		}
	}
	for _, program := range p.Programs {
		if hash, _ := findValue(now.Programs, program.Name); hash != program.Value {
			return errEntrantHash.With(program.Name)
		}
	}
	for place, entrant := range p.Entrants {
		if place >= len(now.Entrants) || now.Entrants[place] != entrant {
			return errEntrantOrder.With(entrant.Name, place+1)
		}
	}
	return nil
}

func findValue(values []plannedValue, name string) (value string, found bool) {
	for _, v := range values {
		if v.Name == name {
			return v.Value, true
		}
	}
	return "", false
}
