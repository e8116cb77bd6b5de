package interrupt

import (
	"os"
	"testing"
	"time"
)

func TestTheWaitsComeToUnderASecondUnlessTheUserChooses(t *testing.T) {
	for _, setting := range []string{"", "soon", "5", "-1s", "0"} {
		t.Setenv("BERGERIE_GRACE", setting)
		if grace() <= 0 || grace()+wordsTime >= time.Second {
			t.Errorf("%q gives a grace of %v", setting, grace())
		}
	}
	t.Setenv("BERGERIE_GRACE", "10s")
	if grace() != 10*time.Second {
		t.Errorf("got %v", grace())
	}
}

func TestTheGraceBeginsWhenTheWorkHasStopped(t *testing.T) {
	t.Setenv("BERGERIE_GRACE", "1ns")
	first, second := make(chan struct{}), make(chan struct{})
	Finish(func() {
		go func() {
			defer close(first)
			awaitGrace(nil)
		}()
		// This one ends by a second signal, and so outlasts the grace of the first.
		signals := make(chan os.Signal)
		go func() {
			defer close(second)
			awaitGrace(signals)
		}()
		for ended := false; !ended; {
			select {
			case signals <- os.Interrupt:
			case <-second:
				ended = true
			}
		}
		select {
		case <-first:
			t.Error("the grace ended while the work was stopping")
		case <-time.After(repeatTime):
		}
	})
	<-first
}
