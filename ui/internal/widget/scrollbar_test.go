package widget

import "testing"

func TestTheThumbTouchesAnEndOnlyWhenTheViewDoes(t *testing.T) {
	const track = 20
	for _, total := range []int{21, 100, 1000} {
		for s := (Scroll{Shown: 19, Total: total}); s.First+s.Shown <= total; s.First++ {
			start, length := s.thumb(track)
			if (start == 0) != (s.First == 0) || (start+length == track) != (s.First+s.Shown == total) || length < 1 {
				t.Fatalf("%+v: thumb at %d, %d long", s, start, length)
			}
		}
	}
}
