package text

import (
	"reflect"
	"testing"
)

func TestCutCountsColumns(t *testing.T) {
	for input, want := range map[string]string{"abcd": "abcd", "abcde": "abc…", "狼狼狼": "狼…", "a\x1b[0": "a?[0", "a\u202eb": "a?b"} {
		if got := Cut(input, 4); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestWrapBreaksAtSpacesWhereItCan(t *testing.T) {
	want := []string{"one two", "three", "abcdefg", "hi", ""}
	if got := Wrap("one two three abcdefghi\n", 7); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestColumnsLineUpWideCharacters(t *testing.T) {
	want := []string{"狼     1", "Zoé  100"}
	if got := Columns([][]string{{"狼", "1"}, {"Zoé", "100"}}, 1); !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}
