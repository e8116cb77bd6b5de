package arena

import (
	"strconv"
	"strings"
	"testing"
)

func TestAFloodOnOnePipeLeavesTheLastLinesOfTheOther(t *testing.T) {
	const flood = 50000
	for _, kinds := range [][2]LineKind{{Output, ErrorOutput}, {ErrorOutput, Answer}} {
		var log gameLog
		last := Line{Kind: kinds[1], Text: "last words"}
		for number := 1; number <= flood; number++ {
			log.add(Line{Kind: kinds[0], Text: strconv.Itoa(number)})
			if number == flood/2 {
				log.add(last)
			}
		}
		text := log.String()
		if !strings.Contains(text, "]\n"+last.String()+"\n[lines left out: ") || len(text) > 2*logPart+100 {
			t.Errorf("%q is not between two gaps, in %d bytes", last, len(text))
		}
		checkGaps(t, text, flood)
	}
}

// checkGaps checks that the numbered lines of a log, with those that it says are left out, count up to a total.
func checkGaps(t *testing.T, log string, total int) {
	count := 0
	for _, line := range strings.Split(strings.TrimSpace(log), "\n") {
		words := strings.Fields(strings.TrimSuffix(line, "]"))
		number, err := strconv.Atoi(words[len(words)-1])
		switch {
		case err != nil:
		case line[0] == '[':
			count += number
		case number != count+1:
			t.Fatalf("%q comes after %d lines", line, count)
		default:
			count++
		}
	}
	if count != total {
		t.Errorf("the log accounts for %d lines of %d", count, total)
	}
}
