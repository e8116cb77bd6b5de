package record

import (
	"flag"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"bergerie/board"
)

var (
	slipCount = flag.Int("slips", 20000, "the number of slips to try in records")
	slipSeed  = flag.Uint64("slip-seed", 1, "the seed of those slips")
)

// validRecords returns records as the program writes them and as people type them.
func validRecords(t testing.TB) []string {
	return []string{
		sample(t, "lamb"), sample(t, "war"), resignedSample(t),
		"Resigned: wolves\n1. e1-d2\n",
		"e1-d2\nb8-a7\nd2-e3\nd8-c7\n",
		"e1d2\nb8a7\n[LambName \"Zoe\"]\n",
		"e1 d2\nb8 a7\n",
		"1. e1-d2 b8-a7 2. d2-e3 d8-c7\n[Wolves \"3\"]\n",
		"Friday at the club\n[Size \"10x10\"] [Wolves \"4\"]\n[First \"wolves\"]\n\n1. b10-a9 {good} e1-d2\n2. d10-c9 $1 d2-e3 {bad}\n",
		"Size: 10x10\nWolves: 3\n\n1. e1-d2 ; quiet\n",
		"> [Wolves \"3\"]\n> 1. e1-d2 b8-a7 (1... d8-c7) 2. d2-e3 (2. d2-c3) d8-e7 # so far\n-- \nZoe\n",
		"[Losses \"none\"]\n" + warHead + "1 4 6\n10 1 13\n",
		"[Tie \"both\"]\n" + warHead + "1:4,6\n10:1,13\n",
	}
}

// slip drops, adds, changes or swaps one character, or drops a word. It returns the bytes that it touched.
func slip(text string, dice *board.Dice) (slipped string, from, to int) {
	const keys = "abdelxS0124 \n\t-.,:;#%$!?*'\"()[]{}>=/\\"
	at, key := dice.Roll(len(text)-1), string(keys[dice.Roll(len(keys))])
	switch dice.Roll(5) {
	case 0:
		return text[:at] + text[at+1:], at, at + 1
	case 1:
		return text[:at] + key + text[at:], at, at
	case 2:
		return text[:at] + key + text[at+1:], at, at + 1
	case 3:
		return text[:at] + text[at+1:at+2] + text[at:at+1] + text[at+2:], at, at + 2
	}
	from = strings.LastIndexAny(text[:at], " \n") + 1
	to = at + strings.IndexAny(text[at:], " \n")
	return text[:from] + text[to:], from, to
}

// These find the values and the moves of a valid record without the help of the reader.
var (
	valueSpans = regexp.MustCompile(`"(\\.|[^"])*"|: .*`)
	moveSpans  = regexp.MustCompile(`[a-z]\d+[- ]?[a-z]\d+|\d+[: ]\d+[, ]\d+`)
)

func touches(spans *regexp.Regexp, text string, from, to int) bool {
	for _, span := range spans.FindAllStringIndex(text, -1) {
		if from <= span[1] && to >= span[0] {
			return true
		}
	}
	return false
}

// spellsMoves reports whether some moves are all those that a text shows outside its asides.
func spellsMoves(text string, moves []string) bool {
	text = regexp.MustCompile(`\[.*\]|\{[^{}]*\}|\([^()]*\)`).ReplaceAllString(text, "")
	signs := func(text string) string { return strings.NewReplacer("-", "", " ", "", ":", "", ",", "").Replace(text) }
	return signs(strings.Join(moveSpans.FindAllString(text, -1), "")) == signs(strings.Join(moves, ""))
}

func TestOneSlipIsNeverMisreadInSilence(t *testing.T) {
	records, count := validRecords(t), *slipCount
	if testing.Short() {
		count /= 10
	}
	var clean []Record
	for _, text := range records {
		record := mustParse(t, text)
		if len(record.Warnings) > 0 {
			t.Fatalf("%q: %v", text, record.Warnings)
		}
		clean = append(clean, record)
	}
	dice := board.NewDice(*slipSeed, 0)
	for i := 0; i < count; i++ {
		text, want := records[i%len(records)], clean[i%len(records)]
		slipped, from, to := slip(text, &dice)
		got, err := Parse([]byte(slipped))
		// A record that is written back to the letter is the game that the slip spells.
		if err != nil || len(got.Warnings) > 0 || got.Text() == slipped {
			continue
		}
		sameMoves := reflect.DeepEqual(got.Moves, want.Moves)
		// A tag that we do not know is kept under whatever name it has.
		got.Comments, got.Extra = want.Comments, want.Extra
		if strings.Contains(slipped, `[Seed "0"]`) {
			got.Seed = want.Seed // zero is not written back
		}
		switch {
		case got.Text() == want.Text():
		case sameMoves && touches(valueSpans, text, from, to) && len(got.tags()) == len(want.tags()):
		case !sameMoves && touches(moveSpans, text, from, to) && spellsMoves(slipped, got.Moves):
		default:
			t.Errorf("%q is read in silence as %q", slipped, got.Text())
		}
	}
}
