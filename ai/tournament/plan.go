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
	errStage        board.Message = "a stage does not match its players"
	errSetting      board.Message = "the setting %s was %q, and is now %q"
)

// A plan's file is planPrefix, the tournament's id, and planSuffix.
const planPrefix, planSuffix = ".tournament-", ".json"

// plan is all that decides a tournament's games. It is stored only to be compared, and holds no command.
type plan struct {
	Seed     uint64         `json:"seed"`
	Settings []plannedValue `json:"settings"`
	// Entrants holds every player that has taken part. One whose program has changed is there once for each version.
	Entrants []plannedPlayer `json:"entrants"`
	// Stages lists the indexes of those that were there at first, and again after each change. It is empty until one.
	Stages [][]int `json:"stages,omitempty"`
}

type plannedPlayer struct {
	Name string `json:"name"`
	// Hash is that of the command or the sources, and Program that of the file that a command runs.
	// A plan of release 3af4afe has no Program.
	Hash    string `json:"value"`
	Program string `json:"program,omitempty"`
}

func (p plan) stages() [][]int {
	if len(p.Stages) == 0 {
		return [][]int{upTo(len(p.Entrants))}
	}
	return p.Stages
}

// upTo returns the numbers from 0 to count-1.
func upTo(count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// check refuses stages that no tournament has written.
func (p plan) check() error {
	for _, players := range p.Stages {
		previous := -1
		for _, player := range players {
			if player <= previous || player >= len(p.Entrants) || len(players) > MaxEntrants {
				return errStage
			}
			previous = player
		}
	}
	return nil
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
	if t.Gauntlet != "" {
		p.Settings = append(p.Settings, plannedValue{"gauntlet", asStored(t.Gauntlet)})
	}
	for _, entrant := range t.entries {
		p.Entrants = append(p.Entrants, plannedPlayer{asStored(entrant.Name), entrant.hash, programHash(entrant.Command())})
	}
	return p
}

// asStored turns a name that is not UTF-8 into what JSON will give back.
func asStored(name string) string { return string([]rune(name)) }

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
		err = json.Unmarshal(data, &p)
		if err == nil {
			err = p.check()
		}
		if err != nil {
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
		seeds = append(seeds, p.seedAndDate(filepath.Join(t.Records, planPrefix+id+planSuffix)))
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

// seedAndDate tells a plan from others in a message, by its seed and by when its file was written.
func (p plan) seedAndDate(path string) string {
	seed := strconv.FormatUint(p.Seed, 10)
	if info, err := os.Stat(path); err == nil {
		return seed + " [" + info.ModTime().Format("2006-01-02 15:04") + "]"
	}
	return seed
}

// difference returns the first setting in which another plan differs, or nil.
func (p plan) difference(now plan) error {
	if p.Seed != now.Seed {
		return errSetting.With("seed", strconv.FormatUint(p.Seed, 10), strconv.FormatUint(now.Seed, 10))
	}
	for _, settings := range [][]plannedValue{p.Settings, now.Settings} {
		for _, setting := range settings {
			was := findValue(p.Settings, setting.Name)
			is := findValue(now.Settings, setting.Name)
			if was != is {
				return errSetting.With(setting.Name, was, is)
			}
		}
	}
	return nil
}

func findValue(values []plannedValue, name string) string {
	for _, v := range values {
		if v.Name == name {
			return v.Value
		}
	}
	return ""
}
